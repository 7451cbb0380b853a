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
        if let Some(slots) = self.slots().get() {
            self.for_successors_to_prefetch(parent, |child| slots.prefetch(child));
        }
    }

    #[inline(always)]
    pub(crate) fn for_successors_to_prefetch(
        &self,
        parent: &Node<H>,
        prefetch: impl Fn(Marked<H::State>),
    ) {
        // Hashing a board of bytes costs about as much as the wait.
        if size_of::<H::State>() > size_of::<u128>() {
            return;
        }
        // A fixed number of steps needs no branch. One that is missing repeats the first.
        let steps = self.moves.steps(parent.blank, parent.mark);
        for place in 0..3 {
            let step = steps.padded()[place * usize::from(place < steps.count())];
            let child = parent.state.slide(step.cell.into(), parent.blank.into());
            prefetch(Marked::new(child, step.mark));
        }
    }
}
