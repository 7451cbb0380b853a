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
#[derive(Default)]
pub struct Group<'a> {
    pub corpus: &'a str,
    pub solver: &'a str,
    /// Empty, unless rows are matched by label.
    label: &'a str,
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

impl Group<'_> {
    pub fn name(&self) -> String {
        match self.label {
            "" => self.solver.into(),
            label => format!("{} ({label})", self.solver),
        }
    }
}

/// A side's one label names its build, which is what differs. Several name variants, and each of
/// those must be held against itself.
pub fn is_by_label(base: &Results, new: &Results) -> bool {
    let has_variants = |corpus: &Corpus| corpus.versions().any(|labels| labels.count() > 1);
    base.corpora().chain(new.corpora()).any(has_variants)
}

/// With `solvers`, only that solver of each side counts.
pub fn groups<'a>(
    base: &'a Results,
    new: &'a Results,
    solvers: Option<(&'a str, &'a str)>,
) -> Vec<Group<'a>> {
    let (base_solver, new_solver) = solvers.unzip();
    let is_by_label = is_by_label(base, new);
    let entrant = |Runs { series, .. }: Runs<'a>| {
        (new_solver.unwrap_or(&series.solver), if is_by_label { &*series.label } else { "" })
    };
    let key = |runs: Runs<'a>| {
        (entrant(runs), runs.instance().board(), runs.instance().goal(), runs.corpus.metric)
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
        let group = group_of(&mut groups, old, entrant(old));
        let position = positions.get_mut(&key(old)).and_then(Vec::pop);
        match position.and_then(|position| candidates[position].take()) {
            Some(young) => group.pairs.push((old, young)),
            None => group.missing.push(old),
        }
    }
    for young in candidates.into_iter().flatten() {
        group_of(&mut groups, young, entrant(young)).added.push(young);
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
    groups: &'list mut IndexMap<(&'a str, Metric, &'a str, &'a str), Group<'a>>,
    runs: Runs<'a>,
    (solver, label): (&'a str, &'a str),
) -> &'list mut Group<'a> {
    let corpus = &*runs.corpus.title;
    let empty = Group { corpus, solver, label, ..Group::default() };
    groups.entry((corpus, runs.corpus.metric, solver, label)).or_insert(empty)
}
