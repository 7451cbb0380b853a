//! What the repeats of one run have in common.

use super::measure::Measure;
use slidebench_core::Metric;
use slidebench_results::{Record, Status};
use std::num::NonZeroU32;

/// The measures before [`Measure::Time`], of which a cell keeps the largest.
const COUNTS: usize = Measure::Time as usize;

/// A position among the samples of a series, from 1.
pub type Link = Option<NonZeroU32>;

/// The repeats of one run. Counts are the largest among the repeats that solved the board.
/// `generated` also takes in those that ran out of time, which give it a lower bound.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub latest: Link,
    pub best: Option<Status>,
    pub worst: Option<Status>,
    /// By measure. Not a number stands for unknown, in half the room of an `Option`.
    counts: [f64; COUNTS],
}

impl Cell {
    pub const EMPTY: Self =
        Self { latest: None, best: None, worst: None, counts: [f64::NAN; COUNTS] };

    pub fn add(&mut self, record: &Record) {
        self.worst = self.worst.max(Some(record.status));
        self.best = Some(self.best.map_or(record.status, |best| best.min(record.status)));
        self.raise(Measure::StartHeuristic, record.start_heuristic);
        if record.status == Status::TimeLimit {
            self.raise(Measure::Generated, record.generated.map(|count| count as f64));
        }
        if record.status == Status::Solved {
            for (measure, count) in [
                (Measure::Memory, record.peak_bytes),
                (Measure::Tables, record.table_bytes),
                (Measure::Expanded, record.expanded),
                (Measure::Generated, record.generated),
                (Measure::Reexpanded, record.reexpanded),
                (Measure::Necessary, record.necessary),
                (Measure::Instructions, instructions(&record.extra)),
                (Measure::Held, record.peak_states),
            ] {
                self.raise(measure, count.map(|count| count as f64));
            }
            self.raise(Measure::Cost, record.cost);
        }
    }

    /// Whether `record` has other counts than the runs so far, and comes from another command,
    /// which shows in its being a first repeat too.
    pub fn is_contradicted_by(&self, record: &Record) -> bool {
        let differs = |measure: Measure, count: Option<u64>| {
            self.count(measure).zip(count).is_some_and(|(known, count)| known != count as f64)
        };
        let is_exact = record.threads.unwrap_or(1) == 1 && record.incumbents.is_empty();
        let length = record.length.filter(|_| record.metric == Metric::Unit);
        record.repeat == 1
            && is_exact
            && self.worst == Some(Status::Solved)
            && (differs(Measure::Generated, record.generated) || differs(Measure::Cost, length))
    }

    pub fn count(&self, measure: Measure) -> Option<f64> {
        self.counts.get(measure as usize).copied().filter(|count| !count.is_nan())
    }

    fn raise(&mut self, measure: Measure, value: Option<f64>) {
        let count = &mut self.counts[measure as usize];
        *count = count.max(value.unwrap_or(f64::NAN));
    }
}

fn instructions(extra: &str) -> Option<u64> {
    extra.split_whitespace().find_map(|counter| counter.strip_prefix("instructions=")?.parse().ok())
}
