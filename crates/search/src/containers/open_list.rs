//! The nodes that wait to be expanded.
//!
//! At unit cost, millions of nodes share a few hundred ranks. Such nodes go into a bucket for their
//! rank as bare boards, and the queue holds only the bucket. Where ranks seldom repeat, as under
//! the metric `inverse`, each node stands in the queue by itself.

use crate::parts::{Marked, memory};
use crate::{Cost, Estimate, Estimator, Node, PriorityQueue, Problem};
use rustc_hash::FxBuildHasher;
use slidebench_core::{Budget, Stop};
use std::hash::{BuildHasher, Hash};

/// The priority, then h, then g.
type Rank<Priority> = (Priority, Cost, Cost);
/// A node without its rank.
type Bare<H> = (Marked<<H as Estimator>::State>, <H as Estimator>::Memo);

/// How often a rank must repeat to get a bucket.
const REPEATS_FOR_A_BUCKET: u32 = 3;
/// How many places down a bucket the table is prefetched for.
const LOOKAHEAD: usize = 2;
const NO_BUCKET: u32 = u32::MAX;
const MOST_RECENT_RANKS: usize = 4096;

/// A rank that was pushed lately.
#[derive(Clone, Copy)]
struct Recent<Priority> {
    rank: Rank<Priority>,
    repeats: u32,
    bucket: u32,
}

/// Nodes by priority: the least first, then the least h, then the least g, then the last one in.
///
/// A priority is anything that can be ordered, so a tuple such as `(f, g)` breaks ties another way.
/// A board may be in the list several times.
pub struct OpenList<'a, H: Estimator, Priority = Cost> {
    /// Each item is one node, or else the number of a bucket that is not empty.
    queue: PriorityQueue<'a, Rank<Priority>, (Bare<H>, u32)>,
    buckets: Vec<Vec<Bare<H>>>,
    unused_buckets: Vec<u32>,
    /// By a hash of the rank. A rank that loses its place here merely starts a new bucket.
    recent: Vec<Recent<Priority>>,
    len: usize,
    problem: Problem<'a, H>,
    budget: &'a Budget,
}

impl<'a, H: Estimator, Priority: Ord + Hash + Copy> OpenList<'a, H, Priority> {
    /// An empty list for the nodes of `problem`.
    pub fn new(problem: &Problem<'a, H>) -> Self {
        let (problem, budget) = (*problem, problem.budget());
        let (buckets, unused_buckets, recent) = Default::default();
        Self {
            queue: PriorityQueue::new(budget),
            buckets,
            unused_buckets,
            recent,
            len: 0,
            problem,
            budget,
        }
    }

    /// The number of nodes.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no nodes.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The priority of the node that would leave next.
    #[inline]
    pub fn least_priority(&self) -> Option<Priority> {
        self.queue.peek().map(|((priority, ..), _)| *priority)
    }

    /// The node that would leave next.
    #[inline]
    pub fn peek(&self) -> Option<Node<H>> {
        let &(rank, (alone, bucket)) = self.queue.peek()?;
        let newest = self.buckets.get(bucket as usize).and_then(|bucket| bucket.last());
        Some(restored(rank, *newest.unwrap_or(&alone)))
    }

    /// Adds `node`.
    ///
    /// # Errors
    /// If memory runs out.
    #[inline(always)]
    pub fn push(&mut self, node: Node<H>, priority: Priority) -> Result<(), Stop> {
        let (rank, bare) = ((priority, node.h(), node.g()), (node.marked(), node.estimate.memo));
        self.len += 1;
        if self.queue.peek().is_none_or(|(least, _)| rank < *least) {
            return self.queue.push(rank, (bare, NO_BUCKET));
        }
        if let Some(recent) = self.recent.get(self.place_of(rank))
            && recent.rank == rank
            && let Some(bucket) = self.buckets.get_mut(recent.bucket as usize)
        {
            return memory::push(bucket, bare, self.budget);
        }
        self.push_without_bucket(rank, bare)
    }

    /// Takes the next node.
    ///
    /// # Errors
    /// If memory or time runs out.
    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<Node<H>>, Stop> {
        let Some(&(rank, (mut bare, number))) = self.queue.peek() else { return Ok(None) };
        self.len -= 1;
        let mut rest: &[Bare<H>] = &[];
        if let Some(bucket) = self.buckets.get_mut(number as usize) {
            (bare, rest) = (bucket.pop().unwrap_or(bare), bucket);
        }
        let (node, lookahead) = (restored(rank, bare), &self.problem.ledger.lookahead);
        lookahead.successors(&node, &self.problem.graph.moves);
        let upcoming = match rest.len().checked_sub(1) {
            Some(last) => Some(rest[last.saturating_sub(LOOKAHEAD)]),
            None => {
                if number != NO_BUCKET {
                    self.retire_bucket(rank, number)?;
                }
                self.queue.pop()?;
                self.queue.peek().map(|&(_, (bare, _))| bare)
            }
        };
        if let Some((board, _)) = upcoming {
            lookahead.board(self.problem.terms.is_backward, board);
        }
        Ok(Some(node))
    }

    /// Starts to load what the tables know of the next node's successors. It pays in a search that
    /// turns to another list before it pops that node, and changes nothing but the time.
    #[inline(always)]
    pub fn prefetch(&self) {
        if let Some(node) = self.peek() {
            self.problem.ledger.lookahead.successors(&node, &self.problem.graph.moves);
        }
    }

    #[inline]
    fn place_of(&self, rank: Rank<Priority>) -> usize {
        FxBuildHasher.hash_one(rank) as usize & self.recent.len().wrapping_sub(1)
    }

    #[inline(never)]
    fn push_without_bucket(&mut self, rank: Rank<Priority>, bare: Bare<H>) -> Result<(), Stop> {
        let unseen = Recent { rank, repeats: 0, bucket: NO_BUCKET };
        if self.recent.len() < self.len.min(MOST_RECENT_RANKS) {
            self.recent = memory::filled(unseen, 64.max(8 * self.recent.len()), self.budget)?;
        }
        let place = self.place_of(rank);
        let mut recent =
            Some(self.recent[place]).filter(|seen| seen.rank == rank).unwrap_or(unseen);
        recent.repeats += 1;
        if recent.repeats > REPEATS_FOR_A_BUCKET {
            recent.bucket = self.new_bucket()?;
            memory::push(&mut self.buckets[recent.bucket as usize], bare, self.budget)?;
        }
        self.recent[place] = recent;
        self.queue.push(rank, (bare, recent.bucket))
    }

    fn new_bucket(&mut self) -> Result<u32, Stop> {
        if let Some(number) = self.unused_buckets.pop() {
            return Ok(number);
        }
        memory::push(&mut self.buckets, Vec::new(), self.budget)?;
        u32::try_from(self.buckets.len() - 1).map_err(|_| Stop::MemoryLimit)
    }

    #[inline(never)]
    fn retire_bucket(&mut self, rank: Rank<Priority>, number: u32) -> Result<(), Stop> {
        const WORTH_KEEPING: usize = 64;
        let place = self.place_of(rank);
        if self.recent[place].bucket == number {
            self.recent[place] = Recent { rank, repeats: 0, bucket: NO_BUCKET };
        }
        self.buckets[number as usize].shrink_to(WORTH_KEEPING);
        memory::push(&mut self.unused_buckets, number, self.budget)
    }
}

#[inline(always)]
fn restored<H: Estimator, Priority>((_, h, g): Rank<Priority>, (marked, memo): Bare<H>) -> Node<H> {
    Node::restored(marked, g, Estimate { value: h, memo })
}
