//! Where the answer to a request is.

use crate::pdb::Pattern;
use crate::pdb::heuristic::View;
use crate::pdb::index::{Hop, Index, STEPS};
use std::array;

/// The table behind one place among the parts of a board.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) index: &'a Index,
    pub(super) bits: &'a [u64],
    /// By the blank's next cell and its move.
    pub(super) hops: &'a [Hop; STEPS],
}

/// All that a request leads to.
pub(super) struct Directory<'a> {
    /// By view and tile, the place of its part.
    pub(super) places: [[u8; 32]; 4],
    /// By place. One that no pattern has repeats the first.
    pub(super) sources: [Source<'a>; 16],
}

impl<'a> Directory<'a> {
    /// For boards that have room for so many `patterns` in each of `views`.
    pub(super) fn new(views: &'a [View], patterns: usize) -> Self {
        let place = |view: usize, tile: usize| {
            views.get(view).map_or(0, |it| view * patterns + it.owner(tile as u8)) as u8
        };
        let source = |place: usize| {
            let view = views.get(place / patterns);
            let pattern = view.and_then(|view| view.patterns.get(place % patterns));
            let Pattern { database, hops, .. } = pattern.unwrap_or(&views[0].patterns[0]);
            Source { index: &database.index, bits: &database.bits, hops }
        };
        let places = array::from_fn(|view| array::from_fn(|tile| place(view, tile)));
        Self { places, sources: array::from_fn(source) }
    }

    #[inline(always)]
    pub(super) fn place(&self, view: usize, tile: u8) -> usize {
        usize::from(self.places[view][usize::from(tile % 32)] % 16)
    }
}
