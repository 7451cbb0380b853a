//! How `solve` finds shortest paths when no solver is named.
//!
//! Each shape has a ladder of solvers, with ever larger tables. Boards stay on a rung until,
//! between them, they have spent about as long there as the next rung's tables take to get. So
//! one easy board builds nothing, and no input takes much over twice as long as it would have
//! with the best rung from the start.

use crate::Registry;
use anyhow::Result;
use slidebench_core::{Board, Limits, Shape, Solver, Tables};
use slidebench_harness::{Attempt, Bench};
use slidebench_heuristics::pdb::{self, Split};
use slidebench_instances::Instance;
use slidebench_results::Status;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

/// The boards that a rung may generate before the next is worth its tables.
const BEFORE_EXACT_TABLE: u64 = 1_000_000;
const BEFORE_QUICK_TABLES: u64 = 5_000_000;
const BEFORE_BUILDING_LARGE_TABLES: u64 = 150_000_000;
const BEFORE_LOADING_LARGE_TABLES: u64 = 2_000_000;

struct Rung {
    solver: Arc<dyn Solver>,
    /// The boards that may still be generated here. The last rung has no end.
    allowance: AtomicU64,
}

type Ladder = Arc<[Rung]>;

/// Picks the solver for each board, and learns from the boards before it.
pub struct Automatic<'a> {
    registry: &'a Registry,
    threads: usize,
    /// By shape and the blank's goal cell, which is all that tables depend on.
    ladders: Mutex<HashMap<(Shape, usize), Ladder>>,
}

impl<'a> Automatic<'a> {
    /// Hard boards get `threads` threads each.
    pub fn new(registry: &'a Registry, threads: usize) -> Self {
        Self { registry, threads, ladders: Mutex::default() }
    }

    /// A shortest path within the bench's limits, which count for all rungs together.
    pub fn attempt(
        &self,
        bench: &Bench,
        instance: &Instance,
        bound: &Arc<AtomicU32>,
    ) -> Result<Attempt> {
        let ladder = self.ladder(instance.puzzle().goal(), bench.tables())?;
        let mut left = bench.limits();
        let mut top = ladder.len() - 1;
        loop {
            let level =
                (0..top).find(|&level| ladder[level].allowance.load(Relaxed) > 0).unwrap_or(top);
            let Rung { solver, allowance } = &ladder[level];
            let mut limits = left;
            if level < top {
                limits.nodes = Some(allowance.load(Relaxed).min(left.nodes.unwrap_or(u64::MAX)));
            }
            let attempt = bench.attempt_within(&**solver, instance, limits, Some(bound))?;
            allowance.update(Relaxed, Relaxed, |allowance| {
                allowance.saturating_sub(attempt.generated())
            });
            match attempt.status {
                // Its tables do not fit in memory, so the rung below is as high as it goes.
                Status::Unsupported if level > 0 => top = level - 1,
                Status::NodeLimit if limits.nodes != left.nodes => left = after(left, &attempt),
                _ => return Ok(attempt),
            }
        }
    }

    fn ladder(&self, goal: &Board, tables: &Tables) -> Result<Ladder> {
        let mut ladders = self.ladders.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (goal.shape(), goal.blank());
        if let Some(ladder) = ladders.get(&key) {
            return Ok(Arc::clone(ladder));
        }
        let rung = |(spec, allowance): (String, u64)| {
            Ok(Rung { solver: self.registry.solver(&spec)?, allowance: allowance.into() })
        };
        let ladder = self.specs(goal, tables).into_iter().map(rung).collect::<Result<Ladder>>()?;
        ladders.insert(key, Arc::clone(&ladder));
        Ok(ladder)
    }

    fn specs(&self, goal: &Board, tables: &Tables) -> Vec<(String, u64)> {
        let batched =
            |split: Split| format!("idastar-batch:{}:threads={}", split.name(), self.threads);
        let mut specs = match goal.shape().cells() {
            ..=9 => return vec![("idastar".into(), BEFORE_EXACT_TABLE), ("idastar:pdb".into(), 0)],
            10..=16 => vec![("idastar".into(), BEFORE_QUICK_TABLES)],
            17..=pdb::MAX_CELLS => vec![("idastar:linear-conflict".into(), BEFORE_QUICK_TABLES)],
            _ => return vec![("idastar:linear-conflict".into(), 0)],
        };
        let large = [Split::SEVEN_EIGHT, Split::FOUR_SIXES]
            .into_iter()
            .find(|split| split.shape() == Some(goal.shape()));
        let is_cached = large.is_some_and(|split| split.is_cached(goal, tables));
        specs.push((
            batched(Split::QUICK),
            if is_cached { BEFORE_LOADING_LARGE_TABLES } else { BEFORE_BUILDING_LARGE_TABLES },
        ));
        specs.extend(large.map(|split| (batched(split), 0)));
        specs
    }
}

/// What `attempt` has left of `limits`.
fn after(mut limits: Limits, attempt: &Attempt) -> Limits {
    limits.time = limits.time.map(|time| time.saturating_sub(attempt.wall_time()));
    limits.nodes = limits.nodes.map(|nodes| nodes.saturating_sub(attempt.generated()));
    limits
}
