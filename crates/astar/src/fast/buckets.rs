//! Where the open nodes of A* wait for their f to come up.

use slidebench_core::{Budget, Stop};
use slidebench_search::parts::{Marked, MarkedTable, Pile};
use slidebench_search::{Cost, Estimate, Estimator, Node};

/// Open boards that share their g and h, which therefore need not be stored.
type Bucket<H> = Pile<(Marked<<H as Estimator>::State>, <H as Estimator>::Memo)>;

/// How many nodes leave a bucket at once.
const REFILL: usize = 32;

/// A bucket for each g and f. Its place gives both, so it holds bare words.
pub(crate) struct Buckets<H: Estimator> {
    /// By g, then by f modulo 4, since at most three values of f are open at once.
    buckets: Vec<[Bucket<H>; 4]>,
    /// The buckets of the current f are empty from this g on.
    drained_from: usize,
}

impl<H: Estimator> Default for Buckets<H> {
    fn default() -> Self {
        Self { buckets: Vec::new(), drained_from: 0 }
    }
}

impl<H: Estimator> Buckets<H> {
    /// Puts `nodes` in their buckets, the last one first.
    pub(crate) fn file(&mut self, nodes: &[Node<H>], budget: &Budget) -> Result<(), Stop> {
        nodes.iter().rev().try_for_each(|node| {
            let depth = node.g() as usize;
            if depth >= self.buckets.len() {
                self.buckets.resize_with(depth + 1, Default::default);
            }
            self.buckets[depth][node.f() as usize % 4]
                .push((node.marked(), node.estimate.memo), budget)
        })
    }

    /// Whether no node has ever been filed.
    pub(crate) fn is_unused(&self) -> bool {
        self.buckets.is_empty()
    }

    /// Moves on from `f` to the next f that has nodes, if any has.
    pub(crate) fn advance(&mut self, f: Cost) -> Option<Cost> {
        self.drained_from = self.buckets.len();
        (f + 1..=f + 2).find(|f| self.buckets.iter().any(|row| !row[*f as usize % 4].is_empty()))
    }

    /// Slips the deepest nodes whose f is `f` under the `height` nodes on `stack`, and returns
    /// how many.
    pub(crate) fn refill(
        &mut self,
        stack: &mut [Node<H>],
        height: usize,
        f: Cost,
        closed: &MarkedTable<H::State>,
    ) -> usize {
        while let Some(depth) = self.drained_from.checked_sub(1) {
            let bucket = &mut self.buckets[depth][f as usize % 4];
            if bucket.is_empty() {
                self.drained_from = depth;
                continue;
            }
            let taken = bucket.take_up_to(REFILL.min(stack.len() - height));
            let (count, value) = (taken.len(), f - depth as Cost);
            stack.copy_within(..height, count);
            for (place, (board, memo)) in stack.iter_mut().zip(taken) {
                closed.prefetch(board);
                *place = Node::restored(board, depth as Cost, Estimate { value, memo });
            }
            return count;
        }
        0
    }
}
