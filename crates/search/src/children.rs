//! All successors of a node at once.

use crate::parts::{State, Steps};
use crate::{Cost, Estimate, Estimator, Node, Problem};
use slidebench_core::Stop;
use std::hint::select_unpredictable;

/// The up to four successors of a node, as [`Problem::expand_at_once`] gives them.
///
/// It is for a search that compares them and follows few: only those are made into nodes.
pub struct Children<'a, H: Estimator> {
    parent: &'a Node<H>,
    steps: &'a Steps,
    /// The g and the estimate of each. Past their number, these mean nothing.
    scores: [(Cost, Estimate<H::Memo>); 4],
}

impl<H: Estimator> Problem<'_, H> {
    /// As [`expand`](Self::expand), but all successors are estimated and counted now.
    ///
    /// # Errors
    /// As [`expand`](Self::expand).
    #[inline(always)]
    pub fn expand_at_once<'n>(&'n self, parent: &'n Node<H>) -> Result<Children<'n, H>, Stop> {
        self.count_expansion(parent, false)?;
        let steps = self.moves.steps(parent.blank, parent.mark);
        self.ledger.generated.update(|generated| generated + steps.count() as u64);
        let mut scores = [(parent.g, parent.estimate); 4];
        for (place, &step) in steps.padded().iter().enumerate() {
            // Only a root has a fourth successor. A cheap estimate costs less than a branch.
            if (H::IS_CHEAP && place < 3) || place < steps.count() {
                let child = self.successor(parent, step);
                scores[place] = (child.g, child.estimate);
            }
        }
        Ok(Children { parent, steps, scores })
    }
}

impl<H: Estimator> Children<'_, H> {
    /// How many there are.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.steps.count()
    }

    /// The successor in `place`, which must be below their [count](Self::count).
    #[inline(always)]
    pub fn get(&self, place: usize) -> Node<H> {
        let (step, (g, estimate)) = (self.steps.padded()[place % 4], self.scores[place % 4]);
        let state = self.parent.state.slide(step.cell.into(), self.parent.blank.into());
        Node { state, blank: step.cell, mark: step.mark, g, estimate }
    }

    /// By place, what `value` makes of each one's g and h, and `Cost::MAX` where there is none.
    #[inline(always)]
    pub fn values(&self, value: impl Fn(Cost, Cost) -> Cost) -> [Cost; 4] {
        let at = |place: usize| {
            let (g, estimate) = self.scores[place];
            select_unpredictable(place < self.count(), value(g, estimate.value), Cost::MAX)
        };
        [at(0), at(1), at(2), if self.count() == 4 { at(3) } else { Cost::MAX }]
    }
}
