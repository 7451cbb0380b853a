//! Uniform-cost search: the algorithm of Dijkstra (1959), ended at the goal.

use slidebench_core::{Guarantee, Path, Stop};
use slidebench_search::{Algorithm, Estimator, Guidance, OpenList, Problem, Quality, StateTable};

/// Expands the open node with the least g, and on a tie the newest.
///
/// It tests for the goal as it expands, since the first path to generate the goal need not be the
/// cheapest.
#[derive(Clone, Copy, Debug)]
pub struct UniformCost;

impl Algorithm for UniformCost {
    const GUIDANCE: Guidance = Guidance::None;
    const COUNTS_NECESSARY: bool = true;
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::Shortest
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let mut open = OpenList::new(problem);
        let mut closed = StateTable::new(problem)?;
        open.push(problem.start(), 0)?;

        while let Some(node) = open.pop()? {
            if !closed.add(&node)? {
                continue;
            }
            problem.report_bound(node.g());
            if problem.is_goal(&node) {
                return Ok(closed.path_to(&node));
            }
            for child in problem.expand(&node)? {
                open.push(child, child.g())?;
            }
            problem.hold(open.len() + closed.len());
        }
        Err(Stop::Unsolvable)
    }
}
