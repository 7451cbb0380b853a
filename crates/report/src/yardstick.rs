//! What paths are measured against, other than the shortest.

use crate::results::{Corpus, Instance, Measure, Series};
use slidebench_core::{Metric, Puzzle};

#[derive(Clone, Copy)]
pub enum Yardstick {
    /// The corpus's `reference_length`.
    Reference,
    /// The Manhattan distance, which no path can beat.
    LowerBound,
}

impl Yardstick {
    pub const ALL: [Self; 2] = [Self::Reference, Self::LowerBound];

    pub fn title(self) -> &'static str {
        match self {
            Self::Reference => "vs reference",
            Self::LowerBound => "vs lower bound",
        }
    }

    /// Whether it has anything to say of `instance`. The shortest length outdoes any bound.
    pub fn suits(self, instance: &Instance) -> bool {
        match self {
            Self::Reference => instance.reference_length.is_some(),
            Self::LowerBound => instance.least_cost.is_none(),
        }
    }

    /// Its readings on those of `boards` that have one, unless all of them are 0.
    pub fn read(self, corpus: &Corpus, boards: impl Iterator<Item = usize>) -> Option<Readings> {
        let reading = |instance: &Instance| match self {
            Self::Reference => instance.reference_length.filter(|_| corpus.metric == Metric::Unit),
            Self::LowerBound => manhattan_cost(instance, corpus.metric),
        };
        let readings = boards.filter_map(|board| Some((board, reading(&corpus.instances[board])?)));
        let (boards, values): (Vec<usize>, Vec<f64>) = readings.unzip();
        let total: f64 = values.iter().sum();
        (total > 0.0).then(|| Readings { mean: total / boards.len() as f64, boards })
    }
}

/// What a yardstick says of some boards.
pub struct Readings {
    pub boards: Vec<usize>,
    pub mean: f64,
}

impl Readings {
    /// The solver's total cost on these boards, over the yardstick's.
    pub fn ratio(&self, series: &Series) -> Option<f64> {
        Some(series.average(Measure::Cost, &self.boards)? / self.mean)
    }
}

/// The cost of taking each tile straight to its goal cell, as if no other were in the way.
fn manhattan_cost(instance: &Instance, metric: Metric) -> Option<f64> {
    let puzzle = Puzzle::new(instance.board().parse().ok()?, instance.goal().parse().ok()?);
    Some(puzzle.ok()?.with_metric(metric).manhattan_cost())
}
