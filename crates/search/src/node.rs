//! A board on the way from the start.

use crate::parts::{Mark, Marked, State};
use crate::{Cost, Estimate, Estimator};
use slidebench_core::Move;
use std::fmt;

/// A board, the move that reached it, and its g and h. It is small, and is passed by copying.
#[repr(C)] // In this order the compiler stores the fields without first merging them.
pub struct Node<H: Estimator> {
    #[doc(hidden)]
    pub state: H::State,
    #[doc(hidden)]
    pub blank: u8,
    #[doc(hidden)]
    pub mark: Mark,
    pub(crate) g: Cost,
    #[doc(hidden)]
    pub estimate: Estimate<H::Memo>,
}

impl<H: Estimator> Node<H> {
    /// The cost of the path that reached this node.
    #[inline]
    pub fn g(&self) -> Cost {
        self.g
    }

    /// The heuristic's estimate of the cost from here to the goal.
    #[inline]
    pub fn h(&self) -> Cost {
        self.estimate.value
    }

    /// The estimate for a whole path through this node: g + h.
    #[inline]
    pub fn f(&self) -> Cost {
        self.g + self.estimate.value
    }

    /// The move that reached this node, unless it is the start.
    #[inline]
    pub fn last_move(&self) -> Option<Move> {
        self.mark.last_move()
    }

    /// The board and its mark in one word.
    #[inline]
    #[doc(hidden)]
    pub fn marked(&self) -> Marked<H::State> {
        Marked::new(self.state, self.mark)
    }

    /// The node that was stored as `marked`, `g` and `estimate`.
    #[inline]
    #[doc(hidden)]
    pub fn restored(marked: Marked<H::State>, g: Cost, estimate: Estimate<H::Memo>) -> Self {
        let state = marked.state();
        Self { state, blank: state.blank() as u8, mark: marked.mark(), g, estimate }
    }
}

impl<H: Estimator> Copy for Node<H> {}

impl<H: Estimator> Clone for Node<H> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<H: Estimator> fmt::Debug for Node<H> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Node {{ g: {}, h: {}, by: {:?} }}", self.g, self.h(), self.last_move())
    }
}
