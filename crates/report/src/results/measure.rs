//! What is measured of a run.

use crate::units::Unit;
use slidebench_core::Metric;

/// Fractions that were added up in another order, or saved by a spreadsheet, differ by this share.
pub const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Memory,
    Tables,
    Expanded,
    Generated,
    Reexpanded,
    Necessary,
    /// What a profiler counted, and gave as `instructions=N` among the extra counters.
    Instructions,
    /// The most boards held at once.
    Held,
    /// The heuristic's value for the start.
    StartHeuristic,
    /// The path's cost, which at unit cost is its length.
    Cost,
    /// Nanoseconds on the chosen clock: the median of the repeats.
    Time,
}

impl Measure {
    pub fn unit(self, metric: Metric) -> Unit {
        match self {
            Self::Time => Unit::Time,
            Self::Memory | Self::Tables => Unit::Bytes,
            Self::Cost | Self::StartHeuristic if metric == Metric::Inverse => Unit::Decimal(3),
            Self::Cost | Self::StartHeuristic => Unit::Decimal(1),
            _ => Unit::Count,
        }
    }
}
