//! The best path so far.

use slidebench_core::{Budget, Counters, Path, Puzzle, Stop};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The cheapest path that any thread has found. The budget hears of each at once.
pub(super) struct Best<'a> {
    pub(super) puzzle: &'a Puzzle,
    budget: &'a Budget,
    path: Mutex<Path>,
}

impl<'a> Best<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, path: Path, budget: &'a Budget) -> Result<Self, Stop> {
        budget.offer(path.clone(), &Counters::default())?;
        Ok(Self { puzzle, budget, path: Mutex::new(path) })
    }

    /// Takes `path` if it is cheaper.
    pub(super) fn consider(&self, path: Path) -> Result<(), Stop> {
        let mut best = self.lock();
        if self.puzzle.cost(&path) < self.puzzle.cost(&best) {
            self.budget.offer(path.clone(), &Counters::default())?;
            *best = path;
        }
        Ok(())
    }

    pub(super) fn path(&self) -> Path {
        self.lock().clone()
    }

    pub(super) fn length(&self) -> usize {
        self.lock().len()
    }

    fn lock(&self) -> MutexGuard<'_, Path> {
        self.path.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
