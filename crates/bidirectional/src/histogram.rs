//! How many there are of each cost, and so the least of them.

use slidebench_core::{Budget, Stop};
use slidebench_search::Cost;
use slidebench_search::parts::memory;

/// Where costs are fine fractions, the cheapest move spans at least so many bins.
const BINS_A_MOVE: Cost = 32;
/// All greater costs share this bin.
const LAST_BIN: Cost = 1 << 20;

/// Costs with repeats. Where a move costs a small whole number, each cost has a bin of its own.
pub(crate) struct Histogram<'a> {
    counts: Vec<u32>,
    /// The first bin that is not empty, if any.
    first: usize,
    /// The low bits of a cost, which do not choose its bin.
    shift: u32,
    budget: &'a Budget,
}

impl<'a> Histogram<'a> {
    pub(crate) fn new(least_move_cost: Cost, budget: &'a Budget) -> Self {
        let shift = (least_move_cost / BINS_A_MOVE).max(1).ilog2();
        Self { counts: Vec::new(), first: 0, shift, budget }
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, cost: Cost) -> Result<(), Stop> {
        let bin = self.bin(cost);
        while self.counts.len() <= bin {
            memory::push(&mut self.counts, 0, self.budget)?;
        }
        self.counts[bin] += 1;
        self.first = self.first.min(bin);
        Ok(())
    }

    /// Removes one copy of `cost`, which must be there.
    #[inline(always)]
    pub(crate) fn remove(&mut self, cost: Cost) {
        let bin = self.bin(cost);
        self.counts[bin] -= 1;
    }

    /// The least cost, rounded down to the start of its bin. There must be one.
    #[inline(always)]
    pub(crate) fn least(&mut self) -> Cost {
        while self.counts.get(self.first) == Some(&0) {
            self.first += 1;
        }
        (self.first as Cost) << self.shift
    }

    #[inline(always)]
    fn bin(&self, cost: Cost) -> usize {
        (cost >> self.shift).min(LAST_BIN) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leasts(least_move_cost: Cost, mut costs: Vec<Cost>) -> Vec<Cost> {
        let budget = Budget::unlimited();
        let mut histogram = Histogram::new(least_move_cost, &budget);
        costs.iter().for_each(|&cost| histogram.insert(cost).unwrap());
        costs.drain(..2).for_each(|cost| histogram.remove(cost));
        costs.sort_unstable();
        let take = |cost| (histogram.least(), histogram.remove(cost)).0;
        costs.into_iter().map(take).collect()
    }

    #[test]
    fn the_least_of_whole_costs_is_exact() {
        assert_eq!(leasts(1, vec![5000, 7, 1024, 7, 0, 5000]), [0, 7, 1024, 5000]);
    }

    #[test]
    fn the_least_of_fine_or_huge_costs_is_rounded_down() {
        let costs = vec![0, 24_024, 24_024, 360_360, 1 << 60];
        assert_eq!(leasts(24_024, costs), [23_552, 359_936, LAST_BIN << 9]);
    }
}
