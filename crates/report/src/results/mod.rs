//! Records, held compactly enough for millions of them.
//!
//! [`Results`] holds a [`Corpus`] for each name. A corpus is a grid: a row is an instance, a column
//! is a [`Series`], which is one solver's runs, and a cell folds the repeats of a run together.

mod corpus;
mod series;

pub(crate) use corpus::{Corpus, Instance};
pub(crate) use series::{Measure, Series};

use crate::provenance::Source;
use rustc_hash::FxHashSet;
use slidebench_results::Record;
use std::hash::Hash;

/// Any number of runs, gathered for a report.
///
/// ```
/// use slidebench_results::{Record, Status};
///
/// let mut results = slidebench_report::Results::new();
/// results.add(&Record { solver: "bfs".into(), status: Status::Solved, ..Record::default() });
/// assert!(results.summary().contains("bfs"));
/// ```
#[derive(Debug, Default)]
pub struct Results {
    pub(crate) corpora: Vec<Corpus>,
    pub(crate) sources: Vec<Source>,
    pub(crate) warnings: Vec<String>,
    /// Counts the headers read, since instance numbers hold only under one.
    pub(crate) part: u32,
}

/// A name that picks out no one solver of the results.
#[derive(Debug, thiserror::Error)]
#[error("{name:?} does not name one solver of the results, which have: {}", known.join(", "))]
pub struct UnknownSolver {
    name: String,
    known: Vec<String>,
}

impl Results {
    /// Results with no runs yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one run, with its final status. Corpora and solvers are shown in the order in which
    /// they first come.
    pub fn add(&mut self, record: &Record) {
        let is_named = |corpus: &Corpus| corpus.name == record.corpus;
        let corpus = find_or_push(&mut self.corpora, is_named, || Corpus::new(&record.corpus));
        corpus.add(record, self.part);
    }

    /// A table for each corpus, as plain text at most 100 columns wide that ends in a line break.
    pub fn summary(&self) -> String {
        crate::document::text::render(&crate::sections::summary(self))
    }

    /// What a reader should know about the files that were read.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Every solver, in order of first appearance.
    pub(crate) fn solvers(&self) -> Vec<&str> {
        let series = self.corpora.iter().flat_map(|corpus| &corpus.series);
        distinct(series.map(|series| &*series.solver))
    }

    /// The solver with this spec, or else the only one whose spec begins with it, so that `astar`
    /// finds `astar:manhattan`.
    pub(crate) fn solver_named(&self, name: &str) -> Result<&str, UnknownSolver> {
        let known = self.solvers();
        let prefix = format!("{name}:");
        let longer: Vec<_> = known.iter().filter(|spec| spec.starts_with(&prefix)).collect();
        match (known.iter().find(|&&spec| spec == name), &longer[..]) {
            (Some(spec), _) | (None, &[spec]) => Ok(spec),
            _ => Err(UnknownSolver {
                name: name.into(),
                known: known.into_iter().map(crate::document::printable).collect(),
            }),
        }
    }
}

/// The items without repetitions, in order of first appearance.
pub(crate) fn distinct<Item: Clone + Eq + Hash>(
    items: impl IntoIterator<Item = Item>,
) -> Vec<Item> {
    let mut seen = FxHashSet::default();
    items.into_iter().filter(|item| seen.insert(item.clone())).collect()
}

/// Searches from the back, where the item that was last in use tends to be.
pub(crate) fn find_or_push<Item>(
    items: &mut Vec<Item>,
    is_wanted: impl Fn(&Item) -> bool,
    make: impl FnOnce() -> Item,
) -> &mut Item {
    match items.iter().rposition(is_wanted) {
        Some(index) => &mut items[index],
        None => items.push_mut(make()),
    }
}
