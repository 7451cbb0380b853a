//! The account of one search.

use crate::Cost;
use crate::parts::Slots;
use slidebench_core::{Budget, Counters, Pace, Stop};
use std::cell::{Cell, OnceCell};

/// The counts of one search, held against its budget. They are in cells so that the problem, its
/// reverse and their containers can all share them.
pub(crate) struct Ledger<'a> {
    pub(crate) budget: &'a Budget,
    pub(crate) expanded: Cell<u64>,
    pub(crate) generated: Cell<u64>,
    pub(crate) reexpanded: Cell<u64>,
    pub(crate) peak_states: Cell<u64>,
    /// For each direction, where to prefetch.
    pub(crate) slots: [Cell<Option<Slots>>; 2],
    /// For each direction, the table behind `Problem::moves_left`, once that has been asked.
    pub(crate) manhattan: [OnceCell<Vec<u8>>; 2],
    /// Whether the search is a recursion, which an observer may want to know.
    pub(crate) has_trail: Cell<bool>,
    /// The greatest lower bound reported, and the expansions that came before it.
    bound: Cell<(Cost, u64)>,
    node_limit: u64,
    /// The expansion at which the budget is next checked.
    next_check: Cell<u64>,
    pace: Cell<Pace>,
    /// Whether every expansion needs a check, for an observer or for a user's heuristic.
    is_watched: bool,
}

impl<'a> Ledger<'a> {
    /// The account of a search that has generated its start.
    pub(crate) fn new(budget: &'a Budget, has_foreign_heuristic: bool) -> Self {
        Self {
            budget,
            expanded: 0.into(),
            generated: 1.into(),
            reexpanded: 0.into(),
            peak_states: 1.into(),
            slots: Default::default(),
            manhattan: Default::default(),
            has_trail: false.into(),
            bound: (0, 0).into(),
            node_limit: budget.limits().nodes.unwrap_or(u64::MAX),
            next_check: 0.into(),
            pace: Cell::default(),
            is_watched: has_foreign_heuristic || budget.is_observed(),
        }
    }

    #[inline(always)]
    pub(crate) fn is_check_due(&self) -> bool {
        self.expanded.get() >= self.next_check.get()
    }

    pub(crate) fn check_budget(&self) -> Result<(), Stop> {
        let (expanded, mut pace) = (self.expanded.get(), self.pace.get());
        self.budget.check_nodes(self.generated.get())?;
        // Memory is checked at fixed counts, so that its limit ends a search at the same point on
        // every machine.
        if expanded.is_multiple_of(Pace::LONGEST_STRIDE) {
            self.budget.check_memory(0)?;
        }
        self.budget.report_generated(self.generated.get());
        if self.is_watched {
            return self.budget.check_time();
        }
        let now = pace.read_clock(expanded);
        self.pace.set(pace);
        // An expansion generates at most four boards, so the node limit cannot be passed sooner.
        let nodes_left = self.node_limit - self.generated.get();
        self.next_check.set(pace.next_step().min(expanded + 1 + nodes_left / 4));
        self.budget.check_time_at(now)
    }

    /// Notes that no path costs less than `bound`, and tells whether that is news.
    #[inline]
    pub(crate) fn raise_bound(&self, bound: Cost) -> bool {
        let is_news = bound > self.bound.get().0;
        if is_news {
            self.bound.set((bound, self.expanded.get()));
        }
        is_news
    }

    /// The expansions made while the bound was below `cost`. A true bound never passes the least
    /// cost, so only its last rise can matter.
    pub(crate) fn expanded_below(&self, cost: Cost) -> u64 {
        let (bound, before) = self.bound.get();
        if bound >= cost { before } else { self.expanded.get() }
    }

    #[inline]
    pub(crate) fn hold(&self, states: usize) {
        self.peak_states.set(self.peak_states.get().max(states as u64));
    }

    pub(crate) fn counters(&self) -> Counters {
        let mut counters = Counters::default();
        (counters.expanded, counters.generated) = (self.expanded.get(), self.generated.get());
        counters.peak_states = self.peak_states.get();
        counters
    }

    /// Takes over the counts of a fast path, which has kept its own.
    pub(crate) fn adopt(&self, counters: &Counters) {
        self.expanded.set(counters.expanded);
        self.generated.set(counters.generated);
        self.peak_states.set(counters.peak_states);
        if let Some(necessary) = counters.necessary {
            self.bound.set((Cost::MAX, necessary));
        }
    }
}
