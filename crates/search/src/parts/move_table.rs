//! The legal moves, listed once so that no search tests for the edge of the board.

use super::Mark;
use crate::Costs;
use slidebench_core::{MAX_CELLS, Metric, Move, PrepareError, Shape, Tables};
use std::sync::Arc;

/// One move of the blank.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The cell that the blank moves to.
    pub cell: u8,
    /// The mark of the board that results.
    pub mark: Mark,
}

/// The steps open to the blank on one board.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub struct Steps {
    /// Room for any count below 8, so that taking the slice needs no check.
    steps: [Step; 7],
    count: u8,
}

impl Steps {
    /// The steps, in the table's order.
    #[inline]
    pub fn as_slice(&self) -> &[Step] {
        &self.steps[..self.count() % 8]
    }

    /// How many steps there are. Only a root can have four.
    #[inline]
    pub fn count(&self) -> usize {
        self.count.into()
    }

    /// The steps, and after them harmless ones that stay in place. Taking a fixed number and
    /// discarding the extras is faster than a loop whose length the processor must guess.
    #[inline]
    pub fn padded(&self) -> &[Step; 4] {
        self.steps.first_chunk().expect("four of seven")
    }
}

/// The steps from each cell after each last move, less the one that would undo that move.
pub struct MoveTable {
    shape: Shape,
    // Sized for any byte and any mark, so that a look-up needs no bounds check.
    steps: [[Steps; 8]; MAX_CELLS],
    neighbours: [[Option<u8>; 4]; MAX_CELLS],
    costs: Costs,
}

impl MoveTable {
    /// The table that tries moves in `order`.
    pub fn new(shape: Shape, metric: Metric, order: [Move; 4]) -> Self {
        let none = Steps { steps: [Step { cell: 0, mark: Mark::START }; 7], count: 0 };
        let mut steps = [[none; 8]; MAX_CELLS];
        let mut neighbours = [[None; 4]; MAX_CELLS];
        for blank in 0..shape.cells() {
            neighbours[blank] =
                Move::ALL.map(|direction| Some(shape.neighbour(blank, direction)? as u8));
            for mark in Move::ALL.map(Mark::by).into_iter().chain([Mark::START]) {
                steps[blank][mark.move_index()] = list_steps(shape, order, blank, mark);
            }
        }
        Self { shape, steps, neighbours, costs: Costs::new(metric, shape) }
    }

    /// The same, built once for all searches.
    ///
    /// # Errors
    /// None in practice: it has the signature of every shared table.
    pub fn shared(
        shape: Shape,
        metric: Metric,
        order: [Move; 4],
        tables: &Tables,
    ) -> Result<Arc<Self>, PrepareError> {
        let name = format!("{shape} {metric} {order:?}");
        tables.get_or_build(&name, || Ok(Self::new(shape, metric, order)))
    }

    /// The steps for a blank in the cell `blank` of a board that was reached as `mark` says.
    #[inline]
    pub fn steps(&self, blank: u8, mark: Mark) -> &Steps {
        &self.steps[usize::from(blank)][mark.move_index()]
    }

    /// The cell next to `cell` in `direction`, unless that is off the board.
    #[inline]
    pub fn neighbour(&self, cell: u8, direction: Move) -> Option<u8> {
        self.neighbours[usize::from(cell)][direction as usize]
    }

    /// What each move costs.
    #[inline]
    pub fn costs(&self) -> &Costs {
        &self.costs
    }

    /// The shape that the table is for.
    pub fn shape(&self) -> Shape {
        self.shape
    }
}

fn list_steps(shape: Shape, order: [Move; 4], blank: usize, mark: Mark) -> Steps {
    let mut list = Steps { steps: [Step { cell: blank as u8, mark: Mark::START }; 7], count: 0 };
    for direction in order {
        if let Some(cell) = shape.neighbour(blank, direction)
            && mark.last_move() != Some(direction.opposite())
        {
            list.steps[list.count()] = Step { cell: cell as u8, mark: Mark::by(direction) };
            list.count += 1;
        }
    }
    list
}
