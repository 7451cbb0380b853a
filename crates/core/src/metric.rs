//! What moves cost.

use std::{fmt, str::FromStr};

/// The cost of moving each tile. Under a metric, "shortest" means cheapest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Metric {
    /// Every move costs 1.
    #[default]
    Unit,
    /// Moving tile t costs t.
    Heavy,
    /// Moving tile t costs 1/t.
    Inverse,
}

impl Metric {
    /// Every metric.
    #[doc(hidden)]
    pub const ALL: &[Self] = &[Self::Unit, Self::Heavy, Self::Inverse];

    /// The name on the command line, in a corpus and in results.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        ["unit", "heavy", "inverse"][self as usize]
    }

    /// The cost of moving `tile` once. The blank is no tile, and costs nothing.
    pub fn cost(self, tile: u8) -> f64 {
        match self {
            _ if tile == 0 => 0.0,
            Self::Unit => 1.0,
            Self::Heavy => tile.into(),
            Self::Inverse => f64::from(tile).recip(),
        }
    }

    /// The cost of moving each tile so many times. Adding up tile by tile gives exactly the same
    /// number whatever the order of the moves.
    pub(crate) fn total(self, times_moved: &[u64]) -> f64 {
        times_moved
            .iter()
            .zip(0..=u8::MAX)
            .map(|(&times, tile)| times as f64 * self.cost(tile))
            .sum()
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

#[doc(hidden)]
impl FromStr for Metric {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let metric = Self::ALL.iter().find(|metric| metric.name().eq_ignore_ascii_case(text));
        metric.copied().ok_or_else(|| format!("{text:?} is not one of unit, heavy and inverse"))
    }
}
