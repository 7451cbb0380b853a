//! A large array on huge pages.
#![allow(unsafe_code)]

use super::memory::{HUGE_PAGE, advise_huge_pages};
use slidebench_core::{Budget, Stop};
use std::alloc::{self, Layout};
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};
use std::{ptr::NonNull, slice};

/// A fixed number of items that begin at a huge page, if they fill one. A vector begins anywhere,
/// which leaves much of a table of a few megabytes on small pages.
///
/// Proof for every `unsafe` here: `first` is an allocation of `layout` that only this slab owns,
/// and [`filled`](Self::filled) hands a slab out only once all its `length` items are written.
pub(super) struct Slab<Item> {
    first: NonNull<Item>,
    length: usize,
    layout: Layout,
}

impl<Item: Copy> Slab<Item> {
    /// `length` copies of `item`. Gigabytes take a while, so it watches the clock.
    #[inline(always)]
    pub(super) fn filled(item: Item, length: usize, budget: &Budget) -> Result<Self, Stop> {
        let bytes = length.saturating_mul(size_of::<Item>()).max(1);
        budget.check_memory(bytes)?;
        let alignment = if bytes >= HUGE_PAGE { HUGE_PAGE } else { align_of::<Item>() };
        let layout = Layout::from_size_align(bytes, alignment).map_err(|_| Stop::MemoryLimit)?;
        // SAFETY: the layout's size is not zero.
        let first = NonNull::new(unsafe { alloc::alloc(layout) }).ok_or(Stop::MemoryLimit)?;
        let slab = Self { first: first.cast(), length, layout };
        // SAFETY: the allocation has room for `length` items, and this type needs none written.
        let room: &mut [MaybeUninit<Item>] =
            unsafe { slice::from_raw_parts_mut(first.as_ptr().cast(), length) };
        advise_huge_pages(room);
        for (index, stretch) in room.chunks_mut(2 * HUGE_PAGE / size_of::<Item>()).enumerate() {
            if index > 0 {
                budget.check_time()?;
            }
            stretch.fill(MaybeUninit::new(item));
        }
        Ok(slab)
    }
}

impl<Item> Deref for Slab<Item> {
    type Target = [Item];

    #[inline(always)]
    fn deref(&self) -> &[Item] {
        // SAFETY: see the type's proof.
        unsafe { slice::from_raw_parts(self.first.as_ptr(), self.length) }
    }
}

impl<Item> DerefMut for Slab<Item> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Item] {
        // SAFETY: see the type's proof.
        unsafe { slice::from_raw_parts_mut(self.first.as_ptr(), self.length) }
    }
}

impl<Item> Drop for Slab<Item> {
    fn drop(&mut self) {
        // SAFETY: see the type's proof. The items are `Copy`, so none needs dropping.
        unsafe { alloc::dealloc(self.first.as_ptr().cast(), self.layout) }
    }
}
