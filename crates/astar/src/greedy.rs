//! Greedy best-first search (Doran and Michie, 1966).

use slidebench_core::{Guarantee, Path, Stop};
use slidebench_search::{Algorithm, Estimator, OpenList, Problem, Quality, StateTable};

/// Expands the open node with the least h. Ties go to the smaller g, then to the newest.
///
/// It is quick, promises nothing about the path, and so takes any heuristic.
#[derive(Clone, Copy, Debug)]
pub struct Greedy;

impl Algorithm for Greedy {
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::None
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let mut open = OpenList::new(problem);
        let mut closed = StateTable::new(problem)?;
        open.push(problem.start(), 0)?;

        while let Some(node) = open.pop()? {
            if !closed.add(&node)? {
                continue;
            } else if problem.is_goal(&node) {
                return Ok(closed.path_to(&node));
            }
            for child in problem.expand(&node)? {
                open.push(child, child.h())?;
            }
            problem.hold(open.len() + closed.len());
        }
        Err(Stop::Unsolvable)
    }
}
