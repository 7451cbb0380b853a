//! Shares out the subtrees of one iteration among threads.

use super::engine::{Engine, Tracked};
use rayon::prelude::*;
use slidebench_core::{Budget, Counters, Stop};
use slidebench_search::Estimator;
use std::sync::atomic::{AtomicU8, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::{cmp::Reverse, collections::BTreeMap, sync::OnceLock};

/// Searches subtrees until they run out or one holds the goal. A kernel keeps no paths, only the
/// number of the subtree that each node is in.
pub(crate) type Kernel<H> = fn(&Engine<'_, H>, &mut Worker<'_, H>) -> Result<(), Stop>;

/// By the root of a subtree, how many moves deep an iteration got below it.
pub(crate) type Reaches<S> = BTreeMap<S, u8>;

pub(super) struct Sweep<'a, H: Estimator> {
    roots: &'a [Tracked<H>],
    /// The numbers of the roots, in the order to search them.
    order: Vec<u16>,
    reaches: Vec<AtomicU8>,
    bound: u32,
    next_root: AtomicUsize,
    /// By the whole search, as far as its workers have told.
    generated: AtomicU64,
    /// The first subtree found to hold the goal, or the first reason to stop.
    ending: OnceLock<Result<usize, Stop>>,
}

impl<'a, H: Estimator + Sync> Sweep<'a, H> {
    /// The last iteration costs the most, and ends at the goal, so it pays to start with subtrees
    /// that came closest in the `earlier` one (Powley and Korf, 1991), then those with least f.
    pub(super) fn new(roots: &'a [Tracked<H>], bound: u32, earlier: &Reaches<H::State>) -> Self {
        let mut order: Vec<u16> = (0..roots.len() as u16).collect();
        order.sort_by_cached_key(|&root| {
            let node = &roots[usize::from(root)].node;
            (Reverse(earlier.get(&node.state)), node.f())
        });
        let reaches = roots.iter().map(|_| AtomicU8::new(0)).collect();
        Self {
            roots,
            order,
            reaches,
            bound,
            next_root: 0.into(),
            generated: 0.into(),
            ending: OnceLock::new(),
        }
    }

    /// How deep the search got in each subtree, where the kernel has told.
    pub(super) fn reaches(&self) -> Reaches<H::State> {
        let reaches = self
            .roots
            .iter()
            .zip(&self.reaches)
            .map(|(root, reach)| (root.node.state, reach.load(Relaxed)));
        reaches.filter(|&(_, reach)| reach > 0).collect()
    }

    /// Runs `kernel` on each thread, and returns a subtree that holds the goal.
    pub(super) fn run(
        &self,
        engine: &Engine<'_, H>,
        kernel: Kernel<H>,
        counters: &mut Counters,
    ) -> Result<Option<usize>, Stop> {
        if self.roots.is_empty() {
            return Ok(None);
        }
        self.generated.store(counters.generated, Relaxed);
        let work = |_| {
            let mut worker = Worker {
                sweep: self,
                budget: engine.budget,
                counters: Counters::default(),
                told: 0,
            };
            if let Err(stop) = kernel(engine, &mut worker) {
                self.ending.get_or_init(|| Err(stop));
            }
            worker.counters
        };
        let shares = match engine.threads {
            1 => vec![work(0)],
            threads => (0..threads).into_par_iter().with_max_len(1).map(work).collect(),
        };
        counters.expanded += shares.iter().map(|share| share.expanded).sum::<u64>();
        counters.generated += shares.iter().map(|share| share.generated).sum::<u64>();
        counters.hold(
            self.roots.len() + shares.iter().map(|share| share.peak_states as usize).sum::<usize>(),
        );
        self.ending.get().cloned().transpose()
    }
}

/// One thread's part in a sweep.
pub(crate) struct Worker<'a, H: Estimator> {
    sweep: &'a Sweep<'a, H>,
    budget: &'a Budget,
    pub(super) counters: Counters,
    /// How many of its generated boards the sweep has been told of.
    told: u64,
}

impl<'a, H: Estimator> Worker<'a, H> {
    pub(super) fn bound(&self) -> u32 {
        self.sweep.bound
    }

    /// A subtree that nobody has searched, and its number.
    pub(super) fn next_root(&self) -> Option<(u16, &'a Tracked<H>)> {
        let &number = self.sweep.order.get(self.sweep.next_root.fetch_add(1, Relaxed))?;
        Some((number, &self.sweep.roots[usize::from(number)]))
    }

    /// Notes that the search is `moves` deep in `subtree`. Only its own worker writes this.
    #[inline(always)]
    pub(super) fn reached(&self, subtree: u16, moves: u8) {
        let reach = &self.sweep.reaches[usize::from(subtree)];
        if moves > reach.load(Relaxed) {
            reach.store(moves, Relaxed);
        }
    }

    /// Ends the sweep, because the goal is in `subtree`.
    pub(super) fn found_goal(&self, subtree: u16) {
        self.sweep.ending.get_or_init(|| Ok(subtree.into()));
    }

    /// Whether to go on. Call it once a batch.
    #[inline(always)]
    pub(super) fn goes_on(&mut self) -> Result<bool, Stop> {
        const BETWEEN_CHECKS: u64 = 8192;
        if let untold @ BETWEEN_CHECKS.. = self.counters.generated - self.told {
            self.told += untold;
            let generated = self.sweep.generated.fetch_add(untold, Relaxed) + untold;
            self.budget.report_generated(generated);
            self.budget.check_nodes(generated)?;
            self.budget.check_memory(0)?;
            self.budget.check_time()?;
        }
        Ok(self.sweep.ending.get().is_none())
    }
}
