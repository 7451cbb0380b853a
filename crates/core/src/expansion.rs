//! What an observer sees of a search.

use crate::{Board, Move};

/// One board, as a search is about to produce its successors.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Expansion {
    /// The board.
    pub board: Board,
    /// The move that reached it, unless it is where the search began.
    pub last_move: Option<Move>,
    /// The cost of the path that reached it.
    pub g: f64,
    /// The heuristic's estimate of the rest, or 0 without a heuristic.
    pub h: f64,
    /// Whether it was reached from the goal, in a bidirectional search.
    pub is_backward: bool,
}

impl Expansion {
    /// The expansion of the board that a forward search begins at, with no estimate.
    #[doc(hidden)]
    pub fn of(board: Board) -> Self {
        Self { board, last_move: None, g: 0.0, h: 0.0, is_backward: false }
    }
}
