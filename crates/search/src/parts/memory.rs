//! Large allocations, and hints to the processor and the kernel about them.
#![allow(unsafe_code)]

use slidebench_core::{Budget, Stop};

pub(super) const HUGE_PAGE: usize = 2 << 20;

/// An empty vector with room for `capacity` items, on huge pages if it is large.
///
/// # Errors
/// If the budget or the system has no room for it.
pub fn with_capacity<Item>(capacity: usize, budget: &Budget) -> Result<Vec<Item>, Stop> {
    budget.check_memory(capacity.saturating_mul(size_of::<Item>()))?;
    try_with_capacity(capacity).ok_or(Stop::MemoryLimit)
}

/// The same for memory that is no part of a run.
pub fn try_with_capacity<Item>(capacity: usize) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).ok()?;
    advise_huge_pages(items.spare_capacity_mut());
    Some(items)
}

/// Pushes `item`, once the budget agrees to any growth.
///
/// # Errors
/// If the budget or the system has no room for it.
#[inline(always)]
pub fn push<Item>(items: &mut Vec<Item>, item: Item, budget: &Budget) -> Result<(), Stop> {
    #[cold]
    #[inline(never)]
    fn grow<Item>(items: &mut Vec<Item>, budget: &Budget) -> Result<(), Stop> {
        let more = growth::<Item>(items.len(), budget)?;
        items.try_reserve_exact(more).map_err(|_| Stop::MemoryLimit)
    }
    if items.len() == items.capacity() {
        grow(items, budget)?;
    }
    items.push(item);
    Ok(())
}

/// How many more items a full container of `length` should make room for. A small one doubles,
/// and a large one adds a quarter, so that little of it stands empty.
///
/// # Errors
/// If the budget has no room for them.
pub(crate) fn growth<Item>(length: usize, budget: &Budget) -> Result<usize, Stop> {
    let more = if length < 4096 { length.max(4) } else { length / 4 };
    budget.check_memory(more * size_of::<Item>()).map(|()| more)
}

/// A vector of `length` copies of `item`. Gigabytes take a while, so it watches the clock.
///
/// # Errors
/// If memory or time runs out.
#[inline(always)]
pub fn filled<Item: Copy>(item: Item, length: usize, budget: &Budget) -> Result<Vec<Item>, Stop> {
    let between_checks = (1 << 22) / size_of::<Item>();
    let mut items = with_capacity(length, budget)?;
    while length - items.len() > between_checks {
        items.resize(items.len() + between_checks, item);
        budget.check_time()?;
    }
    items.resize(length, item);
    Ok(items)
}

/// Gives `items` this `length`, for a caller that is about to overwrite them all.
///
/// # Errors
/// If memory or time runs out.
pub fn refill<Item: Copy>(
    items: &mut Vec<Item>,
    length: usize,
    filler: Item,
    budget: &Budget,
) -> Result<(), Stop> {
    if length > items.capacity() {
        // The old room goes first, and the new has some to spare for the next call.
        *items = Vec::new();
        *items = filled(filler, length + length / 8, budget)?;
    }
    items.resize(length, filler);
    Ok(())
}

/// Starts to load `items[index]` into the cache, so that a later read does not wait for it.
#[inline]
pub fn prefetch<Item>(items: &[Item], index: usize) {
    prefetch_at(items.as_ptr().wrapping_add(index));
}

/// The same for any address, valid or not.
#[inline]
pub fn prefetch_at<Item>(address: *const Item) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch of any address cannot fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// Asks the kernel for huge pages under `items`, which spares a large table most misses in the
/// translation of addresses. It is only a hint, and only Linux takes it.
pub(crate) fn advise_huge_pages<Item>(items: &[Item]) {
    let whole = items.as_ptr_range();
    let start = whole.start.addr().next_multiple_of(HUGE_PAGE);
    let length = whole.end.addr().saturating_sub(start) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        #[cfg(target_os = "linux")]
        // SAFETY: the range lies inside `items`, and this advice changes no byte of it.
        unsafe {
            libc::madvise(
                whole.start.with_addr(start).cast_mut().cast(),
                length,
                libc::MADV_HUGEPAGE,
            );
        }
    }
}
