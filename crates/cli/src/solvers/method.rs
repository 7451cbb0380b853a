//! The ways in which `solve` finds its paths.

use super::automatic::Automatic;
use super::quick;
use super::registry::Registry;
use anyhow::Result;
use slidebench_core::{Guarantee, Solver, Watch};
use slidebench_harness::{Attempt, Bench};
use slidebench_instances::Instance;
use std::sync::Arc;

/// Threads go across boards first, and within a board only if there are too few.
pub enum Method<'a> {
    /// Shortest paths, by solvers of our choice.
    Automatic { for_many: Automatic, for_few: Automatic },
    /// The solver that the user named.
    Named(Arc<dyn Solver>),
    /// The registry's `quick`.
    Quick(&'a Registry),
}

impl Method<'_> {
    pub fn automatic(jobs: usize) -> Self {
        Self::Automatic { for_many: Automatic::side_by_side(jobs), for_few: Automatic::new(jobs) }
    }

    pub fn finds_shortest(&self) -> bool {
        match self {
            Self::Automatic { .. } => true,
            Self::Named(solver) => solver.guarantee() == Guarantee::Shortest,
            Self::Quick(_) => false,
        }
    }

    /// Tries the board at `index` of `instances`, which are being solved `jobs` at a time.
    pub fn attempt(
        &self,
        bench: &Bench,
        jobs: usize,
        (instances, index): (&[Instance], usize),
        watch: &Arc<Watch>,
    ) -> Result<Attempt> {
        let (instance, limits, count) = (&instances[index], bench.limits(), instances.len());
        Ok(match self {
            Self::Automatic { for_few, .. } if count < jobs => {
                for_few.attempt(bench, instance, watch)?
            }
            Self::Automatic { for_many, .. } => for_many.attempt(bench, instance, watch)?,
            Self::Named(solver) => {
                bench.attempt_within(&**solver, instance, limits, Some(watch))?
            }
            Self::Quick(registry) => {
                // With no clock and one thread, a board gets the same path on every machine.
                let cores = if limits.time.is_some() { jobs } else { 1 };
                let solver = quick::solver(registry, cores, (index, count))?;
                bench.twin().attempt_within(&*solver, instance, limits, Some(watch))?
            }
        })
    }
}
