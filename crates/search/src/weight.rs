//! Trusting the heuristic more than it has earned.

use crate::cost::common_divisor;
use crate::{Cost, Costs};

/// A weight W on the heuristic, as a fraction, so that ties in g + W h are exact.
///
/// [`Problem::weight`](crate::Problem::weight) makes one.
#[derive(Clone, Copy, Debug)]
pub struct Weight {
    numerator: u64,
    denominator: u64,
    /// An h beyond this, which only a wild heuristic gives, would overflow.
    greatest_h: Cost,
    one: Cost,
}

impl Weight {
    /// The largest weight. Long before it, a search is greedy.
    #[doc(hidden)]
    pub const MAX: f64 = 1e6;

    /// Keeps six decimals, or as many as leave room in a [`Cost`]. Rounding down keeps a guarantee.
    pub(crate) fn new(weight: f64, costs: &Costs) -> Self {
        let (one, largest) = (costs.one(), (1 << 52) / costs.one());
        let fraction = |decimals: u32| {
            let denominator = 10_u64.pow(decimals);
            let numerator = (weight * denominator as f64 + 1e-6) as u64;
            let divisor = common_divisor(numerator, denominator);
            (numerator / divisor, denominator / divisor)
        };
        let fitting = (0..=6).rev().map(fraction).find(|&(numerator, _)| numerator <= largest);
        let (numerator, denominator) = fitting.unwrap_or((largest, 1));
        Self { numerator, denominator, greatest_h: (1 << 63) / numerator.max(1), one }
    }

    /// g + W h, times a constant that makes it whole. Compare it only with its own kind.
    #[inline]
    pub fn f(self, g: Cost, h: Cost) -> Cost {
        g.wrapping_mul(self.denominator).wrapping_add(h.min(self.greatest_h) * self.numerator)
    }

    /// The number that a value of [`f`](Self::f) stands for.
    pub fn number(self, f: Cost) -> f64 {
        f as f64 / self.denominator as f64 / self.one as f64
    }
}
