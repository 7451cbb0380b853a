//! The iterations that show a path to be the shortest, or find a shorter one.

use super::side::{Choice, Sides};
use crate::batch::{Engine, Reaches, pattern_kernel, search_within};
use slidebench_core::{Budget, Counters, Path, Stop};
use slidebench_heuristics::pdb::PatternDatabases;
use slidebench_search::Graph;
use slidebench_search::parts::VectorLevel;
use std::sync::Arc;

/// Raises the least length that a path can have, and shortens `best`, until the two meet.
pub(super) fn close_in<const PATTERNS: usize>(
    sides: &Sides,
    Choice { side, views, .. }: &Choice<'_>,
    mut best: Path,
    threads: usize,
    budget: &Budget,
    counters: &mut Counters,
) -> Result<Path, Stop> {
    let heuristic = PatternDatabases::<u128, PATTERNS, 3>::of(&side.collection, views);
    let graph = &Graph::new(&side.puzzle, heuristic, Arc::clone(&sides.moves));
    let (transitions, level) = (sides.automaton.transitions(), VectorLevel::available());
    let engine = Engine { graph, transitions, threads, level, budget };

    let (mut least, mut reaches) = (sides.lower_bound(), Reaches::new());
    while least < best.len() as u32 {
        // Every other bound is skipped. The rest cost little beside the last, and they catch a beam's
        // path that is far too long.
        let last = best.len() as u32 - 2;
        let (bound, before) = (least + (last - least) % 4, counters.generated);
        budget.report_generated(before);
        budget.report_plan(bound, last);
        let found = search_within(&engine, pattern_kernel::search, bound, &mut reaches, counters)?;
        if let Some(path) = found {
            // This iteration ended early, so it tells nothing of the size of others.
            budget.report_counter(&format!("found-within-{bound}"), counters.generated - before);
            best = if side.is_reversed { path.reversed() } else { path };
        } else {
            least = bound + 2;
            budget.report_iteration(bound.into(), counters.generated - before);
            budget.report_bound(least);
        }
    }
    Ok(best)
}
