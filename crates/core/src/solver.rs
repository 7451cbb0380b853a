//! The trait that every strategy implements, and the harness races.

use crate::{Guarantee, Metric, PrepareError, Puzzle, Search, Tables};

/// A way to solve puzzles: a strategy with its options.
pub trait Solver: Send + Sync {
    /// The full spec, such as `astar:manhattan`.
    fn name(&self) -> String;

    /// What the solver promises about the length of its paths. The harness holds it to that.
    fn guarantee(&self) -> Guarantee;

    /// Fetches any tables, untimed, and returns the search itself, which the harness times.
    /// The harness passes only solvable puzzles.
    ///
    /// # Errors
    /// If the solver cannot serve this puzzle, or its tables cannot be had.
    fn prepare(&self, puzzle: &Puzzle, tables: &Tables) -> Result<Search, PrepareError>;

    /// How many threads a search uses. With more than one, the harness runs it alone, inside a
    /// rayon pool of that size, and charges it for the whole pool.
    fn threads(&self) -> usize {
        1
    }

    /// Whether the guarantee holds when moves cost what `metric` says. If not, the harness records
    /// `unsupported` and never passes such a puzzle. By default only unit cost is supported.
    fn supports_metric(&self, metric: Metric) -> bool {
        metric == Metric::Unit
    }

    /// Whether its tables depend on more of a puzzle than the shape and the cells of the blank.
    #[doc(hidden)]
    fn picks_tables_by_board(&self) -> bool {
        false
    }

    /// Whether an observer may see all that its searches expand. If not, `trace` need not try.
    #[doc(hidden)]
    fn can_be_watched(&self) -> bool {
        true
    }
}
