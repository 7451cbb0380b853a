//! Manhattan distance plus linear conflicts (Hansson, Mayer and Yung, 1992).

use crate::TileCosts;
use slidebench_core::{Board, MAX_CELLS};
use slidebench_search::parts::State;
use slidebench_search::{Cost, Estimate, Estimator, Slide};

/// Tiles that stand in their goal row cannot pass each other there. All but the longest run of
/// them that is already in order must leave the row and come back, at two moves each. The same
/// holds for columns.
pub(crate) struct LinearConflict<S: State> {
    tiles: TileCosts<S>,
    /// The rows, then the columns. On a board of one line no tile can leave, and there are none.
    axes: Option<[Lines; 2]>,
}

/// All rows, or all columns.
struct Lines {
    count: usize,
    length: usize,
    /// From a cell to the next in its line, and to the same place in the next line.
    along: usize,
    across: usize,
    line_of_cell: [u8; MAX_CELLS],
    /// By tile: its line in the goal, and its place in that line. The blank is in no line.
    homes: [(u8, u8); MAX_CELLS],
}

impl Lines {
    fn new(goal: &Board, count: usize, along: usize, across: usize) -> Self {
        let length = goal.shape().cells() / count;
        let (mut line_of_cell, mut homes) = ([0; MAX_CELLS], [(0, 0); MAX_CELLS]);
        for line in 0..count {
            for place in 0..length {
                let cell = line * across + place * along;
                line_of_cell[cell] = line as u8;
                homes[usize::from(goal.tiles()[cell])] = (line as u8, place as u8);
            }
        }
        homes[0].0 = u8::MAX;
        Self { count, length, along, across, line_of_cell, homes }
    }

    /// How many tiles must leave `line`: those outside a longest increasing run.
    #[inline]
    fn must_leave(&self, state: impl State, line: u8) -> Cost {
        // Patience sorting, with the tops of the piles as a set of bits. Each tile that lands on
        // a pile, instead of starting one, is a tile too many.
        let (mut tops, mut too_many) = (0_u128, 0);
        for step in 0..self.length {
            let tile = state.tile(usize::from(line) * self.across + step * self.along);
            let (home, place) = self.homes[usize::from(tile)];
            let bit = u128::from(home == line) << (place % 128);
            let higher = tops & bit.wrapping_neg();
            too_many += Cost::from(higher != 0);
            tops ^= higher & higher.wrapping_neg() | bit;
        }
        too_many
    }
}

impl<S: State> LinearConflict<S> {
    /// The heuristic towards `goal`.
    pub(crate) fn new(goal: &Board) -> Self {
        let (rows, columns) = (goal.shape().rows(), goal.shape().columns());
        let axes = || [Lines::new(goal, rows, 1, columns), Lines::new(goal, columns, columns, 1)];
        Self { tiles: TileCosts::manhattan(goal), axes: (!goal.shape().is_line()).then(axes) }
    }
}

/// The tiles' costs alone, in this type so that a search need not be compiled for both.
impl<S: State> From<TileCosts<S>> for LinearConflict<S> {
    fn from(tiles: TileCosts<S>) -> Self {
        Self { tiles, axes: None }
    }
}

impl<S: State> Estimator for LinearConflict<S> {
    type State = S;
    type Memo = ();

    fn evaluate(&self, state: S) -> Estimate<()> {
        let in_axis = |lines: &Lines| {
            (0..lines.count).map(|line| lines.must_leave(state, line as u8)).sum::<Cost>()
        };
        let leaving: Cost = self.axes.iter().flatten().map(in_axis).sum();
        (self.tiles.evaluate(state).value + 2 * leaving).into()
    }

    fn always_changes(&self) -> bool {
        self.tiles.always_changes()
    }

    #[inline]
    fn update(&self, parent: Estimate<()>, child: S, slide: Slide) -> Estimate<()> {
        let estimate = self.tiles.update(parent, child, slide);
        let Some(axes) = &self.axes else { return estimate };
        // A move keeps the order within its own line. It matters only to the line that it
        // crosses into or out of, and only if that is the tile's goal line.
        let lines = &axes[usize::from(slide.from.abs_diff(slide.to) == 1)];
        let (home, _) = lines.homes[usize::from(slide.tile)];
        let is_home = |cell: u8| lines.line_of_cell[usize::from(cell)] == home;
        if !(is_home(slide.from) | is_home(slide.to)) {
            return estimate;
        }
        let before = child.slide(slide.to.into(), slide.from.into());
        (estimate.value + 2 * lines.must_leave(child, home) - 2 * lines.must_leave(before, home))
            .into()
    }
}
