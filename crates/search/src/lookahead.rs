//! Loading a table's slots before they are asked for.
//!
//! A large search spends much of its time waiting for the state table. The open list knows which
//! boards come next, and the table notes in the ledger where its slots lie. So the list can start
//! those loads early, without the search in between having to know.

use crate::parts::{Marked, Slots, State};
use crate::{Estimator, Node, Problem};
use std::cell::Cell;

impl<'a, H: Estimator> Problem<'a, H> {
    /// Where the slots are of the table that last grew in this direction of the search.
    #[inline(always)]
    pub(crate) fn slots(&self) -> &'a Cell<Option<Slots>> {
        &self.ledger.slots[usize::from(self.terms.is_backward)]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, board: Marked<H::State>) {
        if let Some(slots) = self.slots().get() {
            slots.prefetch(board);
        }
    }

    #[inline(always)]
    pub(crate) fn prefetch_successors(&self, parent: &Node<H>) {
        // Hashing a board of bytes costs about as much as the wait.
        let is_small = size_of::<H::State>() <= size_of::<u128>();
        let Some(slots) = self.slots().get().filter(|_| is_small) else { return };
        // A fixed number of steps, some of which may stay in place, needs no branch.
        for step in &self.graph.moves.steps(parent.blank, parent.mark).padded()[..3] {
            let child = parent.state.slide(step.cell.into(), parent.blank.into());
            slots.prefetch(Marked::new(child, step.mark));
        }
    }
}
