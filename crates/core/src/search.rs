//! A search that is ready to run.

use crate::{Budget, Counters, Outcome, Path, Stop};

type Body = dyn FnMut(&Budget, &mut Counters) -> Result<Path, Stop> + Send;

/// A search that is ready to run.
pub struct Search {
    body: Box<Body>,
    table_bytes: u64,
    start_estimate: Option<f64>,
    is_reversed: bool,
}

impl Search {
    /// Wraps a closure that searches, counts its work and calls [`Budget::check`] as it goes.
    pub fn new(
        body: impl FnMut(&Budget, &mut Counters) -> Result<Path, Stop> + Send + 'static,
    ) -> Self {
        Self { body: Box::new(body), table_bytes: 0, start_estimate: None, is_reversed: false }
    }

    /// The search for a puzzle that needs none, because it has no solution.
    #[doc(hidden)]
    pub fn unsolvable() -> Self {
        Self::new(|_, _| Err(Stop::Unsolvable))
    }

    /// Declares the size of the shared tables that the search reads.
    #[must_use]
    pub fn with_table_bytes(self, table_bytes: u64) -> Self {
        Self { table_bytes, ..self }
    }

    /// Declares the heuristic's value for the start.
    #[must_use]
    pub fn with_start_heuristic(self, value: u32) -> Self {
        self.with_start_estimate(value.into())
    }

    /// The same for a value that may be a fraction, as it is under some metrics.
    #[must_use]
    #[doc(hidden)]
    pub fn with_start_estimate(self, value: f64) -> Self {
        Self { start_estimate: Some(value), ..self }
    }

    /// This search, with every path that it gives turned round.
    #[must_use]
    #[doc(hidden)]
    pub fn reversed(self) -> Self {
        Self { is_reversed: !self.is_reversed, ..self }
    }

    /// Whether it searches from the goal to the start.
    #[doc(hidden)]
    pub fn is_reversed(&self) -> bool {
        self.is_reversed
    }

    /// The size of the shared tables that the search reads.
    pub fn table_bytes(&self) -> u64 {
        self.table_bytes
    }

    /// The heuristic's value for the start, rounded down, if the search has a heuristic.
    pub fn start_heuristic(&self) -> Option<u32> {
        self.start_estimate.map(|value| value as u32)
    }

    /// The same, not rounded.
    #[doc(hidden)]
    pub fn start_estimate(&self) -> Option<f64> {
        self.start_estimate
    }

    /// Searches. A path found past the node limit does not count, so that the status does not
    /// depend on how often a solver checks its budget. If the search reaches a limit or gives up
    /// after it has offered a path, that path is the result.
    // `scripts/compare-revisions --instructions` finds each search by this function's symbol.
    #[inline(never)]
    pub fn run(&mut self, budget: &Budget) -> Outcome {
        let (budget, mut counters) = (budget.with_fresh_notes(), Counters::default());
        let result = (self.body)(&budget, &mut counters);
        let mut result =
            result.and_then(|path| budget.check_nodes(counters.generated).map(|()| path));
        let (mut incumbents, extra) = budget.into_notes();
        if self.is_reversed {
            let offered = incumbents.iter_mut().map(|incumbent| &mut incumbent.path);
            offered.chain(result.as_mut().ok()).for_each(|path| *path = path.reversed());
        }
        let (result, cut_short) = match (result, incumbents.last()) {
            (
                Err(stop @ (Stop::TimeLimit | Stop::MemoryLimit | Stop::NodeLimit | Stop::GaveUp)),
                Some(best),
            ) => (Ok(best.path.clone()), Some(stop)),
            (result, _) => (result, None),
        };
        Outcome { result, counters, incumbents, cut_short, extra }
    }

    /// Runs as a part of another search, on its budget and its counters.
    ///
    /// # Errors
    /// Why there is no path.
    #[doc(hidden)]
    pub fn run_within(&mut self, budget: &Budget, counters: &mut Counters) -> Result<Path, Stop> {
        (self.body)(budget, counters)
    }
}
