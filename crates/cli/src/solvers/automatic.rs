//! Shortest paths on the harness's bench, for commands where no solver is named.

use super::ladders::{Ladders, Obstacle, Spent};
use super::registry::Registry;
use anyhow::{Context, Result};
use slidebench_harness::{Attempt, Bench};
use slidebench_instances::Instance;
use slidebench_results::Status;
use std::sync::{Arc, atomic::AtomicU32};

/// Picks the solver for each board, and learns from the boards before it.
pub struct Automatic<'a>(Ladders<'a>);

impl<'a> Automatic<'a> {
    /// Hard boards get `threads` threads each.
    pub fn new(registry: &'a Registry, threads: usize) -> Self {
        Self(Ladders::new(registry, threads))
    }

    /// A shortest path within the bench's limits, which count for all solvers together.
    pub fn attempt(
        &self,
        bench: &Bench,
        instance: &Instance,
        bound: &Arc<AtomicU32>,
    ) -> Result<Attempt> {
        let mut last: Option<Attempt> = None;
        self.0.climb(instance.puzzle(), bench.tables(), bench.limits(), |solver, limits| {
            let mut attempt = bench.attempt_within(solver, instance, limits, Some(bound))?;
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
