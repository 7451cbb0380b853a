//! A priority queue for keys that mostly rise, as f does.
//!
//! This is a radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, 1990). A key goes into a bin by the
//! first digit in which it differs from the keys now leaving, with no comparison. A bin is looked at
//! only when its turn comes. Keys that come too late for a bin go to a [`PriorityQueue`].

use crate::PriorityQueue;
use crate::parts::{Pile, memory};
use slidebench_core::{Budget, Stop};

const DIGIT_BITS: u32 = 6;
const BINS: usize = 1 << DIGIT_BITS;
const LEVELS: usize = u128::BITS.div_ceil(DIGIT_BITS) as usize;
/// A bin with so few items is not worth spreading over others.
const SHORT: usize = 12;
const ITEMS_BETWEEN_CHECKS: usize = 4096;

/// A key whose order begins with that of a number.
pub(super) trait Radix: Ord + Copy {
    /// A number that never falls as the key rises.
    fn radix(self) -> u128;
}

/// Items by key: the least key first, and among equal keys the last one in.
pub(super) struct RadixQueue<'a, Key, Item> {
    /// The items whose radix is within the horizon. It is empty only if the whole queue is.
    near: PriorityQueue<'a, Key, Item>,
    horizon: u128,
    /// The others, by the highest digit in which they differ from the horizon, and then its value.
    /// A level has no bins until it needs one.
    levels: [Vec<Pile<(Key, Item)>>; LEVELS],
    /// A bit for each bin that has items, and one for each level that has such a bin.
    used_bins: [u64; LEVELS],
    used_levels: u32,
    /// How many more items get no bin in any case, so that a small search allocates none.
    first_few: u8,
    budget: &'a Budget,
}

impl<'a, Key: Radix, Item: Copy> RadixQueue<'a, Key, Item> {
    /// An empty queue.
    pub(super) fn new(budget: &'a Budget) -> Self {
        let (near, levels) = (PriorityQueue::new(budget), Default::default());
        let (used_bins, used_levels) = ([0; LEVELS], 0);
        Self { near, horizon: 0, levels, used_bins, used_levels, first_few: 100, budget }
    }

    /// The key and the item that would leave next.
    #[inline]
    pub(super) fn peek(&self) -> Option<&(Key, Item)> {
        self.near.peek()
    }

    /// Adds `item`.
    ///
    /// # Errors
    /// If memory runs out.
    #[inline(always)]
    pub(super) fn push(&mut self, key: Key, item: Item) -> Result<(), Stop> {
        if self.near.peek().is_none() {
            self.horizon = key.radix();
        } else if self.first_few > 0 {
            (self.horizon, self.first_few) = (self.horizon.max(key.radix()), self.first_few - 1);
        }
        self.place((key, item))
    }

    /// Takes the next key and item.
    ///
    /// # Errors
    /// If memory or time runs out.
    #[inline]
    pub(super) fn pop(&mut self) -> Result<Option<(Key, Item)>, Stop> {
        let next = self.near.pop()?;
        if self.near.peek().is_none() && self.used_levels != 0 {
            self.open_first_bin()?;
        }
        Ok(next)
    }

    #[inline(always)]
    fn place(&mut self, (key, item): (Key, Item)) -> Result<(), Stop> {
        if key.radix() <= self.horizon {
            return self.near.push(key, item);
        }
        let level = (key.radix() ^ self.horizon).ilog2() / DIGIT_BITS;
        let bin = (key.radix() >> (level * DIGIT_BITS)) as usize % BINS;
        self.used_levels |= 1 << level;
        self.used_bins[level as usize] |= 1 << bin;
        let bins = &mut self.levels[level as usize];
        if bins.is_empty() {
            *bins = empty_bins(self.budget)?;
        }
        bins[bin].push((key, item), self.budget)
    }

    /// Moves the horizon into the first bin, and places that bin's items anew.
    #[inline(never)]
    fn open_first_bin(&mut self) -> Result<(), Stop> {
        let level = self.used_levels.trailing_zeros() as usize;
        let bin = self.used_bins[level].trailing_zeros() as usize;
        self.used_bins[level] ^= 1 << bin;
        self.used_levels ^= u32::from(self.used_bins[level] == 0) << level;
        let mut items = std::mem::take(&mut self.levels[level][bin]);
        let radixes = items.batches(usize::MAX).flatten().map(|(key, _)| key.radix());
        let horizon = if items.len() <= SHORT { radixes.max() } else { radixes.min() };
        self.horizon = horizon.unwrap_or(self.horizon);
        for batch in items.batches(ITEMS_BETWEEN_CHECKS) {
            if batch.len() == ITEMS_BETWEEN_CHECKS {
                self.budget.check_time()?;
            }
            batch.iter().try_for_each(|&entry| self.place(entry))?;
        }
        items.clear();
        self.levels[level][bin] = items;
        Ok(())
    }
}

#[cold]
fn empty_bins<Entry>(budget: &Budget) -> Result<Vec<Pile<Entry>>, Stop> {
    let mut bins = memory::with_capacity(BINS, budget)?;
    bins.resize_with(BINS, Pile::default);
    Ok(bins)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    impl Radix for u128 {
        fn radix(self) -> u128 {
            self
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(60) })]

        #[test]
        fn it_gives_what_a_priority_queue_does(
            keys_or_pops in prop::collection::vec(prop::option::weighted(0.65, any::<u128>()), 0..4000),
            distinct_keys in prop::sample::select(vec![1, 3, 40, 700, 100_000]),
            drift in 0_u128..3,
            shift in 0..108,
        ) {
            let budget = Budget::unlimited();
            let (mut queue, mut plain) = (RadixQueue::new(&budget), PriorityQueue::new(&budget));
            for (age, &operation) in (0..).zip(keys_or_pops.iter().chain(&[None; 4000])) {
                match operation.map(|key| (key % distinct_keys + drift * age / 16) << shift) {
                    Some(key) => queue.push(key, age).and(plain.push(key, age)).unwrap(),
                    None => assert_eq!(queue.pop(), plain.pop()),
                }
                assert_eq!(queue.peek(), plain.peek());
            }
        }
    }
}
