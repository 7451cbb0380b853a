//! The columns that many tables have.

use crate::document::Table;
use crate::results::{Corpus, Mean, Measure, Series};
use std::borrow::Cow;

/// Marks an average that is over each solver's own solved boards.
pub const OWN_BOARDS: &str = "†";

/// The rows of a table: solvers, each with the boards that it is averaged over.
pub struct Rows<'a> {
    corpus: &'a Corpus,
    rows: Vec<(&'a Series, Cow<'a, [usize]>)>,
}

impl<'a> Rows<'a> {
    /// All on the same boards. A solver that did not solve them all has dashes.
    pub fn on(
        corpus: &'a Corpus,
        solvers: impl IntoIterator<Item = &'a Series>,
        boards: &'a [usize],
    ) -> Self {
        Self { corpus, rows: solvers.into_iter().map(|series| (series, boards.into())).collect() }
    }

    /// Each on the boards that it solved.
    pub fn on_their_own(corpus: &'a Corpus, solvers: impl IntoIterator<Item = &'a Series>) -> Self {
        let row = |series: &'a Series| (series, series.solved_boards().into());
        Self { corpus, rows: solvers.into_iter().map(row).collect() }
    }

    pub fn solvers(&self) -> impl Iterator<Item = &'a Series> {
        self.rows.iter().map(|&(series, _)| series)
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.solvers().map(|series| self.corpus.name(series).into())
    }

    pub fn averages(&self, measure: Measure) -> impl Iterator<Item = Option<f64>> {
        self.rows.iter().map(move |(series, boards)| series.average(measure, boards))
    }

    pub fn largest(&self, measure: Measure) -> impl Iterator<Item = Option<f64>> {
        self.rows
            .iter()
            .map(move |(series, boards)| series.values(measure, boards).reduce(f64::max))
    }

    /// Whether any solver has more than 0 of this.
    pub fn have(&self, measure: Measure) -> bool {
        self.largest(measure).flatten().any(|most| most > 0.0)
    }

    /// Whether two averages in a column may be over different boards.
    pub fn differ_in_boards(&self) -> bool {
        let mut all = self.rows.iter().map(|(_, boards)| boards).filter(|it| !it.is_empty());
        all.next().is_some_and(|first| all.any(|boards| boards != first))
    }

    /// Adds a column of averages. One that few solvers fill is left out if all would read 0.
    pub fn add(&self, table: Table, measure: Measure) -> Table {
        let mark = if self.differ_in_boards() { OWN_BOARDS } else { "" };
        let is_rare = matches!(measure, Measure::Necessary | Measure::Reexpanded);
        let is_shown = !is_rare || self.have(measure);
        table.quantities(
            &format!("{}{mark}", self.corpus.title_of(measure)),
            measure.unit(self.corpus.metric),
            self.averages(measure).filter(|_| is_shown),
        )
    }
}

/// `geometric means (length: mean)`, or `arithmetic means`.
pub fn means(corpus: &Corpus) -> String {
    match corpus.method.mean {
        mean @ Mean::Geometric => format!("{mean} means ({}: mean)", corpus.cost_name()),
        mean => format!("{mean} means"),
    }
}
