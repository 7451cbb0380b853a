//! Nodes that know their estimates towards both ends.

use crate::problem::Terms;
use crate::{Cost, Estimate, Estimator, Graph, Node, Problem, Slide};
use slidebench_core::Stop;

/// A heuristic towards one end that also keeps track of the estimate back to the other.
pub struct TwoWay<'a, H> {
    ahead: &'a H,
    behind: &'a H,
}

/// A problem whose nodes also have [`Node::h_behind`], as [`Problem::both_ways`] makes it.
pub struct BothWays<'a, H: Estimator> {
    graphs: [Graph<TwoWay<'a, H>>; 2],
    original: &'a Problem<'a, H>,
}

impl<'a, H: Estimator> Problem<'a, H> {
    /// This problem, with each node estimated towards both ends.
    ///
    /// # Errors
    /// As [`reversed`](Self::reversed).
    pub fn both_ways(&'a self) -> Result<BothWays<'a, H>, Stop> {
        let (forward, backward) = (self.graph, self.reversed()?.graph);
        let graph = |ahead: &'a Graph<H>, behind: &'a Graph<H>| {
            let estimate = both(ahead.start.estimate, behind.heuristic.evaluate(ahead.start.state));
            Graph {
                heuristic: TwoWay { ahead: &ahead.heuristic, behind: &behind.heuristic },
                start: Node::restored(ahead.start.marked(), 0, estimate),
                goal: ahead.goal,
                moves: ahead.moves.clone(),
            }
        };
        Ok(BothWays {
            graphs: [graph(forward, backward), graph(backward, forward)],
            original: self,
        })
    }
}

impl<'a, H: Estimator> BothWays<'a, H> {
    /// The problem from the start to the goal.
    pub fn problem(&self) -> Problem<'_, TwoWay<'a, H>> {
        let ([graph, reverse], terms): (_, Terms<'_>) = (&self.graphs, self.original.terms);
        Problem {
            graph,
            moves: &graph.moves,
            reverse: Some(reverse),
            ledger: self.original.ledger,
            terms,
        }
    }
}

impl<H: Estimator> Node<TwoWay<'_, H>> {
    /// The heuristic's estimate of the cost back to where this side of the search began.
    #[inline]
    pub fn h_behind(&self) -> Cost {
        self.estimate.memo.1.value
    }
}

/// The memo of the heuristic ahead, and the whole estimate behind.
type Memos<Memo> = (Memo, Estimate<Memo>);

#[inline]
fn both<Memo>(ahead: Estimate<Memo>, behind: Estimate<Memo>) -> Estimate<Memos<Memo>> {
    Estimate { value: ahead.value, memo: (ahead.memo, behind) }
}

impl<H: Estimator> Estimator for TwoWay<'_, H> {
    type State = H::State;
    type Memo = Memos<H::Memo>;

    const IS_FOREIGN: bool = H::IS_FOREIGN;

    fn evaluate(&self, state: H::State) -> Estimate<Self::Memo> {
        both(self.ahead.evaluate(state), self.behind.evaluate(state))
    }

    #[inline]
    fn update(
        &self,
        Estimate { value, memo: (memo, behind) }: Estimate<Self::Memo>,
        child: H::State,
        slide: Slide,
    ) -> Estimate<Self::Memo> {
        let ahead = self.ahead.update(Estimate { value, memo }, child, slide);
        both(ahead, self.behind.update(behind, child, slide))
    }

    fn fault(&self) -> Option<&str> {
        self.ahead.fault().or_else(|| self.behind.fault())
    }
}
