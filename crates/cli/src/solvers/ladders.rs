//! How shortest paths are found when no solver is named.
//!
//! Each shape has a ladder of solvers, with ever larger tables. Boards stay on a rung until,
//! between them, they have spent about as long there as the next rung's tables take to get. So
//! one easy board builds nothing, and no input takes much over twice as long as it would have
//! with the best rung from the start.
//!
//! Beyond 4x4, a board that proves hard goes straight to the top, where `pincer` is.

use super::registry::BUILT_IN;
use slidebench_core::{Board, Limits, Metric, Puzzle, Shape, Solver, Tables};
use slidebench_heuristics::pdb::{self, Split};
use slidebench_solvers::{Account, shared_account};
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

/// The boards that one board may generate below `pincer`. From there on, its beams and surveys pay.
const BEFORE_THE_PINCER: u64 = 3_000_000;
/// A board gets all threads if it is likely to generate so many boards on each.
const FOR_A_SHARED_THREAD: u64 = 10_000_000;

struct Rung {
    solver: Arc<dyn Solver>,
    /// The boards that may still be generated here. The last rung has no end.
    allowance: AtomicU64,
    /// The same for any one board, which then goes to the top.
    for_one_board: u64,
}

struct Ladder {
    rungs: Vec<Rung>,
    /// If `pincer` stands above the rungs, what its boards have earned.
    account: Option<Account>,
}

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
pub struct Ladders {
    threads: usize,
    most_threads: usize,
    /// By metric, shape and the blank's goal cell, which is all that tables depend on.
    ladders: Mutex<HashMap<(Metric, Shape, usize), Arc<Ladder>>>,
}

impl Ladders {
    /// Hard boards get `threads` threads each, and the hardest take turns on `most_threads`.
    pub fn new(threads: usize, most_threads: usize) -> Self {
        let [threads, most_threads] = [threads, most_threads].map(|count| count.clamp(1, 4096));
        Self { threads, most_threads, ladders: Mutex::default() }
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
        let Ladder { rungs, account } = &*self.ladder(puzzle, tables);
        let (mut bottom, mut top) = (0, rungs.len() - usize::from(account.is_none()));
        loop {
            let has_allowance = |&level: &usize| rungs[level].allowance.load(Relaxed) > 0;
            let level = (bottom..top).find(has_allowance).unwrap_or(top);
            let Some(Rung { solver, allowance, for_one_board }) = rungs.get(level) else {
                let account = account.as_ref().expect("only the pincer is above the rungs");
                return attempt(&*self.pincer(account, puzzle, tables, left), left).map(drop);
            };
            let mut limits = left;
            if level < top {
                let most = allowance.load(Relaxed).min(*for_one_board);
                limits.nodes = Some(most.min(left.nodes.unwrap_or(u64::MAX)));
                limits.memory = Some(left.memory.unwrap_or(MEMORY_BEFORE_THE_LAST_RUNG));
            }
            let spent = attempt(&**solver, limits)?;
            allowance.update(Relaxed, Relaxed, |allowance| allowance.saturating_sub(spent.nodes));
            match spent.obstacle {
                // Its tables do not fit in memory, so the rung below is as high as it goes.
                Some(Obstacle::Tables) if level > bottom => top = level - 1,
                // The caller's own limit ends the climb.
                Some(Obstacle::Nodes) if limits.nodes == left.nodes => return Ok(()),
                Some(Obstacle::Nodes) if limits.nodes == Some(*for_one_board) => bottom = top,
                Some(Obstacle::Nodes) => {}
                Some(Obstacle::Memory) if level < top => bottom = level + 1,
                _ => return Ok(()),
            }
            left.time = left.time.map(|time| time.saturating_sub(spent.time));
            left.nodes = left.nodes.map(|nodes| nodes.saturating_sub(spent.nodes));
        }
    }

    /// `pincer`, with the tables and the threads that `puzzle` deserves within `limits`.
    fn pincer(
        &self,
        account: &Account,
        puzzle: &Puzzle,
        tables: &Tables,
        limits: Limits,
    ) -> Arc<dyn Solver> {
        // What goes wrong here will again when the solver is prepared, where it is reported.
        let (shelf, size) =
            account.charge(puzzle, tables, limits, self.threads).unwrap_or_default();
        // Under a limit, boards that take turns would each wait out the limits of the others.
        let is_unlimited = limits.time.is_none() && limits.nodes.is_none();
        let takes_all = is_unlimited && size >= FOR_A_SHARED_THREAD * self.most_threads as u64;
        let threads = if takes_all { self.most_threads } else { self.threads };
        built_in(&format!("pincer:tables={shelf}:threads={threads}"))
    }

    fn ladder(&self, puzzle: &Puzzle, tables: &Tables) -> Arc<Ladder> {
        let (goal, metric) = (puzzle.goal(), puzzle.metric());
        let has_pincer =
            metric == Metric::Unit && (17..=pdb::MAX_CELLS).contains(&goal.shape().cells());
        let rung = |(level, (spec, allowance)): (usize, (String, u64))| Rung {
            solver: built_in(&spec),
            allowance: allowance.into(),
            for_one_board: if has_pincer && level > 0 { BEFORE_THE_PINCER } else { u64::MAX },
        };
        let build = || {
            let rungs =
                self.specs(goal, metric, tables).into_iter().enumerate().map(rung).collect();
            Arc::new(Ladder { rungs, account: has_pincer.then(shared_account) })
        };
        let mut ladders = self.ladders.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(ladders.entry((metric, goal.shape(), goal.blank())).or_insert_with(build))
    }

    fn specs(&self, goal: &Board, metric: Metric, tables: &Tables) -> Vec<(String, u64)> {
        let batched =
            |split: &Split| format!("idastar-batch:{}:threads={}", split.name(), self.threads);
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
        let allowance = match (&large, is_cached) {
            (None, _) => u64::MAX,
            (_, true) => BEFORE_LOADING_LARGE_TABLES,
            (_, false) => BEFORE_BUILDING_LARGE_TABLES,
        };
        specs.push((batched(&Split::QUICK), allowance));
        specs.extend(large.map(|split| (batched(&split), u64::MAX)));
        specs
    }
}

fn built_in(spec: &str) -> Arc<dyn Solver> {
    BUILT_IN.solver(spec).expect("the spec is built in")
}
