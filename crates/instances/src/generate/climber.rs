//! Finds boards at a depth that is too large to list.
//!
//! A walk of n moves adds at most n to the distance. So a climb that never walks further than it
//! has left to go cannot overshoot. It sees distances alone, never a solver's path.

use super::error::GenerateError;
use super::random::Random;
use rustc_hash::FxHashSet;
use slidebench_core::{Board, Puzzle};

/// The length of a shortest path for a solvable puzzle, or why it could not be found.
pub type Distance<'a> = dyn FnMut(&Puzzle) -> Result<u32, String> + 'a;

/// A climb is abandoned after this many walks in a row that gain nothing.
const MOST_IDLE_WALKS: usize = 100;
/// A depth is abandoned after this many climbs in a row that find no new board.
const MOST_FAILED_CLIMBS: usize = 100;

/// The short side, the long side and the greatest depth, when the blank's goal is a corner:
/// from a census of 3x4, and from Korf and Schultze (2005) for 4x4.
const KNOWN_DEPTHS: [(usize, usize, u32); 2] = [(3, 4, 53), (4, 4, 80)];

/// The depth beyond which there are no boards, where that is known.
pub(super) fn deepest(goal: &Board) -> Option<u32> {
    let (rows, columns) = (goal.shape().rows(), goal.shape().columns());
    let sides = (rows.min(columns), rows.max(columns));
    let (row, column) = goal.shape().position(goal.blank());
    let to_corner = (row.min(rows - 1 - row) + column.min(columns - 1 - column)) as u32;
    let known = KNOWN_DEPTHS.into_iter().find(|&(short, long, _)| (short, long) == sides);
    known.map(|(.., from_corner)| from_corner + to_corner)
}

pub(super) fn puzzle(start: Board, goal: &Board) -> Puzzle {
    Puzzle::new(start, goal.clone()).expect("a start made from the goal has its shape")
}

pub(super) struct Climber<'a, 'distance> {
    pub(super) goal: &'a Board,
    pub(super) depth: u32,
    pub(super) random: Random,
    pub(super) distance: &'a mut Distance<'distance>,
}

impl Climber<'_, '_> {
    /// Hands `count` different boards to `add`.
    pub(super) fn find(
        mut self,
        count: usize,
        add: &mut dyn FnMut(Board),
    ) -> Result<(), GenerateError> {
        let mut found = FxHashSet::default();
        let mut failures = 0;
        while found.len() < count {
            if failures == MOST_FAILED_CLIMBS {
                return Err(GenerateError::GaveUp { depth: self.depth, found: found.len(), count });
            }
            failures += 1;
            if let Some(board) = self.climb()?.filter(|board| found.insert(board.clone())) {
                add(board);
                failures = 0;
            }
        }
        Ok(())
    }

    fn climb(&mut self) -> Result<Option<Board>, GenerateError> {
        let (mut board, mut reached) = (self.goal.clone(), 0);
        let mut idle_walks = 0;
        while reached < self.depth && idle_walks < MOST_IDLE_WALKS {
            // Among deep boards, long walks lead back towards the goal and short ones may not.
            let left = self.depth - reached;
            let steps = match idle_walks {
                0 => left,
                _ => 1 + self.random.below(left as usize) as u32,
            };
            let candidate = self.random.walk(&board, steps);
            let distance = (self.distance)(&puzzle(candidate.clone(), self.goal))
                .map_err(|reason| GenerateError::NoDistance { depth: self.depth, reason })?;
            idle_walks = if distance > reached { 0 } else { idle_walks + 1 };
            if distance >= reached {
                (board, reached) = (candidate, distance);
            }
        }
        Ok((reached == self.depth).then_some(board))
    }
}
