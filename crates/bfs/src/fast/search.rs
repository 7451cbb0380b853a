//! Breadth-first search, one layer of equal depth at a time.

use super::{Batch, ByLayers, Encoding, Reached};
use slidebench_core::{Budget, Counters, Path, Stop};
use slidebench_search::parts::Pile;
use std::mem;

/// The fast path of [`Bfs`](crate::Bfs).
#[derive(Clone, Copy, Debug)]
pub struct FastBfs;

impl ByLayers for FastBfs {
    fn search<S: Encoding>(
        encoding: &S,
        start: S::Node,
        goal: S::Node,
        budget: &Budget,
        counters: &mut Counters,
    ) -> Result<Path, Stop> {
        let mut batch = Batch::new(start);
        let mut reached = encoding.nothing_reached(budget)?;
        let mut next_layer = Pile::default();
        reached.insert(start);
        next_layer.push(start, budget)?;

        let (mut earlier_layers, mut bound) = (0, 0);
        while !next_layer.is_empty() {
            let layer = mem::take(&mut next_layer);
            earlier_layers += layer.len();
            (bound, counters.necessary) = (bound + 1, Some(counters.expanded));
            budget.report_bound(bound);
            for parents in layer.batches(Batch::<S::Node>::SIZE) {
                budget.check(counters)?;
                let children = batch.expand(encoding, parents, counters);
                reached.expect(children, budget)?;
                for (index, &child) in children.iter().enumerate() {
                    if S::same_board(child, goal) {
                        Batch::end_at(index, encoding, parents, counters);
                        counters.hold(earlier_layers + next_layer.len());
                        return Ok(encoding.path_to(child, &reached));
                    }
                    let is_new = reached.insert(child).is_none();
                    next_layer.push_if(is_new, child, budget)?;
                }
                counters.hold(earlier_layers + next_layer.len());
            }
        }
        Err(Stop::Unsolvable)
    }
}
