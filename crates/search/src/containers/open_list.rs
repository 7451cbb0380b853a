//! The nodes that wait to be expanded.
//!
//! A node is in one of three places. One that is better than all the rest, as many a child is, goes
//! on a stack just as it is. At unit cost, millions of the others share a few hundred ranks: they go
//! into a bucket for their rank as bare boards, and the queue holds only the bucket. Where ranks
//! seldom repeat, as under a metric, each node stands in the queue by itself.

use super::radix_queue::{Radix, RadixQueue};
use crate::parts::{Marked, memory};
use crate::{Cost, Estimate, Estimator, Node, Problem};
use slidebench_core::{Budget, Metric, Stop};
use std::cmp::Ordering;

/// A node without its rank.
type Bare<H> = (Marked<<H as Estimator>::State>, <H as Estimator>::Memo);

/// How often a rank must repeat to get a bucket.
const REPEATS_FOR_A_BUCKET: u32 = 3;
/// How many places down a bucket the state table is prefetched for.
const LOOKAHEAD: usize = 2;
/// Under a metric, ranks repeat too seldom for buckets to pay until the list is so long.
const LONG: usize = 1 << 19;
const NO_BUCKET: u32 = u32::MAX;
const MOST_RECENT_RANKS: usize = 4096;

/// Nodes by priority: the least first, then the least h, then the least g, then the last one in.
///
/// A board may be in the list several times.
pub struct OpenList<'a, H: Estimator> {
    /// Nodes with their priorities, each of which was the best in the list when it came.
    stack: Vec<(Cost, Node<H>)>,
    /// Each item is one node, or else the number of a bucket that is not empty.
    queue: RadixQueue<'a, Rank, (Bare<H>, u32)>,
    /// The [`Rank::lead`] of the node that would leave next, and that of the head of the queue.
    least: u128,
    least_queued: u128,
    buckets: Vec<Vec<Bare<H>>>,
    unused_buckets: Vec<u32>,
    /// By a hash of the rank. A rank that loses its place here merely starts a new bucket.
    recent: Vec<Recent>,
    len: usize,
    /// The length from which ranks get buckets. Once it is reached, it is 0.
    buckets_from: usize,
    problem: Problem<'a, H>,
    budget: &'a Budget,
}

