//! Random boards at given distances from the goal.

use super::automatic::Automatic;
use crate::output::console;
use anyhow::Result;
use slidebench_core::Puzzle;
use slidebench_harness::{Attempt, Bench};
use slidebench_instances::{Corpus, Generator, Instance, Quota};
use slidebench_results::Status;
use std::collections::{BTreeMap, BTreeSet};
use std::{sync::Arc, time::Duration};

/// A `quota` of boards at each of `depths`. `progress` hears of each board.
pub fn generate(
    generator: &Generator,
    (depths, quota): (&BTreeSet<u32>, Quota),
    automatic: &Automatic,
    bench: &Bench,
    progress: &dyn Fn(),
) -> Result<Corpus> {
    let mut distance = |puzzle: &Puzzle| {
        let instance = Instance::numbered(1, puzzle.clone(), None);
        let attempt = automatic.attempt(bench, &instance, &Arc::default());
        let time_limit = bench.limits().time.unwrap_or_default();
        shortest_length(attempt.map_err(|error| error.to_string())?, time_limit)
    };
    Ok(generator.at_depths(depths, quota, &mut distance, progress)?)
}

/// Says which of `depths` have fewer than `count` boards in `corpus`.
pub fn note_short_ones(corpus: &Corpus, depths: &BTreeSet<u32>, count: usize) {
    let mut found: BTreeMap<_, usize> = depths.iter().map(|&depth| (depth, 0)).collect();
    for depth in corpus.instances().iter().filter_map(Instance::optimal_length) {
        *found.entry(depth).or_default() += 1;
    }
    let deepest = found.iter().rfind(|(_, boards)| **boards > 0).map_or(0, |(&depth, _)| depth);
    let short = found.range(..=deepest).filter(|(_, boards)| **boards < count);
    let mut short: Vec<_> =
        short.map(|(depth, boards)| format!("{boards} at depth {depth}")).collect();
    if depths.last() > Some(&deepest) {
        short.push(format!("none beyond depth {deepest}"));
    }
    if !short.is_empty() {
        console::note(format_args!("note: fewer than {count} boards: {}", short.join(", ")));
    }
}

fn shortest_length(attempt: Attempt, time_limit: Duration) -> Result<u32, String> {
    match (attempt.status, attempt.path) {
        (Status::Solved, Some(path)) => Ok(path.len() as u32),
        (Status::TimeLimit, _) => Err(format!(
            "a board's shortest length took more than {} to find; raise --time-limit",
            humantime::format_duration(time_limit)
        )),
        (status, _) => Err(format!("{status}: {}", attempt.message)),
    }
}
