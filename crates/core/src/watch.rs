//! What one thread can see of a search that another runs.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Each iteration grows by a little less than the one before: by about this power of its factor.
const SLOWING: f64 = 0.98;

/// The bound that the searches of one puzzle have proved, and how far the latest has come.
#[derive(Debug, Default)]
pub struct Watch {
    bound: AtomicU32,
    generated: AtomicU64,
    iterations: Mutex<Iterations>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Iterations {
    /// The bounds of the last two that have ended, and the boards that they generated.
    ended: [(f64, f64); 2],
    /// When the present one began, and after how many boards.
    began: Option<(Instant, u64)>,
    /// Its bound and that of the last one, if the search knows them.
    plan: Option<(f64, f64)>,
}

/// How an iteration is likely to go on.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    /// For how long it has run.
    pub age: Duration,
    /// The share of it that is done, from 0 to 0.99.
    pub share: f64,
    /// The time to its end or, if `is_to_the_end`, to that of the search.
    pub time_left: Duration,
    /// Whether the search knows its last iteration.
    pub is_to_the_end: bool,
}

impl Watch {
    /// The least length that has not been ruled out, or 0.
    pub fn bound(&self) -> u32 {
        self.bound.load(Relaxed)
    }

    /// Unless the search has no iterations, or too few to go by.
    pub fn forecast(&self) -> Option<Forecast> {
        let Iterations { ended: [(older, older_size), (newer, newer_size)], began, plan } =
            *self.lock();
        let ((began, generated_before), step) = (began?, newer - older);
        let done = self.generated.load(Relaxed).saturating_sub(generated_before) as f64;
        if older_size == 0.0 || step <= 0.0 || done == 0.0 {
            return None;
        }
        let growth = (newer_size / older_size).powf(SLOWING);
        let size = |bound: f64| newer_size * growth.powf((bound - newer) / step);
        let (bound, last) = plan.unwrap_or((newer + step, 0.0));
        let later = (1..).map(|steps| bound + f64::from(steps) * step).take_while(|&it| it <= last);

        let (age, share) = (began.elapsed(), (done / size(bound)).min(0.99));
        let left = done / share - done + later.map(size).sum::<f64>();
        let time_left = Duration::try_from_secs_f64(age.as_secs_f64() * left / done).ok()?;
        Some(Forecast { age, share, time_left, is_to_the_end: plan.is_some() })
    }

    pub(crate) fn raise_bound(&self, bound: u32) {
        self.bound.fetch_max(bound, Relaxed);
    }

    pub(crate) fn begin_search(&self) {
        self.generated.store(0, Relaxed);
        *self.lock() = Iterations::default();
    }

    pub(crate) fn set_generated(&self, generated: u64) {
        self.generated.store(generated, Relaxed);
    }

    pub(crate) fn end_iteration(&self, bound: f64, generated: u64) {
        let mut iterations = self.lock();
        let ended = [iterations.ended[1], (bound, generated as f64)];
        *iterations = Iterations { ended, began: Some(self.now()), plan: None };
    }

    pub(crate) fn begin_iteration(&self, bound: f64, last: f64) {
        let mut iterations = self.lock();
        (iterations.began, iterations.plan) = (Some(self.now()), Some((bound, last)));
    }

    fn now(&self) -> (Instant, u64) {
        (Instant::now(), self.generated.load(Relaxed))
    }

    fn lock(&self) -> MutexGuard<'_, Iterations> {
        self.iterations.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_iteration_is_expected_to_grow_nearly_as_the_last_did() {
        let watch = Watch::default();
        watch.end_iteration(40.0, 1000);
        watch.set_generated(11_000);
        assert!(watch.forecast().is_none(), "one iteration tells no growth");
        watch.end_iteration(42.0, 10_000);
        watch.set_generated(11_000 + 47_750);
        let forecast = watch.forecast().unwrap();
        assert!((forecast.share - 0.5).abs() < 0.001 && !forecast.is_to_the_end, "{forecast:?}");
        watch.set_generated(1_000_000);
        assert_eq!(watch.forecast().unwrap().share, 0.99);
        watch.begin_search();
        assert!(watch.forecast().is_none());
    }

    #[test]
    fn the_time_left_is_that_of_the_boards_still_to_come() {
        let watch = Watch::default();
        watch.end_iteration(40.0, 100);
        watch.end_iteration(44.0, 100);
        watch.begin_iteration(48.0, 56.0);
        watch.set_generated(25);
        let Forecast { age, share, time_left, is_to_the_end } = watch.forecast().unwrap();
        assert!(share == 0.25 && is_to_the_end);
        assert!(time_left.abs_diff(age * (75 + 100 + 100) / 25) < Duration::from_micros(1));
    }
}
