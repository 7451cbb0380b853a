//! Shortest paths on the harness's bench, for commands where no solver is named.

use super::ladders::{Ladders, Obstacle, Spent};
use anyhow::{Context, Result};
use slidebench_core::Watch;
use slidebench_harness::{Attempt, Bench};
use slidebench_instances::Instance;
use slidebench_results::Status;
use std::sync::Arc;

/// Picks the solver for each board, and learns from the boards before it.
pub struct Automatic(Ladders);

impl Automatic {
    /// Hard boards get `threads` threads each.
    pub fn new(threads: usize) -> Self {
        Self(Ladders::new(threads, threads))
    }

    /// For boards that are solved `jobs` at a time. Only the hardest get all those threads.
    pub fn side_by_side(jobs: usize) -> Self {
        Self(Ladders::new(1, jobs))
    }

    /// A shortest path within the bench's limits, which count for all solvers together.
    pub fn attempt(
        &self,
        bench: &Bench,
        instance: &Instance,
        watch: &Arc<Watch>,
    ) -> Result<Attempt> {
        let mut last: Option<Attempt> = None;
        self.0.climb(instance.puzzle(), bench.tables(), bench.limits(), |solver, limits| {
            let mut attempt = bench.attempt_within(solver, instance, limits, Some(watch))?;
            let obstacle = match attempt.status {
                Status::Unsupported => Some(Obstacle::Tables),
                Status::NodeLimit => Some(Obstacle::Nodes),
                Status::MemoryLimit => Some(Obstacle::Memory),
                _ => None,
            };
            let spent = Spent { time: attempt.wall_time(), nodes: attempt.generated(), obstacle };
            last.iter().for_each(|earlier| attempt.include(earlier));
            last = Some(attempt);
            anyhow::Ok(spent)
        })?;
        last.context("no solver was tried")
    }
}
