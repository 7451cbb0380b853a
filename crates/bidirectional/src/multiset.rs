//! Costs with repeats, and the least of them.

use slidebench_core::{Budget, Stop};
use slidebench_search::{Cost, PriorityQueue};

/// Costs below this are counted in an array, which at unit cost is all of them.
const SMALL: usize = 1024;

pub(crate) struct Multiset<'a> {
    small: [u32; SMALL],
    /// The first place in `small` that is not 0, or its length.
    least_small: usize,
    large: PriorityQueue<'a, Cost, ()>,
    /// Those of `large` that are to be dropped once they are the least.
    removed: PriorityQueue<'a, Cost, ()>,
}

impl<'a> Multiset<'a> {
    pub(crate) fn new(budget: &'a Budget) -> Self {
        let [large, removed] = [budget; 2].map(PriorityQueue::new);
        Self { small: [0; SMALL], least_small: SMALL, large, removed }
    }

    #[inline]
    pub(crate) fn insert(&mut self, cost: Cost) -> Result<(), Stop> {
        if cost >= SMALL as Cost {
            return self.large.push(cost, ());
        }
        self.small[cost as usize] += 1;
        self.least_small = self.least_small.min(cost as usize);
        Ok(())
    }

    /// Removes one copy of `cost`, which must be there.
    #[inline]
    pub(crate) fn remove(&mut self, cost: Cost) -> Result<(), Stop> {
        if cost >= SMALL as Cost {
            return self.remove_large(cost);
        }
        self.small[cost as usize] -= 1;
        while self.small.get(self.least_small) == Some(&0) {
            self.least_small += 1;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn least(&self) -> Option<Cost> {
        if self.least_small < SMALL {
            return Some(self.least_small as Cost);
        }
        self.large.peek().map(|&(cost, ())| cost)
    }

    fn remove_large(&mut self, cost: Cost) -> Result<(), Stop> {
        self.removed.push(cost, ())?;
        while self.removed.peek().is_some() && self.removed.peek() == self.large.peek() {
            self.removed.pop()?;
            self.large.pop()?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_least_is_that_of_a_sorted_list() {
        let mut costs = vec![5000, 7, 1024, 7, 0, 1023, 5000, 1 << 40];
        let budget = slidebench_core::Budget::unlimited();
        let mut set = super::Multiset::new(&budget);
        costs.iter().for_each(|&cost| set.insert(cost).unwrap());
        for cost in costs.drain(..3) {
            set.remove(cost).unwrap();
        }
        costs.sort_unstable();
        for cost in costs {
            assert_eq!(set.least(), Some(cost));
            set.remove(cost).unwrap();
        }
        assert_eq!(set.least(), None);
    }
}
