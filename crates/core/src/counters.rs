//! The count of a search's work.

use crate::Pace;

/// The work that a search has done. If a solver leaves `expanded`, `generated` and `peak_states`
/// all at 0, they count as unknown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counters {
    /// Boards whose successors were produced.
    pub expanded: u64,
    /// 1 for the start, plus every successor produced.
    pub generated: u64,
    /// The most boards held at once.
    pub peak_states: u64,
    /// Expansions of a board that was expanded before, where the solver knows.
    pub reexpanded: Option<u64>,
    /// Expansions made while the search's lower bound was below the cost that it found. No way of
    /// breaking ties could have spared them.
    pub necessary: Option<u64>,
    /// How often the budget has been checked.
    pub(crate) checks: u64,
    pub(crate) pace: Pace,
}

impl Counters {
    /// Notes that the search holds `states` boards now.
    #[inline]
    pub fn hold(&mut self, states: usize) {
        self.peak_states = self.peak_states.max(states as u64);
    }

    /// Adds the work of a search that was a part of this one.
    #[doc(hidden)]
    pub fn include(&mut self, part: &Self) {
        self.expanded += part.expanded;
        self.generated += part.generated;
        self.peak_states = self.peak_states.max(part.peak_states);
    }
}
