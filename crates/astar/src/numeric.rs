//! Best-first search on the board read as one number, a trick from programming contests.

use slidebench_core::{Guarantee, Move, Path, Stop};
use slidebench_search::{Algorithm, Estimator, Guidance, Node, PriorityQueue, Problem};
use slidebench_search::{Quality, StateTable};

/// Expands the open board that is smallest when its tiles are read as one number, blank as 0.
///
/// Small tiles drift to the top left, which happens to resemble the usual goal. A board keeps the
/// move that first generated it. The paths are several times the shortest.
#[derive(Clone, Copy, Debug)]
pub struct Numeric;

impl Algorithm for Numeric {
    const GUIDANCE: Guidance = Guidance::None;
    const MOVE_ORDER: [Move; 4] = [Move::Left, Move::Right, Move::Up, Move::Down];
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::None
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        // Packed boards compare as their numbers do. The key is all that is kept of a node.
        let mut open = PriorityQueue::new(problem.budget());
        let mut reached = StateTable::new(problem)?;
        let start = problem.start();
        reached.add(&start)?;
        open.push(start.marked(), ())?;

        while let Some((board, ())) = open.pop()? {
            let node = Node::restored(board, 0, start.estimate);
            if problem.is_goal(&node) {
                return Ok(reached.path_to(&node));
            }
            for child in problem.expand(&node)? {
                if reached.add(&child)? {
                    open.push(child.marked(), ())?;
                }
            }
            problem.hold(reached.len());
        }
        Err(Stop::Unsolvable)
    }
}
