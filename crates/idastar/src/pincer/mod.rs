//! A shortest path for a hard board: a beam's path from above, and IDA*'s bound from below.
//!
//! ```text
//! best = a beam's path
//! pick the direction, and the three views of pattern databases, whose search is likely the smallest
//! until no path can be shorter than best:
//!     search with IDA* up to a bound; the last bound is 2 below best
//!     if that finds a path, best = it
//! ```
//!
//! All paths of a puzzle have even lengths or all have odd ones, so an iteration that finds none 2
//! below the beam's proves it shortest. IDA* alone would need one more, which is its largest. Beams
//! and estimates decide only how long the proof takes.
//!
//! - The `scout` runs the beams, and the `proof` the iterations.
//! - A `shelf` of tables makes many views on each `side`, and a `survey` estimates their searches.
//! - The `account` tells which shelf the boards deserve.

mod account;
mod proof;
mod scout;
mod shelf;
mod side;
mod survey;

use account::most_nodes;
use scout::Scout;
use side::Sides;
use slidebench_core::{Guarantee, Limits, PrepareError, Puzzle, Search, Solver, Tables};
use slidebench_heuristics::pdb;
use slidebench_search::parts::in_a_pool;

pub use account::Account;
pub use scout::Beams;
pub use shelf::Shelf;

/// Beams and surveys prepare for a proof of at most so many boards. A beam then holds about 300 MB.
const LARGEST_PLAN: u64 = 10_000_000_000;

/// The fastest way to a shortest path on a hard board of up to 25 cells.
#[derive(Clone, Copy, Debug)]
pub struct Pincer {
    /// Where its paths come from.
    pub beams: Beams,
    /// Its tables, or else those that each board deserves by itself.
    pub shelf: Option<Shelf>,
    /// How many threads work on each board.
    pub threads: usize,
}

impl Solver for Pincer {
    fn name(&self) -> String {
        "pincer".into()
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::Shortest
    }

    fn prepare(&self, puzzle: &Puzzle, tables: &Tables) -> Result<Search, PrepareError> {
        let (shape, threads) = (puzzle.shape(), self.threads);
        if !puzzle.is_solvable() {
            return Ok(Search::unsolvable());
        } else if !self.supports_metric(puzzle.metric()) {
            return Err(PrepareError::for_metric("pincer", puzzle.metric()));
        } else if shape.cells() > pdb::MAX_CELLS {
            let why = format!("pincer covers up to {} cells, not {shape}", pdb::MAX_CELLS);
            return Err(PrepareError::Unsupported(why));
        }
        let shelf = match self.shelf {
            Some(shelf) => shelf,
            None if Shelf::Small.next(shape).is_none() => Shelf::Small,
            None => {
                Account::for_one_board(self.beams).charge(puzzle, tables, Limits::default(), 1)?.0
            }
        };
        let sides = Sides::new(puzzle, shelf, tables)?;
        let (table_bytes, estimate) = (sides.table_bytes(), sides.lower_bound());
        let mut beams = (self.beams)(threads).prepare(puzzle, tables)?;
        // Smaller nodes are quicker, and only `pdb` has five patterns.
        let close_in =
            if shelf == Shelf::Small { proof::close_in::<5> } else { proof::close_in::<4> };
        let search = Search::new(move |budget, counters| {
            in_a_pool(threads, || {
                budget.report_bound(estimate);
                let mut scout = Scout::new(&mut beams, shape, budget, counters)?;
                let most = most_nodes(budget.limits(), threads).min(LARGEST_PLAN);
                let size = scout.improve(&sides, most, budget, counters)?.min(most as f64);
                let choice = sides.choose(scout.length(), size, threads, budget, counters)?;
                budget.report_counter("beam-length", scout.length().into());
                budget.report_counter("reversed", choice.side.is_reversed.into());
                close_in(&sides, &choice, scout.best, threads, budget, counters)
            })
        });
        Ok(search.with_table_bytes(table_bytes).with_start_heuristic(estimate))
    }

    fn can_be_watched(&self) -> bool {
        false
    }

    fn picks_tables_by_board(&self) -> bool {
        self.shelf.is_none()
    }

    fn threads(&self) -> usize {
        self.threads
    }
}
