//! Finding the least costs that the rows' promises must be held against.

use super::state::Journal;
use crate::{Bench, Error, Progress, parallel};
use slidebench_core::Puzzle;
use slidebench_results::Record;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

impl Bench {
    /// Asks `oracle` for the least cost of each board on which a row of `journal` makes a promise,
    /// unless some row gives that cost. The oracle need not know. Call this after the race, so that
    /// it disturbs no timing. `observe` is told how many of those boards are done.
    ///
    /// # Errors
    /// The oracle's own; or if the user cancels, or the journal cannot be read.
    pub fn consult(
        &self,
        journal: &Journal,
        oracle: impl Fn(&Puzzle) -> Result<Option<f64>, Error> + Sync,
        jobs: usize,
        mut observe: impl FnMut(Progress),
    ) -> Result<(), Error> {
        let offsets = journal.state().index.unchecked();
        if offsets.is_empty() {
            return Ok(());
        }
        let (reader, done) = (Mutex::new(journal.reader()?), AtomicUsize::new(0));
        let work = |number: usize| {
            let mut reader = reader.lock().unwrap_or_else(PoisonError::into_inner);
            let record = reader.record_at(offsets[number]).map_err(Error::rows(&journal.path))?;
            let (instance, puzzle) = (record.instance, puzzle_of(record));
            drop(reader);
            if let Some(optimal) = puzzle.as_ref().map(&oracle).transpose()?.flatten() {
                journal.state().index.settle(instance, optimal);
            }
            done.fetch_add(1, Relaxed);
            Ok(())
        };
        parallel::for_each(0..offsets.len(), jobs, &self.cancellation, work, || {
            observe(Progress { done: done.load(Relaxed), planned: offsets.len() });
            Ok(())
        })
    }
}

fn puzzle_of(record: &Record) -> Option<Puzzle> {
    let puzzle = Puzzle::new(record.board.parse().ok()?, record.goal.parse().ok()?);
    Some(puzzle.ok()?.with_metric(record.metric))
}
