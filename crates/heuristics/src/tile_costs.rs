//! Heuristics that add up a cost for each tile on its own.

use slidebench_core::{Board, Metric};
use slidebench_search::{Cost, Costs, Estimate, Estimator, Slide, parts::State};

/// How many moves a tile that is not in its goal cell is charged for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charge {
    /// None, which makes the heuristic `zero`.
    Nothing,
    /// One, which makes `misplaced`.
    OneMove,
    /// The rows and columns between it and that cell, which makes `manhattan`.
    Distance,
}

/// The sum over the tiles of the moves that each is charged for, times what its moves cost. The
/// blank is not a tile.
pub struct TileCosts<S: State> {
    /// By cell, then by tile.
    costs: S::CostTable,
    cells: usize,
    always_changes: bool,
}

impl<S: State> TileCosts<S> {
    const STRIDE: usize = S::CELLS.next_power_of_two();

    /// The heuristic towards `goal`.
    pub fn new(goal: &Board, charge: Charge, metric: Metric) -> Self {
        let (shape, move_costs) = (goal.shape(), Costs::new(metric, goal.shape()));
        let most_moves = match charge {
            Charge::Nothing => 0,
            Charge::OneMove => 1,
            Charge::Distance => usize::MAX,
        };
        let positions: Vec<_> = (0..shape.cells()).map(|cell| shape.position(cell)).collect();
        let mut costs = S::cost_table();
        for (row, here) in costs.as_mut().chunks_mut(Self::STRIDE).zip(&positions) {
            for (&tile, home) in goal.tiles().iter().zip(&positions) {
                let distance = home.0.abs_diff(here.0) + home.1.abs_diff(here.1);
                row[usize::from(tile)] = distance.min(most_moves) as Cost * move_costs.of(tile);
            }
        }
        let always_changes = charge == Charge::Distance && metric == Metric::Unit;
        Self { costs, cells: shape.cells(), always_changes }
    }

    /// Manhattan distance at unit cost.
    pub fn manhattan(goal: &Board) -> Self {
        Self::new(goal, Charge::Distance, Metric::Unit)
    }

    /// What `tile` adds to the value when it stands in `cell`.
    #[inline]
    pub fn cost(&self, tile: u8, cell: u8) -> Cost {
        let row = &self.costs.as_ref()[usize::from(cell) % Self::STRIDE * Self::STRIDE..];
        row[usize::from(tile) % Self::STRIDE]
    }
}

impl<S: State> Estimator for TileCosts<S> {
    type State = S;
    type Memo = ();

    const IS_CHEAP: bool = size_of::<S>() <= size_of::<u64>();

    fn evaluate(&self, state: S) -> Estimate<()> {
        (0..self.cells).map(|cell| self.cost(state.tile(cell), cell as u8)).sum::<Cost>().into()
    }

    #[inline]
    fn update(&self, parent: Estimate<()>, _: S, Slide { tile, from, to }: Slide) -> Estimate<()> {
        (parent.value + self.cost(tile, to) - self.cost(tile, from)).into()
    }

    fn always_changes(&self) -> bool {
        self.always_changes
    }
}
