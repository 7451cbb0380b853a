//! The ways to end without a path.

use crate::Metric;

/// Why a solver has no search to offer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrepareError {
    /// The solver or its heuristic cannot serve this puzzle on this machine, for the reason given.
    #[error("{0}")]
    Unsupported(String),
    /// The user cancelled while a table was being built.
    #[error("interrupted")]
    Interrupted,
}

impl PrepareError {
    /// The refusal of `metric` by `refuser`, which is a solver or a heuristic.
    #[doc(hidden)]
    pub fn for_metric(refuser: &str, metric: Metric) -> Self {
        Self::Unsupported(format!("{refuser} does not support the metric {metric}"))
    }
}

/// Why a search ended without a path.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// No path exists.
    #[error("no path exists")]
    Unsolvable,
    /// The time limit passed.
    #[error("the time limit was reached")]
    TimeLimit,
    /// Going on would pass the memory limit, or an allocation failed.
    #[error("the memory limit was reached")]
    MemoryLimit,
    /// More boards were generated than the node limit allows.
    #[error("the node limit was reached")]
    NodeLimit,
    /// The user cancelled.
    #[error("interrupted")]
    Interrupted,
    /// The search cannot be trusted, for the reason given.
    #[error("{0}")]
    Failed(String),
    /// An incomplete search has run out of boards to try, though a path may exist.
    #[error("the search gave up")]
    GaveUp,
}
