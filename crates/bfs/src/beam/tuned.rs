//! The choice between the plain beam and the fast one.

use super::{Beam, Brood, Guide, Layers, NO_CHILD};
use slidebench_core::{Guarantee, Move, Path, Stop};
use slidebench_search::parts::{Mark, State, Step, in_a_pool};
use slidebench_search::{Algorithm, Estimator, Graph, Node, Problem, Quality};

/// [`Beam`], by its fast path where that serves.
#[derive(Clone, Copy, Debug)]
pub struct TunedBeam {
    /// The search.
    pub plain: Beam,
    /// Whether to use the plain form whatever the problem.
    pub stays_plain: bool,
    /// How many threads share each layer of the fast path.
    pub threads: usize,
}

impl Algorithm for TunedBeam {
    fn guarantee(&self, quality: Quality) -> Guarantee {
        self.plain.guarantee(quality)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let Self { plain: Beam { width }, threads, .. } = *self;
        match problem.graph_for_fast_path() {
            Some(graph) if const { !H::IS_FOREIGN } && !self.stays_plain => {
                problem.run_fast_path(|budget, counters| {
                    in_a_pool(threads, || {
                        Layers::new(graph, threads > 1, budget).search(counters, |_, _| width)
                    })
                })
            }
            _ => self.plain.search(problem),
        }
    }
}

/// All boards of a layer have the same g, so h alone is the score.
impl<H: Estimator> Guide for Graph<H> {
    type Node = Node<H>;

    fn start(&self) -> (Node<H>, u64) {
        (self.start, self.start.state.fingerprint())
    }

    fn is_goal(&self, node: &Node<H>) -> bool {
        node.state == self.goal
    }

    #[inline]
    fn child(&self, parent: &Node<H>, _: &Brood, direction: Move, child: &mut Node<H>) {
        if let Some(cell) = self.moves.neighbour(parent.blank, direction) {
            *child = self.unit_child(parent, Step { cell, mark: Mark::by(direction) });
        }
    }

    fn expand(&self, nodes: &[Node<H>], broods: &mut [Brood]) -> bool {
        let mut has_goal = false;
        for (node, brood) in nodes.iter().zip(broods) {
            brood.scores = [NO_CHILD; 4];
            for &step in self.steps(node) {
                let (child, direction) = (self.unit_child(node, step), step.mark.move_index() % 4);
                brood.scores[direction] = child.h() as _;
                brood.fingerprints[direction] = child.state.fingerprint();
                has_goal |= self.is_goal(&child);
            }
        }
        has_goal
    }
}
