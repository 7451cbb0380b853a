//! The trait that searches read heuristics through.

use crate::Cost;
use crate::parts::State;
use std::{collections::BTreeMap, fmt::Debug, sync::Arc};

/// A heuristic's value for one board, with what it needs to update that value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate<Memo> {
    /// The estimate of the cost to the goal.
    pub value: Cost,
    /// The heuristic's own state, which is empty for most.
    pub memo: Memo,
}

impl From<Cost> for Estimate<()> {
    #[inline]
    fn from(value: Cost) -> Self {
        Self { value, memo: () }
    }
}

/// One move, as the tile sees it.
#[derive(Clone, Copy, Debug)]
pub struct Slide {
    /// The tile that moves.
    pub tile: u8,
    /// The cell that it leaves, where the blank ends.
    pub from: u8,
    /// The cell that it enters, where the blank was.
    pub to: u8,
}

/// The arguments of one [`Estimator::update`]: the parent's estimate, the child, and the move.
pub type Update<H> = (Estimate<<H as Estimator>::Memo>, <H as Estimator>::State, Slide);

/// A heuristic towards one goal, on one encoding of boards.
///
/// A search names it only as a bound, and is compiled once for each type that implements it. Those
/// types are internal, and users cannot add one: they write a `Heuristic` or a `BatchHeuristic`.
pub trait Estimator: Sync {
    /// The encoding that it reads.
    #[doc(hidden)]
    type State: State;
    /// What it remembers about a board besides the value.
    #[doc(hidden)]
    type Memo: Copy + Eq + Send + Sync + Debug;

    /// Whether an update is only a few instructions, so that it pays to unroll the loop around it,
    /// and to make some in vain. It must then accept the blank sliding to its own cell.
    #[doc(hidden)]
    const IS_CHEAP: bool = false;
    /// Whether it runs a user's code, which may be slow or at fault.
    #[doc(hidden)]
    const IS_FOREIGN: bool = false;

    /// The estimate for `state`, from scratch.
    #[doc(hidden)]
    fn evaluate(&self, state: Self::State) -> Estimate<Self::Memo>;

    /// The estimate for `child`, which `slide` made from a board whose estimate was `parent`.
    #[doc(hidden)]
    fn update(
        &self,
        parent: Estimate<Self::Memo>,
        child: Self::State,
        slide: Slide,
    ) -> Estimate<Self::Memo>;

    /// Whether it is quicker for many boards at once than for one after another.
    #[doc(hidden)]
    fn prefers_batches(&self) -> bool {
        false
    }

    /// Replaces each parent's estimate by its child's.
    #[doc(hidden)]
    fn update_all(&self, updates: &mut [Update<Self>]) {
        for (estimate, child, slide) in updates {
            *estimate = self.update(*estimate, *child, *slide);
        }
    }

    /// Whether every move changes the value by exactly 1, so that IDA*'s bound rises by 2.
    #[doc(hidden)]
    fn always_changes(&self) -> bool {
        false
    }

    /// Adds the shared tables that it reads to `tally`.
    #[doc(hidden)]
    fn count_tables(&self, _tally: &mut TableTally) {}

    /// A failure or a broken promise that it has noticed in itself, which voids the search.
    #[doc(hidden)]
    fn fault(&self) -> Option<&str> {
        None
    }
}

/// The size of some shared tables, each counted once however often it is added.
#[derive(Debug, Default)]
pub struct TableTally(BTreeMap<usize, usize>);

impl TableTally {
    /// Adds `table`, which takes `bytes`.
    pub fn add<Table>(&mut self, table: &Arc<Table>, bytes: usize) {
        self.0.insert(Arc::as_ptr(table).addr(), bytes);
    }

    /// The size of the tables that `heuristics` read.
    pub fn of<'a, H: Estimator + 'a>(heuristics: impl IntoIterator<Item = &'a H>) -> u64 {
        let mut tally = Self::default();
        heuristics.into_iter().for_each(|heuristic| heuristic.count_tables(&mut tally));
        tally.bytes()
    }

    /// The size of all that has been added.
    pub fn bytes(&self) -> u64 {
        self.0.values().sum::<usize>() as u64
    }
}
