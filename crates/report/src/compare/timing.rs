//! Judges the time of one solver on one corpus.
//!
//! Noise comes in spells that slow many boards at once, so boards are not independent samples, and
//! an interval over them would be far too narrow. The sample is the repeat: each gives one ratio,
//! the geometric mean over the paired boards. When the two sides ran in alternation, a spell slows
//! both halves of a repeat and cancels out.

use super::boards::{Finding, greatest_loss};
use super::pairing::{Group, Runs};
use crate::results::Measure;
use crate::statistics::{Estimate, logarithm, trimmed_ratio};

pub const FEWEST_REPEATS: usize = 5;

pub enum Timing<'a> {
    /// One side has only this many repeats.
    TooFewRepeats(usize),
    Judged {
        estimate: Estimate,
        /// The board that lost most, if the whole interval lies past the threshold.
        slowdown: Option<Finding<'a>>,
    },
}

impl<'a> Timing<'a> {
    /// None if no board was solved, and timed, in every repeat on both sides.
    pub fn judge(group: &Group<'a>, threshold: f64) -> Option<Self> {
        let is_timed = |runs: Runs| runs.times().all(|time| time.is_some());
        let pairs = group.pairs.iter().filter(|&&(base, new)| is_timed(base) && is_timed(new));
        let pairs: Vec<_> = pairs.copied().collect();
        let (base, new): (Vec<Runs>, Vec<Runs>) = pairs.iter().copied().unzip();
        let scores = scores(&base)?.into_iter().zip(scores(&new)?);
        let log_ratios: Vec<f64> = scores.map(|(before, after)| after - before).collect();
        if log_ratios.len() < FEWEST_REPEATS {
            return Some(Self::TooFewRepeats(log_ratios.len()));
        }
        let estimate = trimmed_ratio(log_ratios)?;
        let is_slower = estimate.interval?.0 > 1.0 + threshold / 100.0;
        let slowdown = greatest_loss(&pairs, Measure::Time).filter(|_| is_slower);
        Some(Self::Judged { estimate, slowdown })
    }

    pub fn slowdown(&self) -> Option<&Finding<'a>> {
        match self {
            Self::Judged { slowdown, .. } => slowdown.as_ref(),
            Self::TooFewRepeats(_) => None,
        }
    }
}

/// The mean log time of each repeat that all the boards have.
fn scores(boards: &[Runs]) -> Option<Vec<f64>> {
    let mut scores = vec![0.0; boards.iter().map(|runs| runs.repeats()).min()?];
    for runs in boards {
        for (score, time) in scores.iter_mut().zip(runs.times().flatten()) {
            *score += logarithm(time) / boards.len() as f64;
        }
    }
    Some(scores)
}
