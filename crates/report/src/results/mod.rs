//! Records, held compactly enough for millions of them.
//!
//! [`Results`] holds a [`Corpus`] for each name and metric. A corpus is a grid: a row is an
//! instance, a column is a [`Series`], which is one solver's runs, and a cell folds the repeats of a
//! run together.

mod corpus;
mod instances;
mod series;
mod source;

pub(crate) use corpus::Corpus;
pub(crate) use instances::Instance;
pub(crate) use series::{Measure, Series};
pub(crate) use source::Source;

use crate::words::{distinct, printable};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use slidebench_core::Metric;
use slidebench_results::Record;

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
    corpora: IndexMap<(String, Metric), Corpus, FxBuildHasher>,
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
        let corpus = self.corpora.entry((record.corpus.clone(), record.metric));
        let corpus = corpus.or_insert_with(|| Corpus::new(&record.corpus, record.metric));
        corpus.add(record, self.sources.len(), self.part);
    }

    /// What a reader should know about the files that were read.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn corpora(&self) -> impl Iterator<Item = &Corpus> {
        self.corpora.values()
    }

    /// The files that have rows of `corpus`.
    pub(crate) fn sources_of(&self, corpus: &Corpus) -> impl Iterator<Item = &Source> {
        corpus.sources.iter().filter_map(|&place| self.sources.get(place))
    }

    /// Every solver, in order of first appearance.
    pub(crate) fn solvers(&self) -> Vec<&str> {
        let series = self.corpora().flat_map(Corpus::series);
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
                known: known.into_iter().map(printable).collect(),
            }),
        }
    }
}
