//! Showing that the best path is a shortest one.

use super::best::Best;
use slidebench_core::{Budget, Counters, Metric, Puzzle, Search, Stop, Watch};
use std::sync::Arc;

/// IDA* generates about so many boards in the time that a beam takes for one.
const SPEED: u64 = 6;
/// Raising IDA*'s bound by 2 multiplies its work by about this.
const GROWTH: f64 = 6.0;
/// Up to so many cells a proof is always worth trying.
const SMALL_CELLS: usize = 16;
/// Beyond so many cells a proof is rare, and IDA* no quicker than a beam.
const MOST_CELLS: usize = 25;

/// A lower bound, and the optimal search that can raise it.
pub(super) struct Proof<'a> {
    prover: Option<&'a mut Search>,
    budget: &'a Budget,
    /// No path has fewer moves.
    bound: usize,
    /// The boards that the prover generated in its last try.
    spent: u64,
    is_done: bool,
}

impl<'a> Proof<'a> {
    pub(super) fn new(puzzle: &Puzzle, prover: Option<&'a mut Search>, budget: &'a Budget) -> Self {
        let mut bound = puzzle.manhattan_distance();
        if puzzle.metric() == Metric::Unit {
            bound = bound.max(prover.as_deref().and_then(Search::start_heuristic).unwrap_or(0));
            budget.report_bound(bound);
        }
        Self { prover, budget, bound: bound as usize, spent: 0, is_done: false }
    }

    /// Whether no path can be better. Under a metric the bound is Manhattan distance, and a path
    /// with no more moves than that moves each tile as seldom as can be.
    pub(super) fn settles(&self, best: &Best) -> bool {
        self.is_done || best.length() <= self.bound
    }

    /// If that might settle it, gives the prover as much time as beams took for `beam_nodes`.
    pub(super) fn pursue(
        &mut self,
        best: &Best,
        beam_nodes: u64,
        counters: &mut Counters,
    ) -> Result<(), Stop> {
        let nodes = SPEED * beam_nodes;
        if self.is_within_reach(best, nodes) { self.prove(best, nodes, counters) } else { Ok(()) }
    }

    /// On a small board, gives the prover all that is left of the budget.
    pub(super) fn pursue_to_the_end(
        &mut self,
        best: &Best,
        counters: &mut Counters,
    ) -> Result<(), Stop> {
        let is_small = best.puzzle.shape().cells() <= SMALL_CELLS;
        if is_small { self.prove(best, u64::MAX, counters) } else { Ok(()) }
    }

    fn prove(&mut self, best: &Best, nodes: u64, counters: &mut Counters) -> Result<(), Stop> {
        let is_settled = self.settles(best);
        let Some(prover) = self.prover.as_mut().filter(|_| !is_settled) else { return Ok(()) };
        let left =
            self.budget.limits().nodes.unwrap_or(u64::MAX).saturating_sub(counters.generated);
        let watch = Arc::<Watch>::default();
        let budget = self.budget.with_nodes(nodes.min(left)).watched_by(Some(watch.clone()));
        let outcome = prover.run(&budget);
        counters.include(&outcome.counters);
        self.spent = outcome.counters.generated;
        self.bound = self.bound.max(watch.bound() as usize);
        self.budget.report_bound(watch.bound());
        match outcome.result {
            Ok(path) => {
                self.is_done = true;
                best.consider(path)
            }
            Err(Stop::NodeLimit) => Ok(()),
            Err(stop) => Err(stop),
        }
    }

    fn is_within_reach(&self, best: &Best, nodes: u64) -> bool {
        let cells = best.puzzle.shape().cells();
        if best.puzzle.metric() != Metric::Unit {
            return cells <= SMALL_CELLS;
        }
        // The last try was cut off in an iteration, and the path in hand stands for the final one.
        let rises = best.length().saturating_sub(self.bound) / 2;
        let needed = (1..rises).fold(self.spent as f64, |needed, _| needed * GROWTH);
        if self.spent == 0 { cells <= MOST_CELLS || rises <= 4 } else { needed <= nodes as f64 }
    }
}
