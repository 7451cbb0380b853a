//! Every solver's runs on one corpus, under one metric.

use super::instances::Instances;
use super::series::{Measure, Series};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use slidebench_core::{Guarantee, Metric};
use slidebench_results::{Record, Status};
use std::collections::BTreeMap;

/// A list longer than this is one that nobody reads; the counts stay complete.
const MOST_FAULTS: usize = 50;

#[derive(Debug, Default)]
pub struct Corpus {
    /// The corpus's name, and after it the metric unless that is the usual one.
    pub title: String,
    pub metric: Metric,
    pub instances: Instances,
    series: IndexMap<String, Series, FxBuildHasher>,
    /// The first boards that were `wrong` or `error`, once for each solver.
    pub faults: Vec<Fault>,
    /// The places, among the sources of the results, of the files that have rows of this corpus.
    pub sources: Vec<usize>,
}

#[derive(Debug)]
pub struct Fault {
    pub board: usize,
    pub solver: String,
    pub status: Status,
    pub message: String,
}

impl Corpus {
    pub fn new(name: &str, metric: Metric) -> Self {
        let title = if metric == Metric::Unit { name.into() } else { format!("{name} ({metric})") };
        Self { title, metric, ..Self::default() }
    }

    pub fn add(&mut self, record: &Record, source: usize, part: u32) {
        if self.sources.last() != Some(&source) {
            self.sources.push(source);
        }
        let board = self.instances.add(record, part);
        let series = match self.series.get_mut(&record.solver) {
            Some(series) => series,
            None => self.series.entry(record.solver.clone()).or_insert(Series::new(record)),
        };
        let is_news = record.status >= Status::Wrong && series.status(board) < Some(Status::Wrong);
        if is_news && self.faults.len() < MOST_FAULTS {
            let (solver, message) = (record.solver.clone(), record.message.clone());
            self.faults.push(Fault { board, solver, status: record.status, message });
        }
        series.add(board, record);
    }

    /// Each solver's runs, in order of first appearance.
    pub fn series(&self) -> impl Iterator<Item = &Series> {
        self.series.values()
    }

    /// What a path is measured by: `length`, or under a metric `cost`.
    pub fn cost_name(&self) -> &'static str {
        if self.metric == Metric::Unit { "length" } else { "cost" }
    }

    /// The boards at each known depth. Under a metric, a depth says little, so none is known.
    pub fn by_depth(&self) -> BTreeMap<u32, Vec<usize>> {
        let mut layers = BTreeMap::<u32, Vec<usize>>::new();
        for (board, instance) in self.instances.iter().enumerate() {
            if let (Some(depth), Metric::Unit) = (instance.least_cost, self.metric) {
                layers.entry(depth as u32).or_default().push(board);
            }
        }
        layers
    }

    /// Whether the solver's promise on this board is one that nothing has put to the test.
    pub fn is_unchecked(&self, series: &Series, board: usize) -> bool {
        series.promise != Guarantee::None
            && series.solved(board)
            && self.instances[board].least_cost.is_none()
    }

    /// Whether another file shows that a path, which passed unchecked in its own run, is too long.
    pub fn is_refuted(&self, series: &Series, board: usize) -> bool {
        let costs = series.value(Measure::Cost, board).zip(self.instances[board].least_cost);
        series.solved(board)
            && costs.is_some_and(|(cost, least)| !series.promise.allows_cost(cost, least))
    }

    /// The number of boards that the solver has no row for.
    pub fn not_run(&self, series: &Series) -> usize {
        self.instances.len() - series.boards().count()
    }

    /// The instances that some solver found unsolvable, and none solved.
    pub fn unsolvable(&self) -> usize {
        let best = |board| self.series().filter_map(|series| series.status(board)).min();
        (0..self.instances.len()).filter(|&board| best(board) == Some(Status::Unsolvable)).count()
    }
}
