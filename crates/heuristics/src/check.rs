//! Tests a heuristic's promises on every board of a small puzzle.

use crate::Heuristic;
use rustc_hash::FxHashSet;
use slidebench_core::{Board, Move, Shape};
use slidebench_search::parts::State;

const MAX_CELLS: usize = 10;

/// Where a heuristic breaks its promise.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum HeuristicFault {
    #[error("not admissible: it is {estimate} at {board}, which is {distance} from the goal")]
    Inadmissible { board: Board, estimate: u32, distance: u32 },
    #[error(
        "not consistent: it is {estimate} at {board}, but {next_estimate} one move away at {next}"
    )]
    Inconsistent { board: Board, estimate: u32, next: Board, next_estimate: u32 },
    #[error("the check visits every board, so it takes up to {MAX_CELLS} cells, not {0}")]
    TooLarge(Shape),
}

/// Checks that `heuristic` is admissible and consistent on every board that can reach `goal`.
///
/// # Errors
/// The overestimate nearest to the goal; if there is none, the nearest jump by more than 1; or
/// that the puzzle has more than 10 cells.
pub fn check_heuristic(heuristic: &dyn Heuristic, goal: &Board) -> Result<(), HeuristicFault> {
    if goal.shape().cells() > MAX_CELLS {
        return Err(HeuristicFault::TooLarge(goal.shape()));
    }
    let mut reached = FxHashSet::from_iter([u64::pack(goal)]);
    let mut layer = vec![(goal.clone(), heuristic.estimate(goal))];
    let (mut distance, mut first_jump) = (0, None);
    while !layer.is_empty() {
        for (board, estimate) in std::mem::take(&mut layer) {
            if estimate > distance {
                return Err(HeuristicFault::Inadmissible { board, estimate, distance });
            }
            for next in Move::ALL.into_iter().filter_map(|direction| board.moved(direction)) {
                let next_estimate = heuristic.estimate(&next);
                if estimate.abs_diff(next_estimate) > 1 && first_jump.is_none() {
                    let (board, next) = (board.clone(), next.clone());
                    first_jump =
                        Some(HeuristicFault::Inconsistent { board, estimate, next, next_estimate });
                }
                if reached.insert(u64::pack(&next)) {
                    layer.push((next, next_estimate));
                }
            }
        }
        distance += 1;
    }
    first_jump.map_or(Ok(()), Err)
}
