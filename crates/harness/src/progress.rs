//! How far some work has come.

/// How far a race has come in runs, or a check in boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many are done, by this process or an earlier one.
    pub done: usize,
    /// How many there are in all.
    pub planned: usize,
}

impl Progress {
    /// Whether all are done.
    pub fn is_complete(self) -> bool {
        self.done >= self.planned
    }
}
