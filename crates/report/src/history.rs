//! One solver through the labels of a corpus.

use crate::cohort::common_boards;
use crate::results::{Corpus, Measure, ROUNDING, Series};

pub struct History<'a> {
    /// In the order of the labels.
    pub steps: Vec<Step<'a>>,
    /// The boards that averages are taken over, which are the same at every step.
    pub boards: Vec<usize>,
}

pub struct Step<'a> {
    pub series: &'a Series,
    /// How it differs from the step before, in what noise cannot change.
    pub changes: Vec<Change>,
}

pub struct Change {
    /// None stands for the status.
    pub measure: Option<Measure>,
    pub boards: usize,
}

impl<'a> History<'a> {
    /// One for each solver, unless no solver has two labels.
    pub fn all(corpus: &'a Corpus) -> Vec<Self> {
        if corpus.series().count() == corpus.latest().count() {
            return Vec::new();
        }
        corpus.versions().map(|versions| Self::new(versions.collect())).collect()
    }

    fn new(versions: Vec<&'a Series>) -> Self {
        let step = |(index, &series)| Step { series, changes: changes(&versions[..index], series) };
        let steps = versions.iter().enumerate().map(step).collect();
        Self { steps, boards: common_boards(versions) }
    }
}

/// Each board is compared with the last label that has its value, so that a gap hides no change.
fn changes(earlier: &[&Series], series: &Series) -> Vec<Change> {
    let count = |series: &Series, measure, board| {
        series.value(measure, board).filter(|_| series.is_repeatable(measure, board))
    };
    let differs = |measure: Option<Measure>, board| {
        let mut earlier = earlier.iter().rev();
        let Some(measure) = measure else {
            let old = earlier.find_map(|before| before.status(board));
            return old.is_some() && old != series.status(board);
        };
        count(series, measure, board).is_some_and(|new| {
            let old = earlier.find_map(|before| count(before, measure, board));
            old.is_some_and(|old| (old - new).abs() > old * ROUNDING)
        })
    };
    let counts = [Measure::Cost, Measure::Generated, Measure::Expanded, Measure::Memory];
    let change = |measure| Change {
        measure,
        boards: series.boards().filter(|&board| differs(measure, board)).count(),
    };
    let all = [None].into_iter().chain(counts.map(Some)).map(change);
    all.filter(|change| change.boards > 0).collect()
}
