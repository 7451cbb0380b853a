//! How to build one solver from the rest of its spec.

use crate::Options;
use crate::compiled::Compiled;
use slidebench_core::{Guarantee, Metric, PrepareError, Puzzle, Search, Solver, Tables};
use slidebench_heuristics::NamedHeuristic;
use slidebench_search::{Algorithm, Guidance};
use std::sync::Arc;

type Build = dyn Fn(&mut Options<'_>) -> Result<Arc<dyn Solver>, String> + Send + Sync;

/// A solver by name, and how to build it from the rest of a spec.
pub struct Entry {
    pub(crate) name: String,
    description: String,
    build: Box<Build>,
}

impl Entry {
    /// The entry of any solver.
    pub fn new(
        name: &str,
        description: &str,
        build: impl Fn(&mut Options<'_>) -> Result<Arc<dyn Solver>, String> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), description: description.into(), build: Box::new(build) }
    }

    /// The entry of an algorithm on the toolkit, which gets the heuristic that the spec names.
    pub fn algorithm<A: Algorithm>(
        name: &str,
        description: &str,
        build: impl Fn(&mut Options<'_>) -> Result<A, String> + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, description, move |options| with_heuristic(build(options)?, options))
    }

    /// One line on what it is.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The solver with `options`, under its full name.
    ///
    /// # Errors
    /// If an option is unknown, or a value is out of range.
    pub fn build(&self, mut options: Options<'_>) -> Result<Arc<dyn Solver>, String> {
        let (solver, is_reversed) = ((self.build)(&mut options)?, options.switch("reverse")?);
        let name = [vec![self.name.clone()], options.finish()?].concat().join(":");
        Ok(Arc::new(Configured { name, solver, is_reversed }))
    }
}

/// `algorithm` as a solver, with the heuristic in `options` if it takes one.
pub(crate) fn with_heuristic<A: Algorithm>(
    algorithm: A,
    options: &mut Options<'_>,
) -> Result<Arc<dyn Solver>, String> {
    let is_blind = A::GUIDANCE == Guidance::None;
    let heuristic = if is_blind { NamedHeuristic::default() } else { options.heuristic()? };
    Ok(Arc::new(Compiled::new(algorithm, heuristic)))
}

/// A solver with what every spec can say.
struct Configured {
    name: String,
    solver: Arc<dyn Solver>,
    /// Whether to search from the goal to the start. Any move can be undone at the same cost, so
    /// the guarantee stays as it is.
    is_reversed: bool,
}

impl Solver for Configured {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn guarantee(&self) -> Guarantee {
        self.solver.guarantee()
    }

    fn prepare(&self, puzzle: &Puzzle, tables: &Tables) -> Result<Search, PrepareError> {
        if !self.supports_metric(puzzle.metric()) {
            Err(PrepareError::for_metric(&self.name, puzzle.metric()))
        } else if self.is_reversed {
            Ok(self.solver.prepare(&puzzle.reversed(), tables)?.reversed())
        } else {
            self.solver.prepare(puzzle, tables)
        }
    }

    fn can_be_watched(&self) -> bool {
        self.solver.can_be_watched()
    }

    fn picks_tables_by_board(&self) -> bool {
        self.solver.picks_tables_by_board()
    }

    fn threads(&self) -> usize {
        self.solver.threads()
    }

    fn supports_metric(&self, metric: Metric) -> bool {
        self.solver.supports_metric(metric)
    }
}
