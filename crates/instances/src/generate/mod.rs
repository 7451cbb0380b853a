//! New boards from a seed.
//!
//! Near the goal, and throughout a small puzzle, [`Layers`] lists every board of a depth, and we
//! draw from the list. Beyond that, a [`Climber`] walks outward and asks for true distances.

mod climber;
mod error;
mod layers;
mod random;

use crate::limits::{MAX_BOARDS, MAX_INPUT_BYTES};
use crate::{Corpus, Goal, Instance};
pub use climber::Distance;
use climber::{Climber, puzzle};
pub use error::GenerateError;
pub(crate) use layers::Layers;
use random::Random;
use slidebench_core::{Board, Puzzle};
use std::collections::BTreeSet;

/// Listing ends with the first layer that has more tiles than this, over all its boards. Every
/// layer of a puzzle with 10 cells is smaller. Another value would give a seed other boards.
const MOST_LISTED_TILES: usize = 2_000_000;

/// How many boards are wanted at each depth.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// The number of different boards.
    pub count: usize,
    /// Whether fewer will do, where a depth has too few.
    pub is_at_most: bool,
}

/// Makes boards that can reach one goal. The same seed gives the same boards on every machine.
#[derive(Clone, Debug)]
pub struct Generator {
    goal: Board,
    seed: u64,
}

impl Generator {
    /// A generator of boards for `goal`.
    pub fn new(goal: Board, seed: u64) -> Self {
        Self { goal, seed }
    }

    /// `count` independent draws, uniform over the solvable boards.
    ///
    /// # Errors
    /// If `count` is more than a corpus holds.
    pub fn uniform(&self, count: usize) -> Result<Corpus, GenerateError> {
        self.check_total(count)?;
        // The streams of small numbers belong to the depths.
        let mut random = Random::new(self.seed, u64::MAX);
        let draw = |position| Instance::numbered(position, self.draw(&mut random), None);
        Ok(Corpus::new("generated", (1..=count).map(draw).collect()))
    }

    /// Refuses a corpus whose file would be too large to read back.
    fn check_total(&self, boards: usize) -> Result<(), GenerateError> {
        let longest_row =
            format!("{MAX_BOARDS},{},{},{}\n", self.goal, Goal::of(&self.goal), u16::MAX);
        let most = MAX_BOARDS.min(MAX_INPUT_BYTES as usize / longest_row.len());
        if boards > most { Err(GenerateError::TooMany(most)) } else { Ok(()) }
    }

    fn draw(&self, random: &mut Random) -> Puzzle {
        let shape = self.goal.shape();
        let mut tiles = self.goal.tiles().to_vec();
        loop {
            if shape.is_line() {
                tiles.retain(|&tile| tile != 0);
                tiles.insert(random.below(shape.cells()), 0);
            } else {
                random.shuffle_front(&mut tiles, shape.cells());
            }
            let start = Board::new(shape, &*tiles).expect("these are the goal's tiles");
            let puzzle = puzzle(start, &self.goal);
            if puzzle.is_solvable() {
                return puzzle;
            }
        }
    }

    /// A `quota` of different boards at each of `depths`. A depth's boards depend neither on the
    /// other depths nor on how `distance` finds its answers. `progress` hears of each board.
    ///
    /// # Errors
    /// If a depth has too few boards or cannot be reached, or if no depth has any.
    pub fn at_depths(
        &self,
        depths: &BTreeSet<u32>,
        quota: Quota,
        distance: &mut Distance<'_>,
        progress: &dyn Fn(),
    ) -> Result<Corpus, GenerateError> {
        let needed = if quota.is_at_most { depths.first() } else { depths.last() };
        let check_reach = |deepest| match needed {
            Some(&depth) if depth > deepest => Err(GenerateError::TooDeep { depth, deepest }),
            _ => Ok(()),
        };
        let deepest = climber::deepest(&self.goal).unwrap_or(u32::MAX);
        check_reach(deepest)?;
        if !quota.is_at_most {
            self.check_total(depths.len().saturating_mul(quota.count))?;
        }
        let mut layers = Some(Layers::around(&self.goal));
        let mut instances = Vec::new();
        for depth in 0..=depths.last().map_or(0, |&last| last.min(deepest)) {
            let layer = match layers.as_mut().map(Layers::next) {
                Some(None) => {
                    check_reach(depth - 1)?;
                    break;
                }
                listed => listed.flatten(),
            };
            let listed_tiles = layer.as_ref().map_or(0, Vec::len) * self.goal.shape().cells();
            layers = layers.filter(|_| listed_tiles <= MOST_LISTED_TILES);
            if depths.contains(&depth) {
                self.add_depth(depth, layer, quota, distance, &mut instances, progress)?;
            }
        }
        Ok(Corpus::new("generated", instances))
    }

    /// Draws from the `layer` of all boards at `depth`, or climbs there if it is not listed.
    fn add_depth(
        &self,
        depth: u32,
        layer: Option<Vec<Board>>,
        Quota { count, is_at_most }: Quota,
        distance: &mut Distance<'_>,
        instances: &mut Vec<Instance>,
        progress: &dyn Fn(),
    ) -> Result<(), GenerateError> {
        let available = layer.as_ref().map_or(count, Vec::len).min(count);
        if available < count && !is_at_most {
            return Err(GenerateError::TooFew { depth, available, count });
        }
        self.check_total(instances.len() + available)?;
        let mut random = Random::new(self.seed, depth.into());
        let mut add = |start| {
            let puzzle = puzzle(start, &self.goal);
            instances.push(Instance::numbered(instances.len() + 1, puzzle, Some(depth)));
            progress();
        };
        if let Some(mut layer) = layer {
            random.shuffle_front(&mut layer, available);
            layer.into_iter().take(available).for_each(add);
            return Ok(());
        }
        match (Climber { goal: &self.goal, depth, random, distance }).find(count, &mut add) {
            Err(GenerateError::GaveUp { .. }) if is_at_most && !instances.is_empty() => Ok(()),
            result => result,
        }
    }
}
