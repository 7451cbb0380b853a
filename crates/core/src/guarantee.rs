//! What a solver promises.

use std::{fmt, str::FromStr};

/// A promise about the length of a path, or under a metric its cost. Written `shortest`,
/// `within-1.5` or `none`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Guarantee {
    /// No path is shorter.
    Shortest,
    /// At most this many times as long as the shortest.
    WithinFactor(f64),
    /// Any path that reaches the goal.
    None,
}

impl Guarantee {
    /// Whether a path of `length` keeps the promise, given that one of `shorter` moves exists.
    pub fn allows(self, length: usize, shorter: usize) -> bool {
        // 1.15 * 20 is a hair under 23 in binary.
        const ROUNDING: f64 = 1e-9;
        match self {
            Self::Shortest => length <= shorter,
            Self::WithinFactor(factor) => length as f64 <= factor * shorter as f64 + ROUNDING,
            Self::None => true,
        }
    }

    /// The same for costs, which may be fractions that were added up in another order.
    #[doc(hidden)]
    pub fn allows_cost(self, cost: f64, cheaper: f64) -> bool {
        const ROUNDING: f64 = 1.0 + 1e-9;
        match self {
            Self::Shortest => cost <= cheaper * ROUNDING,
            Self::WithinFactor(factor) => cost <= factor * cheaper * ROUNDING,
            Self::None => true,
        }
    }
}

impl fmt::Display for Guarantee {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shortest => formatter.write_str("shortest"),
            Self::WithinFactor(factor) => write!(formatter, "within-{factor}"),
            Self::None => formatter.write_str("none"),
        }
    }
}

impl FromStr for Guarantee {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let factor = text.strip_prefix("within-").and_then(|factor| factor.parse().ok());
        match (text, factor) {
            ("shortest", _) => Ok(Self::Shortest),
            ("none", _) => Ok(Self::None),
            (_, Some(factor)) if factor >= 1.0 => Ok(Self::WithinFactor(factor)),
            _ => Err(format!("{text:?} is not a guarantee: use shortest, within-FACTOR or none")),
        }
    }
}
