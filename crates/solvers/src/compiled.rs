//! An algorithm with its heuristic, as a solver.

use slidebench_core::{Guarantee, Metric, PrepareError, Puzzle, Search, Solver, Tables};
use slidebench_heuristics::NamedHeuristic;
use slidebench_search::Algorithm;

type Prepare = fn(&Puzzle, &Tables) -> Result<Search, PrepareError>;

pub(crate) struct Compiled<A> {
    pub(crate) algorithm: A,
    pub(crate) heuristic: NamedHeuristic,
    /// A search with the same result that has its own encodings, and so cannot be observed.
    pub(crate) fast_path: Option<Prepare>,
    pub(crate) threads: usize,
}

impl<A> Compiled<A> {
    pub(crate) fn new(algorithm: A, heuristic: NamedHeuristic) -> Self {
        Self { algorithm, heuristic, fast_path: None, threads: 1 }
    }
}

impl<A: Algorithm> Solver for Compiled<A> {
    /// Nobody reads this: its entry wraps it in a solver that is named after the spec.
    fn name(&self) -> String {
        String::new()
    }

    fn guarantee(&self) -> Guarantee {
        self.algorithm.guarantee(self.heuristic.quality())
    }

    fn prepare(&self, puzzle: &Puzzle, tables: &Tables) -> Result<Search, PrepareError> {
        let mut plain = self.heuristic.prepare(&self.algorithm, puzzle, tables)?;
        let Some(fast_path) = self.fast_path else { return Ok(plain) };
        let mut fast = fast_path(puzzle, tables)?;
        let table_bytes = fast.table_bytes();
        let either = Search::new(move |budget, counters| {
            if budget.is_observed() { &mut plain } else { &mut fast }.run_within(budget, counters)
        });
        Ok(either.with_table_bytes(table_bytes))
    }

    fn threads(&self) -> usize {
        self.threads
    }

    fn supports_metric(&self, metric: Metric) -> bool {
        self.algorithm.supports_metric(metric)
    }
}
