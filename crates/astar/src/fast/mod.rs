//! A fast path for A* at unit cost with a consistent heuristic.
//!
//! It expands the same boards in the same order as [`AStar`] until its table outgrows the cache.
//! From then on it takes a few boards ahead of their turn, but never one of a greater f.

mod bucket_queue;
mod buckets;

use crate::AStar;
use bucket_queue::BucketQueue;
use slidebench_core::{Budget, Counters, Guarantee, Path, Stop};
use slidebench_search::parts::MarkedTable;
use slidebench_search::{Algorithm, Estimator, Graph, Node, Problem, Quality};

/// [`AStar`], by its fast path where that serves.
#[derive(Clone, Copy, Debug)]
pub struct TunedAStar {
    /// The search.
    pub plain: AStar,
    /// Whether to leave the fast path unused.
    pub stays_plain: bool,
}

impl Algorithm for TunedAStar {
    const COUNTS_NECESSARY: bool = AStar::COUNTS_NECESSARY;
    const COUNTS_REEXPANSIONS: bool = AStar::COUNTS_REEXPANSIONS;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        self.plain.guarantee(quality)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        match problem.graph_for_fast_path() {
            Some(graph) if self.plain.weight == 1.0 && !self.stays_plain => {
                problem.run_fast_path(|budget, counters| {
                    let mut dropped = 0;
                    let result = search(graph, budget, counters, &mut dropped);
                    // Boards are held until dropped, so their number peaks at a drop or at the end.
                    counters.hold((counters.generated - dropped) as usize);
                    result
                })
            }
            _ => self.plain.search(problem),
        }
    }
}

#[inline(always)]
fn search<H: Estimator>(
    graph: &Graph<H>,
    budget: &Budget,
    counters: &mut Counters,
    dropped: &mut u64,
) -> Result<Path, Stop> {
    let mut open = BucketQueue::new(graph.start);
    let mut closed = MarkedTable::new(budget)?;
    let (mut bound, mut next_check) = (0, 0);
    counters.necessary = Some(0);
    while let Some(node) = open.pop(&closed, budget)? {
        closed.reserve(1, budget)?;
        if closed.insert(node.marked(), ()).is_some() {
            counters.hold((counters.generated - *dropped) as usize);
            *dropped += 1;
            continue;
        }
        if node.f() > bound {
            (bound, counters.necessary) = (node.f(), Some(counters.expanded));
            budget.report_bound(bound as u32);
        }
        if node.state == graph.goal {
            return Ok(closed.path_to(node.state, node.mark, graph.shape()));
        }
        if counters.generated >= next_check {
            next_check = graph.check(budget, counters.generated)?;
        }
        expand(graph, &node, &mut open, counters);
    }
    Err(Stop::Unsolvable)
}

/// Most boards have two successors or more. So under a cheap heuristic two are always made, and
/// one that does not exist is then discarded, which beats a loop whose length must be guessed.
#[inline(always)]
fn expand<H: Estimator>(
    graph: &Graph<H>,
    parent: &Node<H>,
    open: &mut BucketQueue<H>,
    counters: &mut Counters,
) {
    let steps = graph.moves.steps(parent.blank, parent.mark);
    counters.expanded += 1;
    counters.generated += steps.count() as u64;
    let always_made = if H::IS_CHEAP { 2 } else { 0 };
    for (index, &step) in steps.padded().iter().enumerate() {
        if index >= always_made && index >= steps.count() {
            break;
        }
        open.push_if(index < steps.count(), graph.unit_child(parent, step));
    }
}
