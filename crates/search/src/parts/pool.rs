//! The threads of a search that has several.

use slidebench_core::{Path, Stop};

/// Runs `search` in the current rayon pool, or else in a new one of `threads`. Rayon's global pool
/// would not be of the size that was asked for.
///
/// # Errors
/// What `search` returns, or that the threads cannot be had.
pub fn in_a_pool(
    threads: usize,
    search: impl FnOnce() -> Result<Path, Stop> + Send,
) -> Result<Path, Stop> {
    if threads == 1 || rayon::current_thread_index().is_some() {
        return search();
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(4 << 20).build();
    pool.map_err(|cause| Stop::Failed(format!("cannot start the threads: {cause}")))?
        .install(search)
}
