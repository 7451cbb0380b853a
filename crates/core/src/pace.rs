//! How often a loop reads the clock.

use std::time::{Duration, Instant};

/// Reading the clock costs as much as several quick steps, so a loop does it seldom while its steps
/// are quick, and at every step while they are slow.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// The last reading, and the step at which it was taken.
    last: Option<(Instant, u64)>,
    next_step: u64,
}

impl Pace {
    /// The clock is read at every multiple of this step, however quick the steps are.
    pub const LONGEST_STRIDE: u64 = 128;
    const INTERVAL: Duration = Duration::from_millis(1);

    /// The step at which the clock should be read next.
    #[inline]
    pub fn next_step(&self) -> u64 {
        self.next_step
    }

    /// Reads the clock at `step`, and plans the next reading.
    pub fn read_clock(&mut self, step: u64) -> Instant {
        let now = Instant::now();
        let stride = self.last.replace((now, step)).map_or(1, |(then, earlier)| {
            let steps = step.saturating_sub(earlier).clamp(1, Self::LONGEST_STRIDE);
            let nanoseconds = (now - then).as_nanos() as u64;
            let within_interval = steps * Self::INTERVAL.as_nanos() as u64 / nanoseconds.max(1);
            // A few quick steps prove little, so the stride grows by degrees.
            within_interval.min(16 * steps).clamp(1, Self::LONGEST_STRIDE)
        });
        self.next_step = (step + 1).next_multiple_of(1 << stride.ilog2());
        now
    }
}
