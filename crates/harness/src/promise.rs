//! Holding an answer to its solver's guarantee.

use slidebench_core::{Guarantee, Metric};

/// What a solver says of a board.
#[derive(Clone, Copy)]
pub struct Claim {
    pub guarantee: Guarantee,
    pub metric: Metric,
    pub cost: f64,
    /// Whether a path that replays bears it out. Some programs give only a length.
    pub has_path: bool,
}

impl Claim {
    /// Why the guarantee is broken, if it is, when `witness` has a path that costs `cheaper`.
    pub fn beaten_by(self, cheaper: f64, witness: &str) -> Option<String> {
        let Self { guarantee, cost, .. } = self;
        if guarantee.allows_cost(cost, cheaper) {
            return None;
        }
        let (measure, excess) =
            if self.metric == Metric::Unit { ("length", "longer") } else { ("cost", "dearer") };
        let subject = if self.has_path { "the path is valid but" } else { "the answer is" };
        Some(format!(
            "{subject} {excess} than promised: the guarantee is {guarantee}, but the {measure} is \
             {cost} and {witness} {cheaper}"
        ))
    }

    /// Why the claim is false or breaks the guarantee, if it does, when no path costs less than
    /// `optimal`.
    pub fn fault_given(self, optimal: f64, witness: &str) -> Option<String> {
        if !self.has_path && self.cost < optimal {
            return Some(format!("no path is as short as {}: {witness} {optimal}", self.cost));
        }
        self.beaten_by(optimal, witness)
    }
}
