//! Move pruning by a finite automaton (Taylor and Korf, 1993).
//!
//! A sequence of moves from some cell is redundant if another from that cell has the same effect
//! and comes first: by length, then in the order `udlr`. The first shortest path to any board
//! contains no redundant sequence, since swapping it out would give an earlier path. So a search
//! may skip every path that contains one, and the automaton recognises those as they end.

mod sequences;
mod trie;

use sequences::{LENGTH, redundant_sequences};
use slidebench_core::{Move, PrepareError, Shape, Tables};
use slidebench_heuristics::cache::{Progress, Recipe, Words};
use slidebench_search::parts::memory;
use std::sync::Arc;
use trie::Trie;

/// A state of the automaton, with the set of moves that it allows in its low four bits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct History(pub(super) u32);

impl History {
    /// The moves that it allows, as bits.
    #[inline(always)]
    pub(crate) fn allowed(self) -> usize {
        self.0 as usize % 16
    }

    #[inline(always)]
    pub(crate) fn allows(self, direction: Move) -> bool {
        self.0 >> direction as u32 & 1 != 0
    }
}

pub(crate) struct Automaton(Words);

/// The automaton's rows: first one for each cell that holds its start, then one for each state.
#[derive(Clone, Copy)]
pub(crate) struct Transitions<'a>(&'a [[u32; 4]]);

impl Transitions<'_> {
    /// The history of a path that starts with the blank in `cell`.
    pub(crate) fn start(self, cell: u8) -> History {
        History(self.0[usize::from(cell)][0])
    }

    /// The history after a move that `history` allows.
    #[inline(always)]
    pub(crate) fn after(self, history: History, direction: Move) -> History {
        History(self.0[history.0 as usize >> 4][direction as usize])
    }

    /// Starts to load the row of `history`.
    #[inline(always)]
    pub(crate) fn prefetch(self, history: History) {
        memory::prefetch(self.0, history.0 as usize >> 4);
    }
}

impl Automaton {
    pub(crate) fn shared(shape: Shape, tables: &Tables) -> Result<Arc<Self>, PrepareError> {
        let name = format!("pruning-{shape}-length-{LENGTH}");
        tables.get_or_build(&name, || {
            let build = |progress: &Progress<'_>| {
                let trie = Trie::of(shape, &redundant_sequences(shape, progress)?);
                Ok(bytemuck::pod_collect_to_vec(&trie.into_rows(shape)))
            };
            let bytes_to_build = (shape.cells().pow(3) << 12) as u64;
            Recipe { name: &name, bytes_to_build, build }.fetch(tables).map(Self)
        })
    }

    pub(crate) fn transitions(&self) -> Transitions<'_> {
        Transitions(bytemuck::cast_slice(&self.0))
    }

    pub(crate) fn bytes(&self) -> u64 {
        size_of_val(&*self.0) as u64
    }
}
