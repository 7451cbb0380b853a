//! The open list of A*: least f first, then greatest g, then last in.

use super::buckets::Buckets;
use slidebench_core::{Budget, Stop};
use slidebench_search::parts::MarkedTable;
use slidebench_search::{Cost, Estimator, Node};
use std::hint::select_unpredictable;

/// Room for the children of one node.
const HEADROOM: usize = 4;
/// Up to this size, the array grows rather than file its nodes.
const SMALL_BYTES: usize = 48 << 10;
/// The most nodes popped ahead of their turn.
const MAX_BATCH: usize = 32;
/// The batch grows by one for so many closed boards. Popping ahead overlaps the waits for memory
/// but bends the tie-breaking, and at this rate that adds under 1% to the expansions.
const CLOSED_PER_BATCH_STEP: usize = 8192;

/// A queue for a consistent heuristic, under which a child's f is its parent's, or 1 or 2 more.
///
/// A child with the same f is deeper than any other node of that f, so those go on a plain stack.
/// The rest wait at the other end of the same array, so a push is one write, with no branch on
/// which kind of child it is. A small search needs no more; a large one files the waiting nodes
/// in [`Buckets`].
pub(crate) struct BucketQueue<H: Estimator> {
    /// The f of the nodes now leaving.
    f: Cost,
    /// Below `now` is the stack, and from `later` on are the nodes that wait.
    nodes: Vec<Node<H>>,
    now: usize,
    later: usize,
    /// Nodes taken off the stack whose slots in the closed table are being loaded.
    batch: Vec<Node<H>>,
    buckets: Buckets<H>,
}

impl<H: Estimator> BucketQueue<H> {
    /// The queue that holds `root`.
    pub(crate) fn new(root: Node<H>) -> Self {
        let nodes = vec![root; 256];
        let (batch, buckets) = (Vec::new(), Buckets::default());
        Self { f: root.f(), now: 1, later: nodes.len(), nodes, batch, buckets }
    }

    #[cold]
    fn make_room(&mut self, budget: &Budget) -> Result<(), Stop> {
        let is_small = self.buckets.is_unused() && size_of_val(&*self.nodes) < SMALL_BYTES;
        if !is_small {
            self.file_waiting(budget)?;
        }
        if is_small || self.now > self.nodes.len() / 2 {
            self.double();
        }
        Ok(())
    }

    fn file_waiting(&mut self, budget: &Budget) -> Result<(), Stop> {
        self.buckets.file(&self.nodes[self.later..], budget)?;
        self.later = self.nodes.len();
        Ok(())
    }

    /// Two copies end to end have the stack at the bottom and the waiting nodes at the top.
    fn double(&mut self) {
        self.later += self.nodes.len();
        self.nodes.extend_from_within(..);
    }

    /// Gets `size` nodes onto the stack if this f has so many, or moves on to the next f if it
    /// has none.
    #[cold]
    fn stock(
        &mut self,
        size: usize,
        closed: &MarkedTable<H::State>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        while self.now < size {
            let free = &mut self.nodes[..self.later - HEADROOM];
            let added = self.buckets.refill(free, self.now, self.f, closed);
            self.now += added;
            if added == 0 && (self.now > 0 || !self.advance(budget)?) {
                break;
            }
        }
        Ok(())
    }

    /// Moves on to the next f, and tells whether there is one.
    fn advance(&mut self, budget: &Budget) -> Result<bool, Stop> {
        let waiting = &self.nodes[self.later..];
        let is_whole_level =
            !waiting.is_empty() && waiting.iter().all(|node| node.f() == self.f + 2);
        if is_whole_level && self.buckets.is_unused() {
            self.f += 2;
            self.stack_waiting();
        } else {
            self.file_waiting(budget)?;
            let Some(f) = self.buckets.advance(self.f) else { return Ok(false) };
            self.f = f;
        }
        Ok(true)
    }

    /// Makes the waiting nodes the stack, by a counting sort on g.
    fn stack_waiting(&mut self) {
        if self.later < self.nodes.len() / 2 + HEADROOM {
            self.double();
        }
        let (stack, waiting) = self.nodes.split_at_mut(self.later);
        let mut ends = vec![0_u32; self.f as usize + 1];
        waiting.iter().for_each(|node| ends[node.g() as usize] += 1);
        (1..ends.len()).for_each(|depth| ends[depth] += ends[depth - 1]);
        for node in waiting.iter() {
            ends[node.g() as usize] -= 1;
            stack[ends[node.g() as usize] as usize] = *node;
        }
        (self.now, self.later) = (waiting.len(), self.nodes.len());
    }

    /// Lines up the top of the stack so that its best node is expanded last. That node's children
    /// then land on top, as they would have without a batch.
    #[inline(never)]
    fn start_batch(&mut self, closed: &MarkedTable<H::State>, budget: &Budget) -> Result<(), Stop> {
        let size = MAX_BATCH.min(1 + closed.count() / CLOSED_PER_BATCH_STEP);
        self.stock(size, closed, budget)?;
        let top = &self.nodes[self.now.saturating_sub(size)..self.now];
        top.iter().for_each(|node| closed.prefetch(node.marked()));
        self.batch.extend(top.iter().rev());
        self.now -= top.len();
        Ok(())
    }

    /// Adds `node` if it is `wanted`. The last pop has made room for it.
    #[inline(always)]
    pub(crate) fn push_if(&mut self, wanted: bool, node: Node<H>) {
        let is_now = node.f() == self.f;
        self.nodes[select_unpredictable(is_now, self.now, self.later - 1)] = node;
        self.now += usize::from(wanted & is_now);
        self.later -= usize::from(wanted & !is_now);
    }

    /// Takes the best node. `closed` is there to have the slots of the next few loaded.
    #[inline(always)]
    pub(crate) fn pop(
        &mut self,
        closed: &MarkedTable<H::State>,
        budget: &Budget,
    ) -> Result<Option<Node<H>>, Stop> {
        if self.later - self.now < 2 * HEADROOM {
            self.make_room(budget)?;
        }
        if closed.count() < CLOSED_PER_BATCH_STEP {
            if self.now == 0 {
                self.stock(1, closed, budget)?;
            }
            let Some(top) = self.now.checked_sub(1) else { return Ok(None) };
            self.now = top;
            return Ok(Some(self.nodes[top]));
        }
        if self.batch.is_empty() {
            self.start_batch(closed, budget)?;
        }
        Ok(self.batch.pop())
    }
}
