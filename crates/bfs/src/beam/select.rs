//! The best children of a layer, found without sorting them.

use super::{Brood, NO_CHILD, Score};
use slidebench_core::{Budget, Move, Stop};
use slidebench_search::parts::memory;

/// The ranges that scores are counted in. The counts stay in the first level of the cache.
const MOST_RANGES: usize = 2048;

/// One child of a layer: its parent's place there, and its move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pick(u32);

impl Pick {
    pub(super) fn new(parent: usize, direction: usize) -> Self {
        Self((4 * parent + direction) as u32)
    }

    /// The place of the parent in its layer.
    #[inline]
    pub fn parent(self) -> usize {
        self.0 as usize / 4
    }

    /// The move from the parent.
    #[inline]
    pub fn direction(self) -> Move {
        Move::ALL[self.0 as usize % 4]
    }

    /// This child's score, among the children of the parent's layer.
    #[inline]
    pub fn score(self, broods: &[Brood]) -> Score {
        broods[self.parent()].scores[self.direction() as usize]
    }

    #[inline]
    pub(super) fn fingerprint(self, broods: &[Brood]) -> u64 {
        broods[self.parent()].fingerprints[self.direction() as usize]
    }
}

/// The number of some children, and the span of their scores.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub(super) children: usize,
    pub(super) least: Score,
    greatest: Score,
}

impl Tally {
    pub(super) const NONE: Self = Self { children: 0, least: NO_CHILD, greatest: Score::MIN };

    pub(super) fn of(broods: &[Brood]) -> Self {
        let mut tally = Self::NONE;
        for &score in broods.iter().flat_map(|brood| &brood.scores) {
            tally.children += usize::from(score != NO_CHILD);
            tally.least = tally.least.min(score);
            // Adding 1 wraps `NO_CHILD` round to the least number.
            tally.greatest = tally.greatest.max(score.wrapping_add(1));
        }
        tally
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self {
            children: self.children + other.children,
            least: self.least.min(other.least),
            greatest: self.greatest.max(other.greatest),
        }
    }
}

/// Sets `picks` to the `width` children with the least scores, in the order of their generation.
/// Of equal ones, the first are taken.
///
/// A histogram shows the range of scores in which the cut falls, so only the few children in that
/// range are ever compared with each other.
pub(super) fn select(
    broods: &[Brood],
    tally: Tally,
    width: usize,
    picks: &mut Vec<Pick>,
    budget: &Budget,
) -> Result<(), Stop> {
    if tally.children <= width {
        return pick_up_to(NO_CHILD - 1, broods, tally.children, picks, budget);
    }
    let ranges = tally.children.next_power_of_two().min(MOST_RANGES);
    let span = tally.greatest.abs_diff(tally.least) as usize;
    let shift = span.div_ceil(ranges).next_power_of_two().ilog2();
    let mut counts = vec![0_u32; ranges + 1];
    for score in broods.iter().flat_map(|brood| brood.scores) {
        counts[((score.abs_diff(tally.least) >> shift) as usize).min(ranges)] += 1;
    }
    let (mut range, mut surely) = (0, 0);
    while surely + (counts[range] as usize) < width {
        surely += counts[range] as usize;
        range += 1;
    }
    let floor = tally.least.saturating_add_unsigned((range as u32) << shift);
    let ceiling = floor.saturating_add_unsigned((1 << shift) - 1).min(NO_CHILD - 1);
    pick_up_to(ceiling, broods, surely + counts[range] as usize, picks, budget)?;

    let mut doubtful = memory::with_capacity(counts[range] as usize, budget)?;
    let rank = |pick: Pick| (pick.score(broods), pick.0);
    doubtful.extend(picks.iter().map(|&pick| rank(pick)).filter(|rank| rank.0 >= floor));
    let last = *doubtful.select_nth_unstable(width - surely - 1).1;
    picks.retain(|&pick| rank(pick) <= last);
    Ok(())
}

/// Sets `picks` to the `count` children whose scores are within `ceiling`.
fn pick_up_to(
    ceiling: Score,
    broods: &[Brood],
    count: usize,
    picks: &mut Vec<Pick>,
    budget: &Budget,
) -> Result<(), Stop> {
    memory::refill(picks, count + 1, Pick::default(), budget)?;
    let mut taken = 0;
    // Every child is written, and most are overwritten: the processor could not guess a branch.
    for (parent, brood) in broods.iter().enumerate() {
        for (direction, &score) in brood.scores.iter().enumerate() {
            picks[taken] = Pick::new(parent, direction);
            taken += usize::from(score <= ceiling);
        }
    }
    picks.truncate(count);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_picks_are_those_of_a_stable_sort(
            scores in prop::collection::vec(prop::array::uniform4(
                prop_oneof![Just(NO_CHILD), -3..3, 0..100_000, Score::MIN..NO_CHILD]), 1..60),
            width in 1..150_usize,
        ) {
            let broods: Vec<_> = scores.iter().map(|&scores| Brood { scores, ..Brood::EMPTY }).collect();
            let (scores, mut picks) = (scores.as_flattened(), Vec::new());
            select(&broods, Tally::of(&broods), width, &mut picks, &Budget::unlimited()).unwrap();
            let mut sorted: Vec<_> = (0..scores.len()).filter(|&place| scores[place] != NO_CHILD).collect();
            sorted.sort_by_key(|&place| scores[place]);
            sorted.truncate(width);
            sorted.sort();
            assert_eq!(picks.iter().map(|pick| pick.0 as usize).collect::<Vec<_>>(), sorted);
        }
    }
}
