//! Boards as packed states, for any shape.

use super::{Encoding, Reached};
use slidebench_core::{Board, Budget, Metric, Move, PrepareError, Shape, Stop, Tables};
use slidebench_search::parts::{Mark, Marked, MarkedTable, MoveTable, State, Step};
use std::{marker::PhantomData, sync::Arc};

/// Boards as [`Marked`] states, reached into a [`MarkedTable`].
pub struct Packed<S> {
    moves: Arc<MoveTable>,
    state: PhantomData<S>,
}

impl<S> Packed<S> {
    /// The encoding of `shape`, which `S` must hold.
    ///
    /// # Errors
    /// If its move table cannot be had.
    pub fn shared(shape: Shape, tables: &Tables) -> Result<Self, PrepareError> {
        Ok(Self {
            moves: MoveTable::shared(shape, Metric::Unit, Move::ALL, tables)?,
            state: PhantomData,
        })
    }
}

impl<S: State> Encoding for Packed<S> {
    type Node = Marked<S>;
    type Reached = MarkedTable<S>;

    fn node(&self, board: &Board, mark: Mark) -> Marked<S> {
        Marked::new(S::pack(board), mark)
    }

    #[inline]
    fn mark(node: Marked<S>) -> Mark {
        node.mark()
    }

    fn with_mark(node: Marked<S>, mark: Mark) -> Marked<S> {
        Marked::new(node.key(), mark)
    }

    #[inline]
    fn successors(&self, node: Marked<S>, successors: &mut [Marked<S>; 4]) -> usize {
        let (state, side) = (node.state(), node.mark().0 & Mark::BACKWARD);
        let blank = state.blank();
        let steps = self.moves.steps(blank as u8, node.mark());
        let take = |step: Step| {
            Marked::with_bits(state.slide(step.cell.into(), blank), step.mark.0 | side)
        };
        for (successor, &step) in successors[..3].iter_mut().zip(steps.padded()) {
            *successor = take(step);
        }
        if steps.count() == 4 {
            successors[3] = take(steps.padded()[3]);
        }
        steps.count()
    }

    fn nothing_reached(&self, budget: &Budget) -> Result<MarkedTable<S>, Stop> {
        MarkedTable::new(budget)
    }

    #[inline]
    fn same_board(one: Marked<S>, other: Marked<S>) -> bool {
        one.key() == other.key()
    }
}

impl<S: State> Reached<Marked<S>> for MarkedTable<S> {
    #[inline]
    fn expect(&mut self, nodes: &[Marked<S>], budget: &Budget) -> Result<(), Stop> {
        self.reserve(nodes.len(), budget)?;
        nodes.iter().for_each(|&node| self.prefetch(node));
        Ok(())
    }

    #[inline]
    fn insert(&mut self, node: Marked<S>) -> Option<Mark> {
        self.insert(node, ())
    }

    fn mark(&self, node: Marked<S>) -> Option<Mark> {
        self.get(node.key()).map(|(mark, ())| mark)
    }
}
