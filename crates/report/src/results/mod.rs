//! Records, held compactly enough for millions of them.
//!
//! [`Results`] holds a [`Corpus`] for each name and metric. A corpus is a grid: a row is an
//! instance, a column is a [`Series`], which is one solver's runs under one label, and a cell
//! folds the repeats of a run together.

mod cell;
mod corpus;
mod failures;
mod instances;
mod measure;
mod method;
mod names;
mod series;
mod source;

pub(crate) use corpus::Corpus;
pub(crate) use failures::Failure;
pub(crate) use instances::Instance;
pub(crate) use measure::{Measure, ROUNDING};
pub(crate) use method::Method;
pub use method::{Clock, Mean};
pub(crate) use names::{is_short_for, label_name};
pub(crate) use series::Series;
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
    pub(crate) title: Option<String>,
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
        self.add_under(&record.label, record);
    }

    pub(crate) fn add_under(&mut self, label: &str, record: &Record) {
        let corpus = self.corpora.entry((record.corpus.clone(), record.metric));
        let corpus = corpus.or_insert_with(|| Corpus::new(&record.corpus, record.metric));
        corpus.add(record, label, self.sources.len(), self.part);
    }

    /// What a reader should know about the files that were read.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn corpora(&self) -> impl Iterator<Item = &Corpus> {
        self.corpora.values()
    }

    pub(crate) fn corpora_mut(&mut self) -> impl Iterator<Item = &mut Corpus> {
        self.corpora.values_mut()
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

    /// The solver with this spec, or else the only one whose spec begins with it, is shown as it, or
    /// has all its parts. So `astar` finds `astar:manhattan`.
    pub(crate) fn solver_named(&self, name: &str) -> Result<&str, UnknownSolver> {
        let known = self.solvers();
        let is_shown_so = |spec: &str| {
            let mut corpora = self.corpora();
            corpora.any(|corpus| {
                corpus.latest().any(|it| it.solver == spec && corpus.name(it) == name)
            })
        };
        let only = |fits: &dyn Fn(&str) -> bool| {
            let mut fitting = known.iter().copied().filter(|spec| fits(spec));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        let prefix = format!("{name}:");
        only(&|spec| spec == name)
            .or_else(|| only(&|spec| spec.starts_with(&prefix)))
            .or_else(|| only(&is_shown_so))
            .or_else(|| only(&|spec| is_short_for(name, spec)))
            .ok_or_else(|| UnknownSolver {
                name: name.into(),
                known: known.iter().copied().map(printable).collect(),
            })
    }
}
