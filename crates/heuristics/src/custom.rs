//! The traits of users' own heuristics.

use slidebench_core::Board;

/// An estimate of the moves from a board to one goal. Any closure from `&Board` to `u32` is one.
///
/// Unless it is declared to be less, it must be consistent: 0 at the goal, and changed by at most 1
/// by any move. A search whose guarantee rests on that, and that sees otherwise, ends as an error.
/// [`check_heuristic`](crate::check_heuristic) tests it beforehand.
pub trait Heuristic: Send {
    /// The estimate of the length of a shortest path from `board` to the goal.
    fn estimate(&self, board: &Board) -> u32;
}

impl<Function: Fn(&Board) -> u32 + Send> Heuristic for Function {
    fn estimate(&self, board: &Board) -> u32 {
        self(board)
    }
}

/// A heuristic that estimates many boards at once, in any metric, and that may fail: the form that
/// a learned model takes.
pub trait BatchHeuristic: Send {
    /// Writes the estimated cost from each of `boards` to the goal, in the same order.
    ///
    /// Each is rounded to the nearest step of cost, which is 1 except under `inverse`. Below 0
    /// counts as 0.
    ///
    /// # Errors
    /// Why there are no estimates. The search ends with that as its message.
    fn estimate_all(&self, boards: &[Board], estimates: &mut [f64]) -> Result<(), String>;
}

/// A [`Heuristic`] as a [`BatchHeuristic`], so that one adapter serves both.
pub(crate) struct OneByOne<H>(pub(crate) H);

impl<H: Heuristic> BatchHeuristic for OneByOne<H> {
    fn estimate_all(&self, boards: &[Board], estimates: &mut [f64]) -> Result<(), String> {
        for (board, estimate) in boards.iter().zip(estimates) {
            *estimate = self.0.estimate(board).into();
        }
        Ok(())
    }
}