impl<'a, H: Estimator> OpenList<'a, H> {
    /// An empty list for the nodes of `problem`.
    pub fn new(problem: &Problem<'a, H>) -> Self {
        Self {
            stack: Vec::new(),
            queue: RadixQueue::new(problem.budget()),
            least: u128::MAX,
            least_queued: u128::MAX,
            buckets: Vec::new(),
            unused_buckets: Vec::new(),
            recent: Vec::new(),
            len: 0,
            buckets_from: if problem.puzzle().metric() == Metric::Unit { 0 } else { LONG },
            problem: *problem,
            budget: problem.budget(),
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
    pub fn least_priority(&self) -> Option<Cost> {
        (self.len > 0).then_some((self.least >> 64) as Cost)
    }

    /// The node that would leave next.
    #[inline(always)]
    pub fn peek(&self) -> Option<Node<H>> {
        if self.is_stack_next() {
            return self.stack.last().map(|(_, node)| *node);
        }
        let (rank, (alone, bucket)) = self.queue.peek()?;
        let newest = self.buckets.get(*bucket as usize).and_then(|bucket| bucket.last());
        Some(rank.node(*newest.unwrap_or(alone)))
    }

    /// Adds `node`.
    ///
    /// # Errors
    /// If memory runs out.
    #[inline(always)]
    pub fn push(&mut self, node: Node<H>, priority: Cost) -> Result<(), Stop> {
        let rank = Rank::of(&node, priority);
        self.len += 1;
        if rank.lead() < self.least {
            self.least = rank.lead();
            return memory::push(&mut self.stack, (priority, node), self.budget);
        }
        let bare = (node.marked(), node.estimate.memo);
        if self.len < self.buckets_from {
            self.least_queued = self.least_queued.min(rank.lead());
            return self.queue.push(rank, (bare, NO_BUCKET));
        }
        if let Some(recent) = self.recent.get(rank.place_among(self.recent.len()))
            && recent.rank == rank
            && let Some(bucket) = self.buckets.get_mut(recent.bucket as usize)
        {
            return memory::push(bucket, bare, self.budget);
        }
        self.push_without_bucket(priority, node.h(), node.g(), bare)
    }

    /// Takes the next node.
    ///
    /// # Errors
    /// If memory or time runs out.
    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<Node<H>>, Stop> {
        let node = if self.is_stack_next() {
            let Some((_, node)) = self.stack.pop() else { return Ok(None) };
            node
        } else {
            let Some((rank, (alone, number))) = self.queue.peek() else { return Ok(None) };
            match self.buckets.get_mut(*number as usize) {
                Some(bucket) if bucket.len() > 1 => {
                    let last = bucket.len() - 1;
                    self.problem.prefetch(bucket[last.saturating_sub(LOOKAHEAD)].0);
                    let node = rank.node(bucket[last]);
                    bucket.truncate(last);
                    node
                }
                last_of_bucket => {
                    let node = rank.node(last_of_bucket.and_then(Vec::pop).unwrap_or(*alone));
                    self.advance_queue()?;
                    node
                }
            }
        };
        let on_stack = self.stack.last().map(|(priority, node)| Rank::of(node, *priority).lead());
        self.least = self.least_queued.min(on_stack.unwrap_or(u128::MAX));
        self.len -= 1;
        self.problem.prefetch_successors(&node);
        Ok(Some(node))
    }

    /// Of two nodes with the same rank, one in the queue came later than one on the stack.
    #[inline(always)]
    fn is_stack_next(&self) -> bool {
        self.least < self.least_queued
            || self.stack.last().is_some_and(|(priority, node)| {
                self.queue.peek().is_none_or(|(rank, _)| Rank::of(node, *priority) < *rank)
            })
    }

    #[inline(never)]
    fn push_without_bucket(
        &mut self,
        priority: Cost,
        h: Cost,
        g: Cost,
        bare: Bare<H>,
    ) -> Result<(), Stop> {
        let rank = Rank { priority, h, g };
        self.buckets_from = 0;
        if self.recent.len() < self.len.min(MOST_RECENT_RANKS) {
            let places = 64.max(8 * self.recent.len());
            self.recent = memory::filled(Recent::unseen(rank), places, self.budget)?;
        }
        let place = rank.place_among(self.recent.len());
        let repeats = if self.recent[place].rank == rank { self.recent[place].repeats } else { 0 };
        let mut bucket = NO_BUCKET;
        if repeats >= REPEATS_FOR_A_BUCKET {
            bucket = self.new_bucket()?;
            memory::push(&mut self.buckets[bucket as usize], bare, self.budget)?;
        }
        self.recent[place] = Recent { rank, repeats: repeats + 1, bucket };
        self.least_queued = self.least_queued.min(rank.lead());
        self.queue.push(rank, (bare, bucket))
    }

    fn new_bucket(&mut self) -> Result<u32, Stop> {
        if let Some(number) = self.unused_buckets.pop() {
            return Ok(number);
        }
        memory::push(&mut self.buckets, Vec::new(), self.budget)?;
        u32::try_from(self.buckets.len() - 1).map_err(|_| Stop::MemoryLimit)
    }

    /// Drops the head of the queue, whose last node has left.
    #[inline(never)]
    fn advance_queue(&mut self) -> Result<(), Stop> {
        const WORTH_KEEPING: usize = 64;
        if let Some((rank, (_, number))) = self.queue.pop()?
            && number != NO_BUCKET
        {
            let place = rank.place_among(self.recent.len());
            if self.recent[place].bucket == number {
                self.recent[place] = Recent::unseen(rank);
            }
            self.buckets[number as usize].shrink_to(WORTH_KEEPING);
            memory::push(&mut self.unused_buckets, number, self.budget)?;
        }
        self.least_queued = self.queue.peek().map_or(u128::MAX, |(rank, _)| rank.lead());
        if let Some((_, ((board, _), _))) = self.queue.peek() {
            self.problem.prefetch(*board);
        }
        Ok(())
    }
}

/// What orders the nodes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Rank {
    priority: Cost,
    h: Cost,
    g: Cost,
}

impl Rank {
    #[inline(always)]
    fn of<H: Estimator>(node: &Node<H>, priority: Cost) -> Self {
        Self { priority, h: node.h(), g: node.g() }
    }

    /// The priority and h as one number, which the processor compares without a branch.
    #[inline(always)]
    fn lead(self) -> u128 {
        u128::from(self.priority) << 64 | u128::from(self.h)
    }

    /// A hash below `places`, which is a power of two, or else out of range.
    #[inline(always)]
    fn place_among(self, places: usize) -> usize {
        let mixed = self.priority ^ self.h.rotate_left(11) ^ self.g.rotate_left(22);
        (mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 52) as usize & places.wrapping_sub(1)
    }

    #[inline(always)]
    fn node<H: Estimator>(self, (marked, memo): Bare<H>) -> Node<H> {
        Node::restored(marked, self.g, Estimate { value: self.h, memo })
    }
}

impl Radix for Rank {
    #[inline(always)]
    fn radix(self) -> u128 {
        self.lead()
    }
}

impl Ord for Rank {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.lead().cmp(&other.lead()).then(self.g.cmp(&other.g))
    }
}

impl PartialOrd for Rank {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A rank that was pushed lately.
#[derive(Clone, Copy)]
struct Recent {
    rank: Rank,
    repeats: u32,
    bucket: u32,
}

impl Recent {
    fn unseen(rank: Rank) -> Self {
        Self { rank, repeats: 0, bucket: NO_BUCKET }
    }
}
