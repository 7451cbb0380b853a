//! The whole command line, with an IDA* of your own. Try:
//!
//! `cargo run --release --example own_idastar -- run -s idastar,my-idastar,my-idastar:pdb`

use slidebench::toolkit::{Algorithm, Cost, Estimator, Node, Problem, Trail};
use slidebench::{Guarantee, Path, Quality, Registry, SpecError, Stop};
use std::process::ExitCode;

#[cfg(not(test))] // A benchmark includes this file, and installs the allocator itself.
#[global_allocator]
static ALLOCATOR: slidebench::CountingAllocator = slidebench::CountingAllocator;

#[derive(Clone)]
struct MyIdaStar;

impl Algorithm for MyIdaStar {
    fn guarantee(&self, quality: Quality) -> Guarantee {
        quality.guarantee(1.0)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let (start, mut trail) = (problem.start(), Trail::new(problem));
        let mut search = Deepening { problem, bound: 0, next: start.f(), path: None };
        for iteration in 1.. {
            problem.budget().report_counter("iterations", iteration);
            (search.bound, search.next) = (search.next, Cost::MAX);
            if search.visit(&start, &mut trail)? {
                break;
            }
        }
        search.path.ok_or(Stop::GaveUp)
    }
}

struct Deepening<'a, H: Estimator> {
    problem: &'a Problem<'a, H>,
    bound: Cost,
    /// The least f that has been cut off.
    next: Cost,
    path: Option<Path>,
}

impl<H: Estimator> Deepening<'_, H> {
    /// Whether the goal is below `node`, within the bound.
    fn visit(&mut self, node: &Node<H>, trail: &mut Trail) -> Result<bool, Stop> {
        if self.problem.is_goal(node) {
            self.path = Some(trail.path());
            return Ok(true);
        }
        for child in self.problem.expand(node)? {
            if child.f() > self.bound {
                self.next = self.next.min(child.f());
            } else if trail.follow(child, |child, trail| self.visit(child, trail))? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

pub(crate) fn add_to(registry: &mut Registry) -> Result<(), SpecError> {
    registry.add_algorithm("my-idastar", "IDA* on the toolkit", |_| Ok(MyIdaStar))
}

fn main() -> Result<ExitCode, SpecError> {
    let mut registry = Registry::default();
    add_to(&mut registry)?;
    Ok(slidebench::main(&registry))
}
