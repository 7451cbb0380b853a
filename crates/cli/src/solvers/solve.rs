//! Solving a puzzle in one call.

use super::ladders::{Ladders, Obstacle, Spent};
use slidebench_core::{Budget, Cancellation, Limits, Path, PrepareError, Puzzle, Stop, Tables};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// A shortest path, or under a metric a cheapest, found as `slidebench solve` finds it.
///
/// Hard boards earn themselves pattern databases, which are built in memory and kept for later
/// calls. Nothing is written to disk. There is no limit on time, so for boards beyond 4x4 see
/// [`solve_within`].
///
/// ```
/// use slidebench::{Puzzle, solve};
///
/// let puzzle = Puzzle::new("1 2 3/0 5 6/4 7 8".parse()?, "1 2 3/4 5 6/7 8 0".parse()?)?;
/// assert_eq!(solve(&puzzle)?.to_string(), "drr");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`Stop::Unsolvable`] if no path exists.
pub fn solve(puzzle: &Puzzle) -> Result<Path, Stop> {
    solve_within(puzzle, Limits::default())
}

/// The same within `limits`, which leave out the building of tables.
///
/// # Errors
/// That no path exists, or the limit that was reached.
pub fn solve_within(puzzle: &Puzzle, limits: Limits) -> Result<Path, Stop> {
    static LADDERS: LazyLock<Ladders> = LazyLock::new(|| Ladders::new(1, 1));
    static TABLES: LazyLock<Tables> = LazyLock::new(Tables::default);

    let mut result = Err(Stop::GaveUp);
    LADDERS.climb(puzzle, &TABLES, limits, |solver, limits| {
        let mut search = match solver.prepare(puzzle, &TABLES) {
            Ok(search) => search,
            Err(PrepareError::Interrupted) => return Err(Stop::Interrupted),
            Err(refusal) => {
                result = Err(Stop::Failed(refusal.to_string()));
                return Ok(Spent {
                    time: Duration::ZERO,
                    nodes: 0,
                    obstacle: Some(Obstacle::Tables),
                });
            }
        };
        let began = Instant::now();
        let outcome = search.run(&Budget::start(limits, &Cancellation::default()));
        result = outcome.result;
        let obstacle = match result {
            Err(Stop::NodeLimit) => Some(Obstacle::Nodes),
            Err(Stop::MemoryLimit) => Some(Obstacle::Memory),
            _ => None,
        };
        Ok(Spent { time: began.elapsed(), nodes: outcome.counters.generated, obstacle })
    })?;
    result
}
