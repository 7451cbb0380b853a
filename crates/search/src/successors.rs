//! The successors of one node.

use crate::parts::Steps;
use crate::{Estimator, Graph, Node};
use std::cell::Cell;

/// Hands out the successors of a node, and counts each as it goes.
pub(crate) struct Successors<'a, H: Estimator> {
    graph: &'a Graph<H>,
    parent: &'a Node<H>,
    steps: &'a Steps,
    /// Under a cheap heuristic, the first three. Making them side by side is quicker than making
    /// each on demand, even though one is often in vain.
    ready: Option<[Node<H>; 3]>,
    index: usize,
    generated: &'a Cell<u64>,
}

impl<'a, H: Estimator> Successors<'a, H> {
    #[inline(always)]
    pub(crate) fn new(graph: &'a Graph<H>, parent: &'a Node<H>, generated: &'a Cell<u64>) -> Self {
        let steps = graph.moves.steps(parent.blank, parent.mark);
        let [first, second, third, _] = *steps.padded();
        let ready = if H::IS_CHEAP {
            Some([
                graph.child(parent, first),
                graph.child(parent, second),
                graph.child(parent, third),
            ])
        } else {
            None
        };
        Self { graph, parent, steps, ready, index: 0, generated }
    }
}

impl<H: Estimator> Iterator for Successors<'_, H> {
    type Item = Node<H>;

    #[inline(always)]
    fn next(&mut self) -> Option<Node<H>> {
        let index = self.index;
        if index >= self.steps.count() {
            return None;
        }
        self.index += 1;
        self.generated.set(self.generated.get() + 1);
        Some(match &self.ready {
            Some(ready) if H::IS_CHEAP && index < 3 => ready[index],
            _ => self.graph.child(self.parent, self.steps.padded()[index % 4]),
        })
    }
}
