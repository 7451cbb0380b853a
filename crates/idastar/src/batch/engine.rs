//! What all parts of one search read.

use super::automaton::{History, Transitions};
use slidebench_core::{Budget, Counters, Move};
use slidebench_search::parts::VectorLevel;
use slidebench_search::{Estimator, Graph, Node};

pub(crate) struct Engine<'a, H: Estimator> {
    pub(crate) graph: &'a Graph<H>,
    pub(crate) transitions: Transitions<'a>,
    pub(crate) threads: usize,
    pub(crate) level: VectorLevel,
    pub(crate) budget: &'a Budget,
}

/// A node, with what the automaton knows of the path to it.
pub(super) struct Tracked<H: Estimator> {
    pub(super) node: Node<H>,
    pub(super) history: History,
}

impl<H: Estimator> Copy for Tracked<H> {}

impl<H: Estimator> Clone for Tracked<H> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<H: Estimator> Engine<'_, H> {
    /// Counts an expansion of `parent`, and hands `keep` each child within `bound`.
    #[inline(always)]
    pub(super) fn expand(
        &self,
        parent: &Tracked<H>,
        bound: u32,
        counters: &mut Counters,
        mut keep: impl FnMut(Tracked<H>, Move),
    ) {
        counters.expanded += 1;
        for &step in self.graph.steps(&parent.node) {
            let Some(direction) =
                step.mark.last_move().filter(|&direction| parent.history.allows(direction))
            else {
                continue;
            };
            counters.generated += 1;
            let node = self.graph.unit_child(&parent.node, step);
            if node.f() <= bound.into() {
                keep(
                    Tracked { node, history: self.transitions.after(parent.history, direction) },
                    direction,
                );
            }
        }
    }
}
