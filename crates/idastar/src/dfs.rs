//! Depth-first graph search.

use slidebench_core::{Guarantee, Move, Path, Stop};
use slidebench_search::{Algorithm, Deque, Estimator, Guidance, Problem, Quality, StateTable};

/// Expands the newest open node, and never a board twice. It tries moves in the order `udlr`. On
/// the 8-puzzle its paths have tens of thousands of moves.
///
/// With a limit it does expand a board again if it reaches it in fewer moves, or it could miss a
/// path within the limit. So it gives up only if there is none.
#[derive(Clone, Copy, Debug)]
pub struct Dfs {
    /// The most moves in a path.
    pub limit: Option<u32>,
}

impl Algorithm for Dfs {
    const GUIDANCE: Guidance = Guidance::None;
    /// The last one pushed is the first one tried.
    const MOVE_ORDER: [Move; 4] = [Move::Right, Move::Left, Move::Down, Move::Up];
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::None
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        problem.report_depth_limit(self.limit.unwrap_or(u32::MAX));
        let mut stack = Deque::new(problem.budget());
        let mut closed = StateTable::<H, u32>::new(problem)?;
        stack.push((problem.start(), 0))?;

        while let Some((node, depth)) = stack.pop_newest() {
            if problem.is_goal(&node) {
                return Ok(closed.path_to(&node));
            } else if depth == self.limit.unwrap_or(u32::MAX) {
                continue;
            }
            match closed.get(&node) {
                Some(earlier) if earlier <= depth || self.limit.is_none() => continue,
                Some(_) => problem.count_reexpansion(),
                None => {}
            }
            closed.insert(&node, depth)?;
            for child in problem.expand(&node)? {
                stack.push((child, depth + 1))?;
            }
            problem.hold(stack.len() + closed.len());
        }
        Err(Stop::GaveUp)
    }
}
