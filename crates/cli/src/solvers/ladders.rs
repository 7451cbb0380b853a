//! How shortest paths are found when no solver is named.
//!
//! Each shape has a ladder of solvers, with ever larger tables. Boards stay on a rung until,
//! between them, they have spent about as long there as the next rung's tables take to get. So
//! one easy board builds nothing, and no input takes much over twice as long as it would have
//! with the best rung from the start.

use super::registry::Registry;
use slidebench_core::{Board, Limits, Metric, Puzzle, Shape, Solver, Tables};
use slidebench_heuristics::pdb::{self, Split};
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// The boards that a rung may generate before the next is worth its tables.
const BEFORE_EXACT_TABLE: u64 = 1_000_000;
const BEFORE_QUICK_TABLES: u64 = 5_000_000;
const BEFORE_BUILDING_LARGE_TABLES: u64 = 150_000_000;
const BEFORE_LOADING_LARGE_TABLES: u64 = 2_000_000;
/// The memory that a rung may take if the caller has set no limit.
const MEMORY_BEFORE_THE_LAST_RUNG: u64 = 1 << 30;

struct Rung {
    solver: Arc<dyn Solver>,
    /// The boards that may still be generated here. The last rung has no end.
    allowance: AtomicU64,
}

type Ladder = Arc<[Rung]>;

/// What one solver's try took.
pub struct Spent {
    pub time: Duration,
    pub nodes: u64,
    pub obstacle: Option<Obstacle>,
}

/// What stopped a solver, where another might get further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Tables,
    Nodes,
    Memory,
}

/// Picks the solver for each board, and learns from the boards before it.
pub struct Ladders<'a> {
    registry: &'a Registry,
    threads: usize,
    /// By metric, shape and the blank's goal cell, which is all that tables depend on.
    ladders: Mutex<HashMap<(Metric, Shape, usize), Ladder>>,
}

impl<'a> Ladders<'a> {
    /// Hard boards get `threads` threads each.
    pub fn new(registry: &'a Registry, threads: usize) -> Self {
        Self { registry, threads, ladders: Mutex::default() }
    }

    /// Has `attempt` try solvers on `puzzle`, with `limits` for all of them together. The last try
    /// has the answer.
    pub fn climb<Failure>(
        &self,
        puzzle: &Puzzle,
        tables: &Tables,
        mut left: Limits,
        mut attempt: impl FnMut(&dyn Solver, Limits) -> Result<Spent, Failure>,
    ) -> Result<(), Failure> {
        let ladder = self.ladder(puzzle, tables);
        let (mut bottom, mut top) = (0, ladder.len() - 1);
        loop {
            let has_allowance = |&level: &usize| ladder[level].allowance.load(Relaxed) > 0;
            let level = (bottom..top).find(has_allowance).unwrap_or(top);
            let Rung { solver, allowance } = &ladder[level];
            let mut limits = left;
            if level < top {
                limits.nodes = Some(allowance.load(Relaxed).min(left.nodes.unwrap_or(u64::MAX)));
                limits.memory = Some(left.memory.unwrap_or(MEMORY_BEFORE_THE_LAST_RUNG));
            }
            let spent = attempt(&**solver, limits)?;
            allowance.update(Relaxed, Relaxed, |allowance| allowance.saturating_sub(spent.nodes));
            match spent.obstacle {
                // Its tables do not fit in memory, so the rung below is as high as it goes.
                Some(Obstacle::Tables) if level > bottom => top = level - 1,
                Some(Obstacle::Nodes) if limits.nodes != left.nodes => {}
                Some(Obstacle::Memory) if level < top => bottom = level + 1,
                _ => return Ok(()),
            }
            left.time = left.time.map(|time| time.saturating_sub(spent.time));
            left.nodes = left.nodes.map(|nodes| nodes.saturating_sub(spent.nodes));
        }
    }

    fn ladder(&self, puzzle: &Puzzle, tables: &Tables) -> Ladder {
        let (goal, metric) = (puzzle.goal(), puzzle.metric());
        let mut ladders = self.ladders.lock().unwrap_or_else(PoisonError::into_inner);
        let rung = |(spec, allowance): (String, u64)| Rung {
            solver: self.registry.solver(&spec).expect("these names are reserved"),
            allowance: allowance.into(),
        };
        let build = || self.specs(goal, metric, tables).into_iter().map(rung).collect();
        Arc::clone(ladders.entry((metric, goal.shape(), goal.blank())).or_insert_with(build))
    }

    fn specs(&self, goal: &Board, metric: Metric, tables: &Tables) -> Vec<(String, u64)> {
        let batched = |split: &Split| {
            format!("idastar-batch:{}:threads={}", split.name(), self.threads.clamp(1, 4096))
        };
        let mut specs = match goal.shape().cells() {
            // No table helps under a metric. BAE* is far quicker than IDA* while its boards fit.
            _ if metric != Metric::Unit => {
                return vec![("bae".into(), u64::MAX), ("idastar".into(), 0)];
            }
            ..=9 => return vec![("idastar".into(), BEFORE_EXACT_TABLE), ("idastar:pdb".into(), 0)],
            10..=16 => vec![("idastar".into(), BEFORE_QUICK_TABLES)],
            17..=pdb::MAX_CELLS => vec![("idastar:linear-conflict".into(), BEFORE_QUICK_TABLES)],
            _ => return vec![("idastar:linear-conflict".into(), 0)],
        };
        let large = [Split::SEVEN_EIGHT, Split::FOUR_SIXES]
            .into_iter()
            .find(|split| split.shape() == Some(goal.shape()));
        let is_cached = large.as_ref().is_some_and(|split| split.is_cached(goal, tables));
        specs.push((
            batched(&Split::QUICK),
            if is_cached { BEFORE_LOADING_LARGE_TABLES } else { BEFORE_BUILDING_LARGE_TABLES },
        ));
        specs.extend(large.map(|split| (batched(&split), 0)));
        specs
    }
}
