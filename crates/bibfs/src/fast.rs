//! The fast path: the same path and counters as the plain search, a batch of boards at a time.

use slidebench_bfs::fast::{Batch, ByLayers, Encoding, Reached};
use slidebench_core::{Budget, Counters, Path, Stop};
use slidebench_search::parts::Pile;
use std::mem;

/// The fast path of [`BidirectionalBfs`](crate::BidirectionalBfs).
#[derive(Clone, Copy, Debug)]
pub struct FastBidirectionalBfs;

impl ByLayers for FastBidirectionalBfs {
    fn search<S: Encoding>(
        encoding: &S,
        start: S::Node,
        goal: S::Node,
        budget: &Budget,
        counters: &mut Counters,
    ) -> Result<Path, Stop> {
        let mut batch = Batch::new(start);
        // One set serves both sides, since a mark tells which of them reached its board.
        let mut reached = encoding.nothing_reached(budget)?;
        let (mut forward, mut backward) = (Pile::default(), Pile::default());
        for (root, layer) in [(start, &mut forward), (goal, &mut backward)] {
            reached.insert(root);
            layer.push(root, budget)?;
        }

        let (mut earlier_layers, mut bound) = (2, 0);
        while !forward.is_empty() && !backward.is_empty() {
            (bound, counters.necessary) = (bound + 1, Some(counters.expanded));
            budget.report_bound(bound);
            let is_backward = backward.len() < forward.len();
            let next_layer = if is_backward { &mut backward } else { &mut forward };
            for parents in mem::take(next_layer).batches(Batch::<S::Node>::SIZE) {
                budget.check(counters)?;
                let children = batch.expand(encoding, parents, counters);
                reached.expect(children, budget)?;
                // The new boards move to the front, with no branch on which they are.
                let mut new = 0;
                for index in 0..children.len() {
                    let child = children[index];
                    let earlier = reached.insert(child);
                    let mark = earlier.unwrap_or(S::mark(child));
                    if mark.is_backward() != is_backward {
                        Batch::end_at(index, encoding, parents, counters);
                        counters.hold(earlier_layers + next_layer.len() + new);
                        return Ok(join(encoding, &reached, child, S::with_mark(child, mark)));
                    }
                    children[new] = child;
                    new += usize::from(earlier.is_none());
                }
                next_layer.extend(&children[..new], budget)?;
                counters.hold(earlier_layers + next_layer.len());
            }
            earlier_layers += next_layer.len();
        }
        Err(Stop::Unsolvable)
    }
}

/// The whole path through a board that was reached from both ends, as `one` and as `other`.
fn join<S: Encoding>(encoding: &S, reached: &S::Reached, one: S::Node, other: S::Node) -> Path {
    let (forward, backward) = if S::mark(one).is_backward() { (other, one) } else { (one, other) };
    encoding.path_to(forward, reached).then(&encoding.path_to(backward, reached).reversed())
}
