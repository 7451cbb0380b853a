//! The whole command line, with an IDA* of your own. Try:
//!
//! `cargo run --release --example own_idastar -- run -s idastar,my-idastar,my-idastar:pdb`

use slidebench::toolkit::{Algorithm, Cost, Estimator, Node, Problem, Trail};
use slidebench::{CountingAllocator, Guarantee, Path, Quality, Registry, SpecError, Stop};
use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[derive(Clone)]
struct MyIdaStar;

impl Algorithm for MyIdaStar {
    fn guarantee(&self, quality: Quality) -> Guarantee {
        quality.guarantee(1.0)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let (start, mut trail) = (problem.start(), Trail::new(problem));
        let (mut bound, mut iterations) = (start.f(), 0);
        loop {
            iterations += 1;
            problem.budget().report_counter("iterations", iterations);
            let mut next = Cost::MAX;
            if let Some(path) = visit(problem, &start, bound, &mut next, &mut trail)? {
                return Ok(path);
            }
            bound = next;
        }
    }
}

/// Searches below `node` within `bound`, and lowers `next` to the least f that it cuts off.
fn visit<H: Estimator>(
    problem: &Problem<H>,
    node: &Node<H>,
    bound: Cost,
    next: &mut Cost,
    trail: &mut Trail,
) -> Result<Option<Path>, Stop> {
    if problem.is_goal(node) {
        return Ok(Some(trail.path()));
    }
    for child in problem.expand(node)? {
        if child.f() > bound {
            *next = child.f().min(*next);
        } else if let Some(path) =
            trail.follow(&child, |trail| visit(problem, &child, bound, next, trail))?
        {
            return Ok(Some(path));
        }
    }
    Ok(None)
}

fn main() -> Result<ExitCode, SpecError> {
    let mut registry = Registry::default();
    registry.add_algorithm("my-idastar", "IDA* on the toolkit", |_| Ok(MyIdaStar))?;
    Ok(slidebench::main(&registry))
}
