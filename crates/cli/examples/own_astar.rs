//! The whole command line, with an A* of your own. Try:
//!
//! `cargo run --release --example own_astar -- run -s astar,my-astar,my-astar:pdb:weight=1.5`

use slidebench::toolkit::{Algorithm, Cost, Estimator, OpenList, Problem, StateTable};
use slidebench::{Guarantee, Path, Quality, Registry, SpecError, Stop};
use std::process::ExitCode;

#[cfg(not(test))] // A benchmark includes this file, and installs the allocator itself.
#[global_allocator]
static ALLOCATOR: slidebench::CountingAllocator = slidebench::CountingAllocator;

#[derive(Clone)]
struct MyAStar {
    weight: f64,
}

impl Algorithm for MyAStar {
    fn guarantee(&self, quality: Quality) -> Guarantee {
        quality.guarantee(self.weight)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let weight = problem.weight(self.weight);
        let mut open = OpenList::new(problem);
        let mut closed = StateTable::<H, Cost>::new(problem)?;
        open.push(problem.start(), 0)?;

        while let Some(node) = open.pop()? {
            // Only the cheapest path so far to each board is worth expanding.
            if !closed.improve(&node)? {
                continue;
            } else if problem.is_goal(&node) {
                return Ok(closed.path_to(&node));
            }
            for child in problem.expand(&node)? {
                open.push(child, weight.f(child.g(), child.h()))?;
            }
            problem.hold(open.len() + closed.len());
        }
        Err(Stop::GaveUp)
    }
}

pub(crate) fn add_to(registry: &mut Registry) -> Result<(), SpecError> {
    registry.add_algorithm("my-astar", "A* on the toolkit", |options| {
        Ok(MyAStar { weight: options.number("weight", 1.0, 1.0..=100.0)? })
    })
}

fn main() -> Result<ExitCode, SpecError> {
    let mut registry = Registry::default();
    add_to(&mut registry)?;
    Ok(slidebench::main(&registry))
}
