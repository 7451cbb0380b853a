//! Breadth-first search (Moore, 1959).

use slidebench_core::{Guarantee, Metric, Path, Stop};
use slidebench_search::{Algorithm, Deque, Estimator, Guidance, Problem, Quality, StateTable};

/// Expands boards in the order in which it first reached them, and tests for the goal as it
/// generates. It tries moves in the order `udlr`, and returns the first shortest path in that order.
#[derive(Clone, Copy, Debug)]
pub struct Bfs;

impl Algorithm for Bfs {
    const GUIDANCE: Guidance = Guidance::None;
    const COUNTS_NECESSARY: bool = true;
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::Shortest
    }

    /// The fewest moves are the cheapest only if all moves cost the same.
    fn supports_metric(&self, metric: Metric) -> bool {
        metric == Metric::Unit
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let start = problem.start();
        if problem.is_goal(&start) {
            return Ok(Path::default());
        }
        let mut frontier = Deque::new(problem.budget());
        let mut reached = StateTable::new(problem)?;
        reached.add(&start)?;
        frontier.push(start)?;

        while let Some(node) = frontier.pop_oldest() {
            problem.report_bound(node.g() + 1);
            for child in problem.expand(&node)? {
                if problem.is_goal(&child) {
                    return Ok(reached.path_to(&child));
                } else if reached.add(&child)? {
                    frontier.push(child)?;
                    problem.hold(reached.len());
                }
            }
        }
        Err(Stop::Unsolvable)
    }
}
