//! Time for which the whole process stood still, as after Ctrl-Z or `scontrol suspend`.
//!
//! No signal announces every such stop. So a thread notes the time over and over, and a long gap
//! between two notes is a pause.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

const BEAT: Duration = Duration::from_millis(20);
/// A busy machine keeps a thread waiting too, but not for this long.
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);

/// The pauses so far. Its thread ends when it is dropped.
pub struct Pauses(Mutex<Notes>);

struct Notes {
    latest: Instant,
    gaps: Vec<Range<Instant>>,
}

impl Pauses {
    pub fn watch() -> io::Result<Arc<Self>> {
        let pauses = Arc::new(Self(Mutex::new(Notes { latest: Instant::now(), gaps: Vec::new() })));
        let watched = Arc::downgrade(&pauses);
        thread::Builder::new().spawn(move || {
            while watched.upgrade().map(|pauses| pauses.note(|_| ())).is_some() {
                thread::sleep(BEAT);
            }
        })?;
        Ok(pauses)
    }

    /// How much of the `elapsed` time from `began` the process stood still for.
    pub fn within(&self, began: Instant, elapsed: Duration) -> Duration {
        if elapsed < SHORTEST_PAUSE {
            return Duration::ZERO;
        }
        let overlap = |gap: &Range<Instant>| gap.end.min(began + elapsed) - gap.start.max(began);
        // The caller may have woken before our thread, so it takes a note of its own.
        self.note(|gaps| gaps.iter().map(overlap).sum())
    }

    fn note<Value>(&self, read: impl FnOnce(&[Range<Instant>]) -> Value) -> Value {
        let mut notes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (latest, now) = (notes.latest, Instant::now());
        if now - latest >= SHORTEST_PAUSE {
            notes.gaps.push(latest..now);
        }
        notes.latest = now;
        read(&notes.gaps)
    }
}
