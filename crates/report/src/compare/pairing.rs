//! Matches rows by solver, board, goal and metric, whatever their corpus, id or order.

use crate::results::{Corpus, Instance, Measure, Results, Series};
use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use slidebench_core::Metric;
use slidebench_results::Status;

/// All repeats of one solver on one board, on one side.
#[derive(Clone, Copy)]
pub struct Runs<'a> {
    pub corpus: &'a Corpus,
    pub series: &'a Series,
    pub board: usize,
}

/// One solver on one corpus of the base, or on a corpus that only the new side has.
pub struct Group<'a> {
    pub corpus: &'a str,
    pub solver: &'a str,
    /// The base's runs, and the new ones.
    pub pairs: Vec<(Runs<'a>, Runs<'a>)>,
    pub missing: Vec<Runs<'a>>,
    pub added: Vec<Runs<'a>>,
}

impl<'a> Runs<'a> {
    pub fn instance(self) -> &'a Instance {
        &self.corpus.instances[self.board]
    }

    pub fn worst(self) -> Status {
        self.series.status(self.board).unwrap_or_default()
    }

    pub fn best(self) -> Status {
        self.series.best_status(self.board).unwrap_or_default()
    }

    pub fn value(self, measure: Measure) -> Option<f64> {
        self.series.value(measure, self.board)
    }

    pub fn times(self) -> impl Iterator<Item = Option<f64>> {
        self.series.times(self.board)
    }

    pub fn repeats(self) -> usize {
        self.times().count()
    }

    /// The share of the repeats that solved the board.
    pub fn solved_share(self) -> f64 {
        match self.worst() {
            Status::Solved => 1.0,
            _ => self.times().flatten().count() as f64 / self.repeats() as f64,
        }
    }
}

/// With `solvers`, only that solver of each side counts.
pub fn groups<'a>(
    base: &'a Results,
    new: &'a Results,
    solvers: Option<(&'a str, &'a str)>,
) -> Vec<Group<'a>> {
    let (base_solver, new_solver) = solvers.unzip();
    let key = |runs: Runs<'a>| {
        let (solver, instance) = (new_solver.unwrap_or(&runs.series.solver), runs.instance());
        (solver, instance.board(), instance.goal(), runs.corpus.metric)
    };
    // Equal boards are stacked in reverse, so that they come off in order.
    let mut candidates: Vec<Option<Runs>> = all_runs(new, new_solver).map(Some).collect();
    let mut positions = FxHashMap::<_, Vec<usize>>::default();
    for (position, runs) in candidates.iter().enumerate().rev() {
        if let Some(runs) = runs {
            positions.entry(key(*runs)).or_default().push(position);
        }
    }

    let mut groups = IndexMap::new();
    for old in all_runs(base, base_solver) {
        let group = group_of(&mut groups, old, new_solver);
        let position = positions.get_mut(&key(old)).and_then(Vec::pop);
        match position.and_then(|position| candidates[position].take()) {
            Some(young) => group.pairs.push((old, young)),
            None => group.missing.push(old),
        }
    }
    for young in candidates.into_iter().flatten() {
        group_of(&mut groups, young, new_solver).added.push(young);
    }
    groups.into_values().collect()
}

fn all_runs<'a>(results: &'a Results, solver: Option<&str>) -> impl Iterator<Item = Runs<'a>> {
    results.corpora().flat_map(move |corpus| {
        let is_wanted = move |series: &&Series| solver.is_none_or(|name| name == series.solver);
        let wanted = corpus.series().filter(is_wanted);
        wanted.flat_map(move |series| {
            series.boards().map(move |board| Runs { corpus, series, board })
        })
    })
}

fn group_of<'list, 'a>(
    groups: &'list mut IndexMap<(&'a str, Metric, &'a str), Group<'a>>,
    runs: Runs<'a>,
    solver: Option<&'a str>,
) -> &'list mut Group<'a> {
    let (corpus, solver) = (&*runs.corpus.title, solver.unwrap_or(&runs.series.solver));
    let empty = Group { corpus, solver, pairs: Vec::new(), missing: Vec::new(), added: Vec::new() };
    groups.entry((corpus, runs.corpus.metric, solver)).or_insert(empty)
}
