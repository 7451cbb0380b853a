//! Costs as whole numbers.

use slidebench_core::{MAX_CELLS, Metric, Shape};

/// The cost of a path, or an estimate of one, as a whole number so that sums and ties are exact.
///
/// Under `unit` and `heavy` it is the cost itself. Under `inverse` it counts small fractions of 1,
/// such as 360,360ths on the 15-puzzle.
pub type Cost = u64;

/// The cost of moving each tile of one shape under one metric.
#[derive(Clone, Debug)]
pub struct Costs {
    metric: Metric,
    one: Cost,
    least: Cost,
    by_tile: [Cost; MAX_CELLS],
}

impl Costs {
    /// Up to 29 cells every 1/t is a whole number of fractions no finer than this. Beyond, it is
    /// rounded by less than 2 parts in 10^10, which is within what the judge allows for rounding.
    const FINEST: Cost = 1 << 40;

    /// The costs on `shape`.
    pub fn new(metric: Metric, shape: Shape) -> Self {
        let tiles = 1..shape.cells();
        let one = match metric {
            Metric::Inverse => common_multiple(tiles.end as Cost - 1).unwrap_or(Self::FINEST),
            _ => 1,
        };
        let mut by_tile = [0; MAX_CELLS];
        for tile in tiles.clone() {
            by_tile[tile] = (metric.cost(tile as u8) * one as f64).round() as Cost;
        }
        Self { metric, one, least: by_tile[tiles].iter().copied().min().unwrap_or(one), by_tile }
    }

    /// The metric.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The cost of moving `tile`.
    #[inline]
    pub fn of(&self, tile: u8) -> Cost {
        self.by_tile[usize::from(tile)]
    }

    /// The cost of the cheapest move.
    pub fn least(&self) -> Cost {
        self.least
    }

    /// What stands for a cost of 1.
    pub fn one(&self) -> Cost {
        self.one
    }

    /// The number that `cost` stands for.
    pub fn number(&self, cost: Cost) -> f64 {
        cost as f64 / self.one as f64
    }
}

/// The least common multiple of 1 to `last`, unless it is too fine a fraction.
fn common_multiple(last: Cost) -> Option<Cost> {
    (1..=last).try_fold(1, |multiple, number| {
        Some(multiple / common_divisor(multiple, number) * number)
            .filter(|&multiple| multiple <= Costs::FINEST)
    })
}

/// The greatest common divisor, by Euclid's algorithm.
pub(crate) fn common_divisor(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { common_divisor(other, one % other) }
}
