//! A short path for any board, at once.
//!
//! ```text
//! offer the hand method's path
//! until the budget ends or the best path is proved shortest:
//!     run a beam from the start, and one from the goal; offer each better path
//!     if a proof seems within reach, give IDA* about as much time
//!     make the beams wider
//! ```
//!
//! - The `plan` cuts the budget into rounds, and sets each layer's width so that a beam ends on time.
//! - A `pass` is one beam from end to end. On a large board it begins by `peeling` lines off.
//! - The `best` path is shared by both passes, and the `proof` may show it to be the shortest.

mod best;
mod pass;
mod peeling;
mod plan;
mod proof;

use crate::rows;
use best::Best;
use pass::Pass;
use plan::{Plan, Ration};
use proof::Proof;
use slidebench_core::{Budget, Counters, Guarantee, Metric, Path, PrepareError, Puzzle};
use slidebench_core::{Search, Solver, Stop, Tables};
use slidebench_search::parts::in_a_pool;
use std::sync::Arc;

/// An anytime search that has a path within milliseconds.
#[derive(Clone)]
pub struct Quick {
    /// How many threads work on each board.
    pub threads: usize,
    /// Solvers that find a cheapest path and need no tables. The first that serves a puzzle is used.
    pub provers: Vec<Arc<dyn Solver>>,
}

impl Solver for Quick {
    fn name(&self) -> String {
        "quick".into()
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::None
    }

    fn prepare(&self, puzzle: &Puzzle, tables: &Tables) -> Result<Search, PrepareError> {
        if !puzzle.is_solvable() {
            return Ok(Search::unsolvable());
        }
        let mut prover = self.provers.iter().find_map(|prover| prover.prepare(puzzle, tables).ok());
        let (puzzle, threads) = (puzzle.clone(), self.threads);
        Ok(Search::new(move |budget, counters| {
            let proof = Proof::new(&puzzle, prover.as_mut(), budget);
            in_a_pool(threads, || improve(&puzzle, proof, threads, budget, counters))
        }))
    }

    fn can_be_watched(&self) -> bool {
        false
    }

    fn threads(&self) -> usize {
        self.threads
    }

    fn supports_metric(&self, _: Metric) -> bool {
        true
    }
}

fn improve(
    puzzle: &Puzzle,
    mut proof: Proof,
    threads: usize,
    budget: &Budget,
    counters: &mut Counters,
) -> Result<Path, Stop> {
    counters.generated = 1;
    let best = Best::new(puzzle, rows::path(puzzle), budget)?;
    let mut plan = Plan::new(puzzle, threads, budget);
    let mut can_widen = true;
    while can_widen
        && !proof.settles(&best)
        && let Some(ration) = plan.next_round(counters)?
    {
        let before = counters.generated;
        can_widen = round(&best, ration, threads, budget, counters)?;
        plan.note_round(counters);
        proof.pursue(&best, counters.generated - before, counters)?;
    }
    proof.pursue_to_the_end(&best, counters)?;
    Ok(best.path())
}

/// A pass in each direction. Which one does better is mostly luck, and the better of two is worth
/// more than one of twice the width. Tells whether wider beams could do any better.
fn round(
    best: &Best,
    ration: Ration,
    threads: usize,
    budget: &Budget,
    counters: &mut Counters,
) -> Result<bool, Stop> {
    let nodes_left = budget.limits().nodes.map_or(u64::MAX, |most| most - counters.generated);
    let pass = |is_reversed: bool, nodes: u64| {
        let budget = budget.with_nodes(nodes);
        let mut pass = Pass::new(best, ration, threads > 2, &budget);
        (pass.run(is_reversed).map(|()| pass.was_cramped), pass.counters)
    };
    let (forward, backward) = if threads > 1 {
        rayon::join(|| pass(false, nodes_left / 2), || pass(true, nodes_left / 2))
    } else {
        let forward = pass(false, nodes_left);
        let nodes_left = nodes_left.saturating_sub(forward.1.generated);
        (forward, pass(true, nodes_left))
    };
    counters.include(&forward.1);
    counters.include(&backward.1);
    Ok(forward.0? | backward.0?)
}
