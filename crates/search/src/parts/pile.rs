//! A stack that grows without moving.

use super::memory;
use slidebench_core::{Budget, Stop};
use std::mem;

/// A stack in chunks. A vector that doubles is copied and may stand half empty; this adds a chunk
/// of a quarter of its size, once the budget agrees.
#[derive(Debug)]
pub struct Pile<Item> {
    top: Vec<Item>,
    below: Vec<Vec<Item>>,
    count_below: usize,
}

impl<Item> Default for Pile<Item> {
    fn default() -> Self {
        Self { top: Vec::new(), below: Vec::new(), count_below: 0 }
    }
}

impl<Item: Copy> Pile<Item> {
    /// The number of items.
    #[inline]
    pub fn len(&self) -> usize {
        self.count_below + self.top.len()
    }

    /// Whether there are no items.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Puts `item` on top.
    ///
    /// # Errors
    /// If memory runs out.
    #[inline]
    pub fn push(&mut self, item: Item, budget: &Budget) -> Result<(), Stop> {
        self.push_if(true, item, budget)
    }

    /// Puts `item` on top if it is `wanted`, with no branch on that for the processor to guess.
    ///
    /// # Errors
    /// If memory runs out.
    #[inline]
    pub fn push_if(&mut self, wanted: bool, item: Item, budget: &Budget) -> Result<(), Stop> {
        if self.top.len() == self.top.capacity() {
            self.add_chunk(budget)?;
        }
        let length = self.top.len() + usize::from(wanted);
        self.top.push(item);
        self.top.truncate(length);
        Ok(())
    }

    /// Puts all `items` on top, the last one topmost.
    ///
    /// # Errors
    /// If memory runs out.
    #[inline]
    pub fn extend(&mut self, mut items: &[Item], budget: &Budget) -> Result<(), Stop> {
        while !items.is_empty() {
            if self.top.len() == self.top.capacity() {
                self.add_chunk(budget)?;
            }
            let fitting;
            (fitting, items) =
                items.split_at(items.len().min(self.top.capacity() - self.top.len()));
            self.top.extend_from_slice(fitting);
        }
        Ok(())
    }

    /// Takes at most `count` items from the top, and at least one if there is one. The topmost
    /// comes last.
    #[inline]
    pub fn take_up_to(&mut self, count: usize) -> impl ExactSizeIterator<Item = Item> {
        if self.top.is_empty()
            && let Some(chunk) = self.below.pop()
        {
            self.count_below -= chunk.len();
            self.top = chunk;
        }
        self.top.drain(self.top.len().saturating_sub(count)..)
    }

    /// All items from the bottom up, in slices of at most `size`.
    pub fn batches(&self, size: usize) -> impl Iterator<Item = &[Item]> {
        self.below.iter().chain([&self.top]).flat_map(move |chunk| chunk.chunks(size))
    }

    /// Drops all items. It keeps their room only if that is little.
    pub fn clear(&mut self) {
        if self.below.is_empty() { self.top.clear() } else { *self = Self::default() }
    }

    #[cold]
    fn add_chunk(&mut self, budget: &Budget) -> Result<(), Stop> {
        let least = (1024 / size_of::<Item>()).max(4);
        let chunk = memory::with_capacity(least.max(self.len() / 4), budget)?;
        let full = mem::replace(&mut self.top, chunk);
        if !full.is_empty() {
            self.count_below += full.len();
            self.below.push(full);
        }
        Ok(())
    }
}
