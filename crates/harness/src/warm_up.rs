//! Fetching tables before anything is timed, since a build takes all the cores.

use crate::{Entrant, Error, Plan, panics};
use rustc_hash::FxHashSet;
use slidebench_core::{Cancellation, PrepareError, Tables};

impl Plan {
    /// Has `tables` build or load whatever the runs will need.
    ///
    /// # Errors
    /// If the user cancels. Any other failure comes again in the run itself, which records it.
    pub fn fetch_tables(&self, tables: &Tables) -> Result<(), Error> {
        let mut seen = FxHashSet::default();
        for index in (0..self.grid.instances).filter(|&index| self.includes(index)) {
            let puzzle = self.instance(index).1.puzzle();
            if !puzzle.is_solvable() {
                continue;
            }
            // Most tables depend only on the shape, and on the blank's cell at the end that a search heads for.
            let is_new =
                seen.insert((puzzle.shape(), puzzle.start().blank(), puzzle.goal().blank()));
            let solvers = self.solvers.iter().filter_map(Entrant::as_solver);
            let solvers = solvers.filter(|solver| is_new || solver.picks_tables_by_board());
            for solver in solvers.filter(|solver| solver.supports_metric(puzzle.metric())) {
                let prepared = panics::catch(|| solver.prepare(puzzle, tables));
                if matches!(prepared, Ok(Err(PrepareError::Interrupted))) {
                    return Err(Error::Interrupted);
                }
            }
        }
        Ok(())
    }

    /// Whether any table takes long to build. None is built to find out: only long builds heed a
    /// cancellation, so they show themselves by stopping.
    pub fn builds_tables(&self) -> bool {
        let cancelled = Cancellation::default();
        cancelled.cancel();
        self.fetch_tables(&Tables::default().with_cancellation(cancelled)).is_err()
    }
}
