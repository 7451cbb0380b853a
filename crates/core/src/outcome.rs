//! What a search leaves behind.

use crate::{Counters, Extra, Path, Stop};
use std::time::Duration;

/// How a search ended, and the work that it did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The path, or why there is none.
    pub result: Result<Path, Stop>,
    /// The work done, also when the search stopped early.
    pub counters: Counters,
    /// The paths that an anytime search offered as it went, the best one last.
    #[doc(hidden)]
    pub incumbents: Vec<Incumbent>,
    /// What ended an anytime search early, so that the result is only its best path so far.
    pub cut_short: Option<Stop>,
    /// The solver's own counters.
    #[doc(hidden)]
    pub extra: Extra,
}

/// A path that was the best so far.
#[derive(Clone, Debug)]
pub struct Incumbent {
    /// When it was found, from the start of the budget.
    pub found_after: Duration,
    /// The path.
    pub path: Path,
}
