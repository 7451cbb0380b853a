//! How far some work has come.

/// How far a race has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The runs that are in the journal, from this process or an earlier one.
    pub done: usize,
    /// The runs in the plan.
    pub planned: usize,
}

impl Progress {
    /// Whether every planned run is done.
    pub fn is_complete(self) -> bool {
        self.done >= self.planned
    }
}
