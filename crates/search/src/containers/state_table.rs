//! The boards that a search has reached or closed.

use crate::parts::MarkedTable;
use crate::{Cost, Estimator, Node, Problem};
use slidebench_core::{Path, Stop};

/// A hash table of boards, each with the move that reached it and a `Value`, such as its g.
///
/// The moves stand in for pointers to parents, so the table also knows the path to each board.
pub struct StateTable<'a, H: Estimator, Value = ()> {
    boards: MarkedTable<H::State, Value>,
    problem: Problem<'a, H>,
}

impl<'a, H: Estimator, Value: Copy + Default> StateTable<'a, H, Value> {
    /// An empty table for the boards of `problem`.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(problem: &Problem<'a, H>) -> Result<Self, Stop> {
        Ok(Self { boards: MarkedTable::new(problem.budget())?, problem: *problem })
    }

    /// The number of boards.
    #[inline]
    pub fn len(&self) -> usize {
        self.boards.count()
    }

    /// Whether there are no boards.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value that the board of `node` is stored with.
    #[inline]
    pub fn get(&self, node: &Node<H>) -> Option<Value> {
        self.boards.get(node.state).map(|(_, value)| value)
    }

    /// Stores `node` with `value` and its last move, in place of what its board had.
    ///
    /// # Errors
    /// If memory or time runs out.
    #[inline]
    pub fn insert(&mut self, node: &Node<H>, value: Value) -> Result<(), Stop> {
        self.update(node, |_| Some(value)).map(drop)
    }

    /// Shows `change` the value that the board of `node` has. If it returns another, stores `node`
    /// with that. Tells whether it did.
    #[inline(always)]
    fn update(
        &mut self,
        node: &Node<H>,
        change: impl FnOnce(Option<Value>) -> Option<Value>,
    ) -> Result<bool, Stop> {
        if self.boards.is_full() {
            self.boards.reserve(1, self.problem.budget())?;
            self.problem.slots().set(self.boards.slots());
        }
        Ok(self.boards.update(node.marked(), change))
    }

    /// Starts to load the slot of `node` into the cache, so that a later look-up is quicker. An
    /// `OpenList` does this by itself for the nodes that it is about to give.
    #[inline]
    pub fn prefetch(&self, node: &Node<H>) {
        self.boards.prefetch(node.marked());
    }

    /// The path to the board of `node`, read backwards from the stored moves. If the board is not
    /// stored, the path ends with the node's own last move.
    pub fn path_to(&self, node: &Node<H>) -> Path {
        let mark = self.boards.get(node.state).map_or(node.mark, |(mark, _)| mark);
        self.boards.path_to(node.state, mark, self.problem.graph.shape())
    }
}

impl<H: Estimator> StateTable<'_, H> {
    /// Stores `node` unless its board is there, and tells whether it was new.
    ///
    /// # Errors
    /// If memory or time runs out.
    #[inline(always)]
    pub fn add(&mut self, node: &Node<H>) -> Result<bool, Stop> {
        self.update(node, |known| known.is_none().then_some(()))
    }
}

impl<H: Estimator> StateTable<'_, H, Cost> {
    /// Stores `node` with its g if its board is new or had a greater g, and tells whether so.
    ///
    /// # Errors
    /// If memory or time runs out.
    #[inline(always)]
    pub fn improve(&mut self, node: &Node<H>) -> Result<bool, Stop> {
        self.update(node, |known| known.is_none_or(|g| node.g() < g).then_some(node.g()))
    }
}
