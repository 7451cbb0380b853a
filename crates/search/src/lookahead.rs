//! Loading a table's slots before they are asked for.
//!
//! A large search spends most of its time waiting for the state table. The open list knows which
//! boards come next, and each table says here where its slots lie, so the list can start those
//! loads early without the search in between having to know.

use crate::parts::{Marked, MoveTable, Slots, State};
use crate::{Estimator, Node};
use std::cell::Cell;

/// Where the slots are of the newest table in each direction of the search.
#[derive(Default)]
pub(crate) struct Lookahead(pub(crate) [Cell<Option<Slots>>; 2]);

impl Lookahead {
    /// Starts to load the slot of `board` in the table of one direction.
    #[inline(always)]
    pub(crate) fn board<S: State>(&self, is_backward: bool, board: Marked<S>) {
        if let Some(slots) = self.0[usize::from(is_backward)].get() {
            slots.prefetch(board);
        }
    }

    /// Starts to load the slots of the successors of `parent` in both tables.
    #[inline(always)]
    pub(crate) fn successors<H: Estimator>(&self, parent: &Node<H>, moves: &MoveTable) {
        // Hashing a board of bytes costs about as much as the wait.
        if size_of::<H::State>() > size_of::<u128>() {
            return;
        }
        let tables = self.0.each_ref().map(Cell::get);
        // A fixed number of steps, some of which may stay in place, needs no branch.
        for step in &moves.steps(parent.blank, parent.mark).padded()[..3] {
            let child = parent.state.slide(step.cell.into(), parent.blank.into());
            tables.iter().flatten().for_each(|slots| slots.prefetch(Marked::new(child, step.mark)));
        }
    }
}
