//! A queue, a stack or a list.

use crate::parts::memory;
use slidebench_core::{Budget, Stop};
use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

/// Items in the order in which they were pushed, to be taken from either end.
#[derive(Debug)]
pub struct Deque<'a, Item> {
    items: VecDeque<Item>,
    budget: &'a Budget,
}

impl<'a, Item> Deque<'a, Item> {
    /// An empty deque, which has allocated nothing yet.
    pub fn new(budget: &'a Budget) -> Self {
        Self { items: VecDeque::new(), budget }
    }

    /// The number of items.
    #[inline]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Adds `item` as the newest.
    ///
    /// # Errors
    /// If memory runs out.
    #[inline]
    pub fn push(&mut self, item: Item) -> Result<(), Stop> {
        if self.items.len() == self.items.capacity() {
            let more = memory::growth::<Item>(self.items.len(), self.budget)?;
            self.items.try_reserve_exact(more).map_err(|_| Stop::MemoryLimit)?;
        }
        self.items.push_back(item);
        Ok(())
    }

    /// Takes the oldest item, as from a queue.
    #[inline]
    pub fn pop_oldest(&mut self) -> Option<Item> {
        self.items.pop_front()
    }

    /// Takes the newest item, as from a stack.
    #[inline]
    pub fn pop_newest(&mut self) -> Option<Item> {
        self.items.pop_back()
    }

    /// All items, the oldest first.
    pub fn as_slice(&mut self) -> &[Item] {
        self.items.make_contiguous()
    }

    /// Drops all items, and keeps their room.
    pub fn clear(&mut self) {
        self.items.clear();
    }
}

impl<Item> Index<usize> for Deque<'_, Item> {
    type Output = Item;

    #[inline]
    fn index(&self, index: usize) -> &Item {
        &self.items[index]
    }
}

impl<Item> IndexMut<usize> for Deque<'_, Item> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut Item {
        &mut self.items[index]
    }
}
