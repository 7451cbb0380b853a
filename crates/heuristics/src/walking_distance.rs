//! Walking distance, by Ken'ichiro Takahashi.

use rustc_hash::FxHashMap;
use slidebench_core::{Board, PrepareError, Tables};
use slidebench_search::parts::State;
use slidebench_search::{Cost, Estimate, Estimator, Slide, TableTally};
use std::sync::Arc;

const MAX_SIDE: usize = 4;

/// For each line, how many of its tiles belong in each line.
type Counts = [[u8; MAX_SIDE]; MAX_SIDE];

/// The vertical moves needed if any tile of a neighbouring row could swap with the blank, plus the
/// horizontal moves needed likewise for columns. It covers shapes up to 4x4.
pub(crate) struct WalkingDistance {
    cells: usize,
    /// The rows, then the columns.
    axes: [Axis; 2],
}

struct Axis {
    walks: Arc<Walks>,
    line_of_cell: [u8; 16],
    line_of_tile: [u8; 16],
}

/// Every way to spread the tiles over the lines, with the moves between them.
struct Walks {
    numbers: FxHashMap<Counts, u16>,
    distances: Vec<u8>,
    /// By number, by whether a tile moves to a later line, and by that tile's goal line.
    next: Vec<[[u16; MAX_SIDE]; 2]>,
}

impl Walks {
    /// A breadth-first search from the goal, whose blank is in the line `blank`.
    fn new(lines: usize, length: usize, blank: usize) -> Self {
        let mut goal = Counts::default();
        (0..lines).for_each(|line| goal[line][line] = (length - usize::from(line == blank)) as u8);
        let mut walks = Self {
            numbers: FxHashMap::from_iter([(goal, 0)]),
            distances: vec![0],
            next: Vec::new(),
        };
        let mut found = vec![(goal, blank)];
        while let Some(&(counts, blank)) = found.get(walks.next.len()) {
            let distance = walks.distances[walks.next.len()] + 1;
            let mut next = [[0; MAX_SIDE]; 2];
            for from in (0..lines).filter(|from| from.abs_diff(blank) == 1) {
                for home in (0..lines).filter(|&home| counts[from][home] > 0) {
                    let mut after = counts;
                    after[from][home] -= 1;
                    after[blank][home] += 1;
                    next[usize::from(from < blank)][home] =
                        *walks.numbers.entry(after).or_insert_with(|| {
                            found.push((after, from));
                            walks.distances.push(distance);
                            (found.len() - 1) as u16
                        });
                }
            }
            walks.next.push(next);
        }
        walks
    }
}

impl Axis {
    fn new(
        goal: &Board,
        lines: usize,
        line_of: impl Fn(usize) -> usize,
        tables: &Tables,
    ) -> Result<Self, PrepareError> {
        let (length, blank) = (goal.shape().cells() / lines, line_of(goal.blank()));
        let walks = tables.get_or_build(&format!("{lines} {length} {blank}"), || {
            Ok(Walks::new(lines, length, blank))
        })?;
        let (mut line_of_cell, mut line_of_tile) = ([0; 16], [0; 16]);
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            line_of_cell[cell] = line_of(cell) as u8;
            line_of_tile[usize::from(tile)] = line_of(cell) as u8;
        }
        Ok(Self { walks, line_of_cell, line_of_tile })
    }

    fn number(&self, state: u64, cells: usize) -> u16 {
        let mut counts = Counts::default();
        for cell in (0..cells).filter(|&cell| state.tile(cell) != 0) {
            let home = self.line_of_tile[usize::from(state.tile(cell))];
            counts[usize::from(self.line_of_cell[cell])][usize::from(home)] += 1;
        }
        self.walks.numbers[&counts]
    }

    #[inline]
    fn distance(&self, number: u16) -> Cost {
        self.walks.distances[usize::from(number)].into()
    }
}

impl WalkingDistance {
    /// The heuristic towards `goal`, for boards that can reach it.
    ///
    /// # Errors
    /// If a side is longer than 4.
    pub(crate) fn new(goal: &Board, tables: &Tables) -> Result<Self, PrepareError> {
        let shape = goal.shape();
        if shape.rows().max(shape.columns()) > MAX_SIDE {
            return Err(PrepareError::Unsupported(format!(
                "walking-distance covers shapes up to 4x4, not {shape}"
            )));
        }
        let rows = Axis::new(goal, shape.rows(), |cell| shape.position(cell).0, tables)?;
        let columns = Axis::new(goal, shape.columns(), |cell| shape.position(cell).1, tables)?;
        Ok(Self { cells: shape.cells(), axes: [rows, columns] })
    }

    #[inline]
    fn estimate(&self, memo: [u16; 2]) -> Estimate<[u16; 2]> {
        Estimate { value: self.axes[0].distance(memo[0]) + self.axes[1].distance(memo[1]), memo }
    }
}

impl Estimator for WalkingDistance {
    type State = u64;
    type Memo = [u16; 2];

    fn evaluate(&self, state: u64) -> Estimate<[u16; 2]> {
        self.estimate(self.axes.each_ref().map(|axis| axis.number(state, self.cells)))
    }

    #[inline]
    fn update(
        &self,
        parent: Estimate<[u16; 2]>,
        _: u64,
        Slide { tile, from, to }: Slide,
    ) -> Estimate<[u16; 2]> {
        let row = |cell: u8| self.axes[0].line_of_cell[usize::from(cell % 16)];
        let crossed = usize::from(row(from) == row(to));
        let (axis, mut memo) = (&self.axes[crossed], parent.memo);
        let home = usize::from(axis.line_of_tile[usize::from(tile % 16)]);
        memo[crossed] = axis.walks.next[usize::from(memo[crossed])][usize::from(from < to)][home];
        self.estimate(memo)
    }

    fn always_changes(&self) -> bool {
        true
    }

    fn count_tables(&self, tally: &mut TableTally) {
        for Axis { walks, .. } in &self.axes {
            let numbers = walks.numbers.capacity() * size_of::<(Counts, u16)>();
            tally.add(walks, numbers + walks.distances.len() + size_of_val(walks.next.as_slice()));
        }
    }
}
