//! A start and a goal, and whether one can reach the other.

use crate::{Board, BoardError, MAX_CELLS, Metric, Move, Shape};

/// A start and a goal of the same shape, and what moves cost.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Board,
    goal: Board,
    metric: Metric,
    solvable: bool,
}

/// Why a path does not solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum ReplayError {
    #[error("move {position} ({}) takes the blank off the board", direction.letter())]
    OffTheBoard { position: usize, direction: Move },
    #[error("the path ends at {0}, which is not the goal")]
    WrongEnd(Board),
}

impl Puzzle {
    /// The puzzle of turning `start` into `goal`, where every move costs 1.
    ///
    /// # Errors
    /// If their shapes differ.
    pub fn new(start: Board, goal: Board) -> Result<Self, BoardError> {
        if start.shape() != goal.shape() {
            return Err(BoardError::GoalShape { board: start.shape(), goal: goal.shape() });
        }
        let solvable = can_reach(&start, &goal);
        Ok(Self { start, goal, metric: Metric::Unit, solvable })
    }

    /// The same puzzle, where moves cost what `metric` says.
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// What moves cost.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The cost of `moves` from the start, unless one of them takes the blank off the board.
    pub fn cost(&self, moves: &[Move]) -> Option<f64> {
        let (mut tiles, mut blank) = (self.start.tiles().to_vec(), self.start.blank());
        let mut times_moved = vec![0; tiles.len()];
        for &direction in moves {
            let cell = self.shape().neighbour(blank, direction)?;
            times_moved[usize::from(tiles[cell])] += 1;
            tiles.swap(blank, cell);
            blank = cell;
        }
        Some(self.metric.total(&times_moved))
    }

    /// The board to solve.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The shape of both boards.
    pub fn shape(&self) -> Shape {
        self.start.shape()
    }

    /// The puzzle of turning the goal into the start.
    #[must_use]
    pub fn reversed(&self) -> Self {
        Self { start: self.goal.clone(), goal: self.start.clone(), ..*self }
    }

    /// Whether any path leads from the start to the goal. This takes no search.
    pub fn is_solvable(&self) -> bool {
        self.solvable
    }

    /// How many steps the tiles are from their goal cells, all together. No path is shorter.
    #[doc(hidden)]
    pub fn manhattan_distance(&self) -> u32 {
        self.steps_from_home().iter().sum::<u64>() as u32
    }

    /// What those steps cost. No path is cheaper.
    #[doc(hidden)]
    pub fn manhattan_cost(&self) -> f64 {
        self.metric.total(&self.steps_from_home())
    }

    /// By tile. The blank is no tile, and has 0.
    fn steps_from_home(&self) -> Vec<u64> {
        let trips = self.start.cells_by_tile().into_iter().zip(self.goal.cells_by_tile()).skip(1);
        [0].into_iter()
            .chain(trips.map(|(from, to)| self.shape().distance(from, to) as u64))
            .collect()
    }

    /// Plays `moves` from the start on plain tiles, sharing no code with any search.
    ///
    /// # Errors
    /// If a move is illegal or the path ends anywhere but at the goal.
    pub fn replay(&self, moves: &[Move]) -> Result<(), ReplayError> {
        let end = self.start.after(moves).map_err(|index| ReplayError::OffTheBoard {
            position: index + 1,
            direction: moves[index],
        })?;
        if end == self.goal { Ok(()) } else { Err(ReplayError::WrongEnd(end)) }
    }
}

/// Each move is one swap and takes the blank one step, so the two parities must agree. That is
/// also enough (Johnson and Story, 1879), except on a line, where tiles keep their order.
fn can_reach(start: &Board, goal: &Board) -> bool {
    if start.shape().is_line() {
        let is_tile = |tile: &&u8| **tile != 0;
        return start.tiles().iter().filter(is_tile).eq(goal.tiles().iter().filter(is_tile));
    }
    swaps_between(start, goal) % 2 == start.shape().distance(start.blank(), goal.blank()) % 2
}

fn swaps_between(start: &Board, goal: &Board) -> usize {
    let mut wanted_instead = [0; MAX_CELLS];
    for (&tile, &wanted) in start.tiles().iter().zip(goal.tiles()) {
        wanted_instead[usize::from(tile)] = wanted;
    }
    let mut swaps = 0;
    for tile in 0..start.shape().cells() {
        while usize::from(wanted_instead[tile]) != tile {
            let other = usize::from(wanted_instead[tile]);
            wanted_instead.swap(tile, other);
            swaps += 1;
        }
    }
    swaps
}
