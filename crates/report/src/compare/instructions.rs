//! Judges the instructions of one solver on one corpus.
//!
//! The state of the allocator moves a short search's count by a percent or so. So the total is
//! judged, in which that cancels out, and not each board.

use super::boards::{Finding, Kind, greatest_loss, tolerance};
use super::pairing::{Group, Runs};
use super::rules::Rules;
use crate::results::Measure::Instructions;
use slidebench_results::Status::Solved;

pub struct Work<'a> {
    /// The new total over the base's, unless the new side lacks a count.
    pub ratio: Option<f64>,
    /// The board that lost most, if the total grew past the threshold.
    pub slowdown: Option<Finding<'a>>,
}

impl<'a> Work<'a> {
    /// None if the rules do not ask, or if the base has no count of a board that both sides solved.
    pub fn judge(group: &Group<'a>, rules: &Rules) -> Option<Self> {
        let threshold = rules.instruction_threshold?;
        let count = |runs: Runs| runs.value(Instructions);
        let is_comparable = |&(base, new): &(Runs, Runs)| {
            count(base).is_some()
                && new.best() == Solved
                && tolerance(Instructions, base, new, rules).is_some()
        };
        let pairs: Vec<_> = group.pairs.iter().copied().filter(is_comparable).collect();
        if let Some(&(_, new)) = pairs.iter().find(|&&(_, new)| count(new).is_none()) {
            let text = "instructions are missing from the new results";
            let slowdown = Some(Finding::new(Kind::Regression, new, text));
            return Some(Self { ratio: None, slowdown });
        }
        let worst = greatest_loss(&pairs, Instructions)?;
        let before: f64 = pairs.iter().filter_map(|&(base, _)| count(base)).sum();
        let after: f64 = pairs.iter().filter_map(|&(_, new)| count(new)).sum();
        let has_grown = (after - before) * 100.0 > before * threshold;
        Some(Self { ratio: Some(after / before), slowdown: has_grown.then_some(worst) })
    }
}
