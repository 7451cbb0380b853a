//! The least cost of a puzzle, as far as a corpus's digits tell it.

use slidebench_core::{Metric, Puzzle};

/// With this many decimals, a cost is as good as one that we add up ourselves.
const FULL_DECIMALS: usize = 12;

/// A least cost. Under `inverse` it is a fraction, which a corpus may have rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Optimum {
    cost: f64,
    /// How many decimals are left, if it was rounded beyond repair.
    rounded_to: Option<u8>,
}

// A cost is never NaN.
impl Eq for Optimum {}

impl Optimum {
    pub(crate) fn exactly(cost: f64) -> Self {
        Self { cost, rounded_to: None }
    }

    /// Reads the cost of `puzzle`, which is a whole number except under `inverse`.
    pub(crate) fn parse(text: &str, puzzle: &Puzzle) -> Option<Self> {
        // Where the comma is the decimal mark, a spreadsheet may write 22 as 22,0.
        let text = text.replace(',', ".");
        let cost: f64 = text.parse().ok()?;
        if !text.starts_with(|first: char| first.is_ascii_digit()) || cost > u32::MAX.into() {
            return None;
        }
        if puzzle.metric() != Metric::Inverse {
            return (cost.fract() == 0.0).then_some(Self::exactly(cost));
        }
        let decimals = decimals(&text)?;
        Some(match common_denominator(puzzle) {
            _ if usize::from(decimals) >= FULL_DECIMALS => Self::exactly(cost),
            // Only one sum of the tiles' costs lies this near.
            Some(parts) if 2.0 * last_place(decimals) * parts < 1.0 => {
                Self::exactly((cost * parts).round() / parts)
            }
            _ => Self { cost, rounded_to: Some(decimals) },
        })
    }

    pub(crate) fn exact(self) -> Option<f64> {
        self.rounded_to.is_none().then_some(self.cost)
    }

    /// A whole last place more, since digits may have been cut off and not rounded.
    pub(crate) fn ceiling(self) -> f64 {
        self.cost + self.rounded_to.map_or(0.0, last_place)
    }

    /// The text that reads back as this cost under `metric`.
    pub(crate) fn written(self, metric: Metric) -> String {
        let shortest = self.cost.to_string();
        let needed = if metric == Metric::Inverse { FULL_DECIMALS } else { 0 };
        let full = needed.max(decimals(&shortest).unwrap_or(0).into());
        format!("{:.*}", self.rounded_to.map_or(full, usize::from), self.cost)
    }
}

/// How many places after the point `number` gives, be it `1.25` or `125e-2`.
fn decimals(number: &str) -> Option<u8> {
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let written = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    (written as i64 - i64::from(exponent.parse::<i32>().ok()?)).min(u8::MAX.into()).try_into().ok()
}

fn last_place(decimals: u8) -> f64 {
    0.1_f64.powi(decimals.into())
}

/// The least common multiple of the tiles, unless it is huge.
fn common_denominator(puzzle: &Puzzle) -> Option<f64> {
    let multiple = (1..puzzle.shape().cells() as u64).try_fold(1_u64, |multiple, tile| {
        let mut multiples = (1..=tile).map_while(|factor| multiple.checked_mul(factor));
        multiples.find(|candidate| candidate.is_multiple_of(tile))
    });
    multiple.map(|multiple| multiple as f64)
}
