//! Tells the user how far each long search has come.

use crate::output::console;
use slidebench_core::Metric;
use slidebench_instances::Instance;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A search shorter than this needs no news.
const LONG: Duration = Duration::from_secs(1);

struct Watched {
    began: Instant,
    bound: Arc<AtomicU32>,
    shown: u32,
}

/// The searches under way, by their board's index.
#[derive(Default)]
pub struct Bounds(Mutex<BTreeMap<usize, Watched>>);

impl Bounds {
    /// Runs `search`, which keeps its argument at the least length not yet ruled out. Returns its
    /// result and the last such bound, or 0.
    pub fn watch<Output>(
        &self,
        index: usize,
        search: impl FnOnce(&Arc<AtomicU32>) -> Output,
    ) -> (Output, u32) {
        let bound = Arc::default();
        self.lock()
            .insert(index, Watched { began: Instant::now(), bound: Arc::clone(&bound), shown: 0 });
        let output = search(&bound);
        self.lock().remove(&index);
        (output, bound.load(Relaxed))
    }

    /// Prints a line for each long search whose bound has risen.
    pub fn show(&self, instances: &[Instance]) {
        for (&index, watched) in self.lock().iter_mut() {
            let bound = watched.bound.load(Relaxed);
            let counts_moves = instances[index].puzzle().metric() == Metric::Unit;
            if counts_moves && bound > watched.shown && watched.began.elapsed() >= LONG {
                watched.shown = bound;
                console::note(format_args!(
                    "board {}: at least {bound} moves; still searching",
                    console::printable(&instances[index].id())
                ));
            }
        }
    }

    /// The index of each board whose search has gone on for long, be it still fetching tables.
    pub fn long_searches(&self) -> Vec<usize> {
        let searches = self.lock();
        let long = searches.iter().filter(|(_, watched)| watched.began.elapsed() >= LONG);
        long.map(|(&index, _)| index).collect()
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<usize, Watched>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
