//! Hands out numbered pieces of work to a pool of threads.

use crate::Error;
use rayon::{ThreadPool, ThreadPoolBuilder};
use slidebench_core::Cancellation;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(50);

/// A pool whose stacks suit a recursive search. Only the pages that get used take memory.
///
/// # Errors
/// If the system refuses the threads.
pub fn pool(threads: usize) -> Result<ThreadPool, Error> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(32 << 20).build();
    pool.map_err(|cause| Error::Threads(cause.to_string()))
}

/// Calls `work` with each of `numbers`, lowest first, on `jobs` threads. Meanwhile the calling
/// thread calls `tick` twenty times a second, and once more at the end.
///
/// Threads take numbers from a counter, where a parallel iterator would let them steal: a thread
/// that waits inside one run must not start another, or it would be charged for both.
///
/// # Errors
/// The first error of `work` or `tick`, which also sets `cancellation`; or that it was set.
pub(crate) fn for_each<Failure: From<Error> + Send>(
    numbers: Range<usize>,
    jobs: usize,
    cancellation: &Cancellation,
    work: impl Fn(usize) -> Result<(), Failure> + Sync,
    mut tick: impl FnMut() -> Result<(), Failure>,
) -> Result<(), Failure> {
    let next = AtomicUsize::new(numbers.start);
    let work_until_done = || loop {
        let number = next.fetch_add(1, Relaxed);
        if number >= numbers.end {
            return Ok(());
        } else if cancellation.is_cancelled() {
            return Err(Error::Interrupted.into());
        }
        work(number)?;
    };
    let mut outcome = Ok(());
    let mut note = |result: Result<(), Failure>| {
        if outcome.is_ok() && result.is_err() {
            cancellation.cancel();
            outcome = result;
        }
    };
    pool(jobs.min(numbers.len()).max(1))?.in_place_scope(|scope| {
        let (sender, endings) = mpsc::channel();
        scope.spawn_broadcast(move |_, _| drop(sender.send(work_until_done())));
        loop {
            match endings.recv_timeout(TICK) {
                Ok(ending) => note(ending),
                Err(RecvTimeoutError::Timeout) => note(tick()),
                Err(RecvTimeoutError::Disconnected) => break note(tick()),
            }
        }
    });
    outcome
}

/// Calls `work` with each number below `count`, on `jobs` threads. At each tick `deliver` gets the
/// next results in order, with their numbers, as far as they are ready.
///
/// # Errors
/// The first error of `work` or `deliver`, which also sets `cancellation`; or that it was set.
pub fn map_in_order<Value: Send, Failure: From<Error> + Send>(
    count: usize,
    jobs: usize,
    cancellation: &Cancellation,
    work: impl Fn(usize) -> Result<Value, Failure> + Sync,
    mut deliver: impl FnMut(Vec<(usize, Value)>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (sender, finished) = mpsc::channel();
    let (mut waiting, mut next) = (BTreeMap::new(), 0);
    let work = |number| work(number).map(|value| drop(sender.send((number, value))));
    for_each(0..count, jobs, cancellation, work, || {
        waiting.extend(finished.try_iter());
        let ready: Vec<_> =
            (next..count).map_while(|number| waiting.remove_entry(&number)).collect();
        next += ready.len();
        // After a failure, such as a closed pipe, nothing more is handed over.
        deliver(ready).inspect_err(|_| next = count)
    })
}
