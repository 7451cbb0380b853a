//! The ways in which `solve` finds its paths.

use super::automatic::Automatic;
use super::quick;
use super::registry::Registry;
use anyhow::Result;
use slidebench_core::{Guarantee, Solver};
use slidebench_harness::{Attempt, Bench};
use slidebench_instances::Instance;
use std::sync::{Arc, atomic::AtomicU32};

/// Threads go across boards first, and within a board only if there are too few.
pub enum Method<'a> {
    /// Shortest paths, by solvers of our choice.
    Automatic { for_many: Automatic<'a>, for_few: Automatic<'a> },
    /// The solver that the user named.
    Named(Arc<dyn Solver>),
    /// The registry's `quick`.
    Quick(&'a Registry),
}

impl<'a> Method<'a> {
    pub fn automatic(registry: &'a Registry, jobs: usize) -> Self {
        Self::Automatic {
            for_many: Automatic::new(registry, 1),
            for_few: Automatic::new(registry, jobs),
        }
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
        bound: &Arc<AtomicU32>,
    ) -> Result<Attempt> {
        let (instance, limits, count) = (&instances[index], bench.limits(), instances.len());
        Ok(match self {
            Self::Automatic { for_few, .. } if count < jobs => {
                for_few.attempt(bench, instance, bound)?
            }
            Self::Automatic { for_many, .. } => for_many.attempt(bench, instance, bound)?,
            Self::Named(solver) => {
                bench.attempt_within(&**solver, instance, limits, Some(bound))?
            }
            Self::Quick(registry) => {
                // With no clock and one thread, a board gets the same path on every machine.
                let cores = if limits.time.is_some() { jobs } else { 1 };
                let solver = quick::solver(registry, cores, (index, count))?;
                bench.twin().attempt_within(&*solver, instance, limits, Some(bound))?
            }
        })
    }
}
