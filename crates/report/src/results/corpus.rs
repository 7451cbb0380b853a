//! Every solver's runs on one corpus, under one metric.

use super::instances::Instances;
use super::measure::Measure;
use super::method::Method;
use super::names::{Names, Shared};
use super::series::Series;
use crate::units::counted;
use crate::words::{distinct, listed};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use slidebench_core::{Guarantee, Metric};
use slidebench_results::{Record, Status};
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// A sentence counts more solvers than this, and does not name them.
const MOST_NAMED: usize = 4;
/// More solvers than this cannot be told apart by colour, or taken in at a glance.
const MOST_AT_A_GLANCE: usize = 12;

#[derive(Debug, Default)]
pub struct Corpus {
    /// The corpus's name, and after it the metric unless that is the usual one.
    pub title: String,
    pub metric: Metric,
    pub method: Method,
    pub instances: Instances,
    /// The places, among the sources of the results, of the files that have rows of this corpus.
    pub sources: Vec<usize>,
    /// By solver, and then by the place of the label.
    series: IndexMap<String, BTreeMap<usize, Series>, FxBuildHasher>,
    labels: IndexSet<String, FxBuildHasher>,
    given_names: FxHashMap<String, String>,
    /// Made when they are first needed, since each new solver may change them all.
    names: OnceLock<Names>,
}

impl Corpus {
    pub fn new(name: &str, metric: Metric) -> Self {
        let title = if metric == Metric::Unit { name.into() } else { format!("{name} ({metric})") };
        Self { title, metric, ..Self::default() }
    }

    pub fn add(&mut self, record: &Record, label: &str, source: usize, part: u32) {
        if self.sources.last() != Some(&source) {
            self.sources.push(source);
        }
        let board = self.instances.add(record, part);
        let place = self.labels.get_index_of(label);
        let place = place.unwrap_or_else(|| self.labels.insert_full(label.into()).0);
        let versions = match self.series.get_mut(&record.solver) {
            Some(versions) => versions,
            None => self.series.entry(record.solver.clone()).or_default(),
        };
        let series =
            versions.entry(place).or_insert_with(|| Series::new(record, label, self.method));
        series.add(board, record);
        self.names.take();
    }

    pub fn present(&mut self, method: Method, names: &FxHashMap<String, String>) {
        (self.method, self.given_names, self.names) = (method, names.clone(), OnceLock::new());
        let all = self.series.values_mut().flat_map(BTreeMap::values_mut);
        all.for_each(|series| series.method = method);
    }

    /// For each solver, its runs under each label. Both are in order of first appearance.
    pub fn versions(&self) -> impl Iterator<Item = impl Iterator<Item = &Series>> {
        self.series.values().map(BTreeMap::values)
    }

    /// Every solver's runs, under every label.
    pub fn series(&self) -> impl Iterator<Item = &Series> {
        self.versions().flatten()
    }

    /// Each solver's runs under the last label that it has. These are the ones that compete.
    pub fn latest(&self) -> impl Iterator<Item = &Series> {
        self.series.values().filter_map(|versions| versions.values().next_back())
    }

    pub fn labels(&self) -> Vec<&str> {
        self.labels.iter().map(|label| &**label).collect()
    }

    /// The solver's short name, which no other solver of the corpus has.
    pub fn name<'a>(&'a self, series: &'a Series) -> &'a str {
        self.names().of(&series.solver)
    }

    /// A sentence with what the names leave out.
    pub fn shared(&self) -> Option<String> {
        self.names().left_out.sentence()
    }

    /// The title with what the names leave out, for a caption that must stand on its own.
    pub fn subject(&self) -> String {
        self.names().left_out.beside(&self.title)
    }

    /// What a comparison of the solvers is about. Of several labels, it is about the last.
    pub fn latest_subject(&self) -> String {
        let subject = self.subject();
        match distinct(self.latest().map(|series| &*series.label))[..] {
            [""] => subject,
            [label] => format!("{subject} at {label}"),
            _ => format!("{subject}, at each solver's last label"),
        }
    }

    /// `a, b and c`, or `13 solvers`.
    pub fn list(&self, solvers: &[&Series]) -> String {
        if solvers.len() > MOST_NAMED {
            return counted(solvers.len(), "solver");
        }
        listed(solvers.iter().map(|series| self.name(series)))
    }

    fn names(&self) -> &Names {
        self.names.get_or_init(|| {
            let specs: Vec<&str> = self.series.keys().map(|spec| &**spec).collect();
            // A program's name is no spec, so a colon in it sets nothing apart.
            let has_odd_name = self.latest().any(|it| it.is_program && it.solver.contains(':'));
            let shared = if has_odd_name { Shared::default() } else { Shared::by(&specs) };
            Names::new(&specs, shared, &self.given_names)
        })
    }

    /// Whether outside programs compete with each other, as a class's do.
    pub fn is_class(&self) -> bool {
        self.latest().filter(|series| series.is_program).count() > 1
    }

    pub fn is_crowded(&self) -> bool {
        self.series.len() > MOST_AT_A_GLANCE
    }

    /// What a path is measured by: `length`, or under a metric `cost`.
    pub fn cost_name(&self) -> &'static str {
        if self.metric == Metric::Unit { "length" } else { "cost" }
    }

    /// What a column of this measure is called.
    pub fn title_of(&self, measure: Measure) -> &'static str {
        match measure {
            Measure::Time => self.method.clock.name(),
            Measure::Cost => self.cost_name(),
            Measure::Memory => "memory",
            Measure::Tables => "tables",
            Measure::Expanded => "expanded",
            Measure::Generated => "generated",
            Measure::Reexpanded => "reexpanded",
            Measure::Necessary => "necessary",
            Measure::Instructions => "instructions",
            Measure::Held => "boards held",
            Measure::StartHeuristic => "h of the start",
        }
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
