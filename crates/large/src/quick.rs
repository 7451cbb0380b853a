//! A short path for any board, at once.

use crate::rows;
use slidebench_core::{Guarantee, Metric, PrepareError, Puzzle, Search, Solver, Tables};

/// An anytime search that has a path within milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Quick {
    /// How many threads work on each board.
    pub threads: usize,
}

impl Solver for Quick {
    fn name(&self) -> String {
        "quick".into()
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::None
    }

    fn prepare(&self, puzzle: &Puzzle, _: &Tables) -> Result<Search, PrepareError> {
        if !puzzle.is_solvable() {
            return Ok(Search::unsolvable());
        }
        let puzzle = puzzle.clone();
        Ok(Search::new(move |budget, counters| {
            if puzzle.metric() == Metric::Unit {
                budget.report_bound(manhattan_distance(&puzzle));
            }
            let path = rows::path(&puzzle);
            budget.offer(path.clone(), counters)?;
            Ok(path)
        }))
    }

    fn threads(&self) -> usize {
        self.threads
    }

    fn supports_metric(&self, _: Metric) -> bool {
        true
    }
}

fn manhattan_distance(puzzle: &Puzzle) -> u32 {
    let cells = puzzle.start().cells_by_tile().into_iter().zip(puzzle.goal().cells_by_tile());
    cells.skip(1).map(|(cell, home)| puzzle.shape().distance(cell, home) as u32).sum()
}
