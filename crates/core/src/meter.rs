//! Counts the heap of each thread, so that parallel runs do not see each other.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

thread_local! {
    // Signed, because a thread may free what it allocated before the last restart.
    static LIVE: Cell<i64> = const { Cell::new(0) };
    static PEAK: Cell<i64> = const { Cell::new(0) };
}

/// The system's allocator, counting bytes. A binary installs it to have memory measured:
///
/// ```
/// # use slidebench_core::meter::CountingAllocator;
/// #[global_allocator]
/// static ALLOCATOR: CountingAllocator = CountingAllocator;
/// # fn main() { assert!(slidebench_core::meter::is_installed()) }
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct CountingAllocator;

/// Whether the binary's allocator is the [`CountingAllocator`]. If not, every count here is 0.
pub fn is_installed() -> bool {
    let (before, peak) = (LIVE.get(), PEAK.get());
    let _probe = black_box(Box::new(0_u8));
    PEAK.set(peak);
    LIVE.get() != before
}

/// Counts from 0 again on this thread.
pub fn restart() {
    LIVE.set(0);
    PEAK.set(0);
}

/// The most that this thread has held at once since the restart: bytes allocated less those freed.
pub fn peak_bytes() -> u64 {
    PEAK.get() as u64
}

/// Does `work` without counting what it allocates, which must not be freed during the measure.
pub(crate) fn leave_out(work: impl FnOnce()) {
    let (live, peak) = (LIVE.get(), PEAK.get());
    work();
    LIVE.set(live);
    PEAK.set(peak);
}

/// One thread's count at one moment, to measure from without disturbing anybody else's measure.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Baseline {
    thread: usize,
    bytes: i64,
}

impl Baseline {
    pub(crate) fn now() -> Self {
        Self { thread: this_thread(), bytes: LIVE.get() }
    }

    /// The bytes that this thread has gained since then. Any other thread counts from its restart.
    #[inline]
    pub(crate) fn bytes_since(self) -> u64 {
        let before = if self.thread == this_thread() { self.bytes } else { 0 };
        (LIVE.get() - before).max(0) as u64
    }
}

/// Each thread has its counter at an address of its own.
#[inline]
fn this_thread() -> usize {
    LIVE.with(|live| live.as_ptr().addr())
}

#[inline]
fn count(block: *mut u8, change: i64) -> *mut u8 {
    if !block.is_null() {
        let live = LIVE.get().wrapping_add(change);
        LIVE.set(live);
        PEAK.set(PEAK.get().max(live));
    }
    block
}

// SAFETY: every call goes to `System` unchanged and returns its answer. The counters are constant
// thread-locals with no destructor, so touching them neither allocates nor unwinds.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is the one that `System` asks for.
        count(unsafe { System.alloc(layout) }, layout.size() as i64)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        count(unsafe { System.alloc_zeroed(layout) }, layout.size() as i64)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`; `block` came from `System` through this allocator.
        count(unsafe { System.realloc(block, layout, size) }, size as i64 - layout.size() as i64)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(block, -(layout.size() as i64));
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}
