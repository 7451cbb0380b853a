//! A priority queue that sorts only what is about to leave.
//!
//! This is a quickheap (Navarro and Paredes, 2010): quicksort, put off for as long as possible.
//! Unlike a binary heap it reads and writes memory in order, and most of what a search pushes is
//! never popped, and so never sorted.

use crate::parts::memory;
use slidebench_core::{Budget, Stop};

/// A stretch this short is sorted outright.
const SHORT: usize = 24;

/// Items by key: the least key first, and among equal keys the last one in.
#[derive(Debug)]
pub struct PriorityQueue<'a, Key, Item> {
    /// The next items to leave, sorted with the very next at the end. It is empty only if the
    /// whole queue is.
    front: Vec<(Key, Item)>,
    /// The other items, in unsorted stretches. The stretch that leaves last comes first.
    stretches: Vec<Vec<(Key, Item)>>,
    /// For each stretch, a key that is at most all of its keys, and at least all that leave sooner.
    floors: Vec<Key>,
    budget: &'a Budget,
}

impl<'a, Key: Ord + Copy, Item: Copy> PriorityQueue<'a, Key, Item> {
    /// An empty queue.
    pub fn new(budget: &'a Budget) -> Self {
        Self { front: Vec::new(), stretches: Vec::new(), floors: Vec::new(), budget }
    }

    /// The key and the item that would leave next.
    #[inline]
    pub fn peek(&self) -> Option<&(Key, Item)> {
        self.front.last()
    }

    /// Adds `item`.
    ///
    /// # Errors
    /// If memory runs out.
    #[inline]
    pub fn push(&mut self, key: Key, item: Item) -> Result<(), Stop> {
        if self.peek().is_none_or(|(least, _)| key <= *least) {
            memory::push(&mut self.front, (key, item), self.budget)
        } else {
            self.push_behind(key, item)
        }
    }

    /// Takes the next key and item.
    ///
    /// # Errors
    /// If memory or time runs out.
    #[inline]
    pub fn pop(&mut self) -> Result<Option<(Key, Item)>, Stop> {
        let next = self.front.pop();
        if self.front.is_empty() {
            self.refill_front()?;
        }
        Ok(next)
    }

    fn push_behind(&mut self, key: Key, item: Item) -> Result<(), Stop> {
        if self.floors.last().is_some_and(|floor| key > *floor) {
            let stretch = self.floors.partition_point(|floor| key <= *floor);
            return memory::push(&mut self.stretches[stretch], (key, item), self.budget);
        }
        memory::push(&mut self.front, (key, item), self.budget)?;
        if settle_last(&mut self.front) > 2 * SHORT { self.shorten_front() } else { Ok(()) }
    }

    /// Makes a stretch of all but the next few items, so that inserting stays quick.
    #[cold]
    fn shorten_front(&mut self) -> Result<(), Stop> {
        let next = self.front.split_off(self.front.len() - SHORT);
        memory::push(&mut self.floors, self.front[self.front.len() - 1].0, self.budget)?;
        memory::push(&mut self.stretches, std::mem::replace(&mut self.front, next), self.budget)
    }

    /// Splits the nearest stretch until it is short, and sorts that into the front.
    #[inline(never)]
    fn refill_front(&mut self) -> Result<(), Stop> {
        while let Some(mut stretch) = self.stretches.pop() {
            let Some(floor) = self.floors.pop() else { break };
            if stretch.len() <= SHORT {
                (1..stretch.len()).for_each(|last| _ = settle_last(&mut stretch[..=last]));
                self.front = stretch;
            } else {
                self.split(stretch, floor)?;
            }
            if !self.front.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn split(&mut self, mut stretch: Vec<(Key, Item)>, floor: Key) -> Result<(), Stop> {
        let [one, two, three] = [1, 3, 5].map(|sixths| stretch[stretch.len() * sixths / 6].0);
        let pivot = one.min(two).max(one.max(two).min(three));
        let sooner = take_those(&mut stretch, |key| key < pivot, self.budget)?;
        if sooner.is_empty() {
            // The pivot is the least key, so its items need no sorting.
            self.front = take_those(&mut stretch, |key| key == pivot, self.budget)?;
        }
        for (floor, stretch) in [(pivot, stretch), (floor, sooner)] {
            if !stretch.is_empty() {
                memory::push(&mut self.floors, floor, self.budget)?;
                memory::push(&mut self.stretches, stretch, self.budget)?;
            }
        }
        Ok(())
    }
}

/// One step of insertion sort: moves the last item back past those that leave sooner, and returns
/// how many they are. It stays after those with the same key, and so leaves before them.
#[inline]
fn settle_last<Key: Ord + Copy, Item: Copy>(items: &mut [(Key, Item)]) -> usize {
    let last = items.len() - 1;
    let (entry, mut place) = (items[last], last);
    while place > 0 && items[place - 1].0 < entry.0 {
        items[place] = items[place - 1];
        place -= 1;
    }
    items[place] = entry;
    last - place
}

/// Takes the wanted items out of `stretch`. Both halves keep their order.
fn take_those<Key: Copy, Item: Copy>(
    stretch: &mut Vec<(Key, Item)>,
    is_wanted: impl Fn(Key) -> bool,
    budget: &Budget,
) -> Result<Vec<(Key, Item)>, Stop> {
    let count = stretch.iter().filter(|(key, _)| is_wanted(*key)).count();
    let mut taken = memory::filled(stretch[0], count + 1, budget)?;
    let mut kept = 0;
    // Each item is written to both sides, since a branch on its key could not be predicted.
    for index in 0..stretch.len() {
        let entry = stretch[index];
        (taken[index - kept], stretch[kept]) = (entry, entry);
        kept += usize::from(!is_wanted(entry.0));
    }
    stretch.truncate(kept);
    taken.truncate(count);
    Ok(taken)
}
