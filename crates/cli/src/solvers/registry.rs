//! The solvers that the command line knows: the only place that names the strategies.

use crate::solvers::spec::{Options, SpecError};
use slidebench_astar::{AStar, Bae, Greedy, Numeric};
use slidebench_bfs::Bfs;
use slidebench_bibfs::BidirectionalBfs;
use slidebench_core::{Board, PrepareError, Solver, Tables};
use slidebench_heuristics::{CustomHeuristic, Heuristic, HeuristicKind};
use slidebench_idastar::{BatchedIdaStar, IdaStar};
use std::{num::NonZeroUsize, sync::Arc};

type Built = Result<Arc<dyn Solver>, String>;

/// A solver by name, and how to build it from the rest of a spec.
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) description: String,
    build: Box<dyn Fn(&mut Options<'_>) -> Built + Send + Sync>,
}

impl Entry {
    fn new<S: Solver + 'static>(
        name: &str,
        description: &str,
        build: impl Fn(&mut Options<'_>) -> Result<S, String> + Send + Sync + 'static,
    ) -> Self {
        let build = Box::new(move |options: &mut Options<'_>| Ok(Arc::new(build(options)?) as _));
        Self { name: name.into(), description: description.into(), build }
    }
}

fn built_in() -> Vec<Entry> {
    vec![
        Entry::new("bfs", "Breadth-first search", |_| Ok(Bfs)),
        Entry::new("bibfs", "Bidirectional breadth-first search", |_| Ok(BidirectionalBfs)),
        Entry::new("astar", "A*; with weight=W, within W times the shortest", astar),
        Entry::new("idastar", "IDA*, as in the textbook", |options| {
            Ok(IdaStar(options.heuristic()?))
        }),
        Entry::new("idastar-batch", "IDA* at full speed; threads=N on one board", idastar_batch),
        Entry::new("bae", "BAE*, bidirectional heuristic search", |options| {
            Ok(Bae(options.heuristic()?))
        }),
        Entry::new("greedy", "Best-first on the heuristic alone", |options| {
            Ok(Greedy(options.heuristic()?))
        }),
        Entry::new("numeric", "Best-first on the board read as a number", |_| Ok(Numeric)),
    ]
}

fn astar(options: &mut Options<'_>) -> Result<AStar, String> {
    let (heuristic, weight) = (options.heuristic()?, options.value("weight", "1"));
    let solver = weight.parse().ok().and_then(|weight| AStar::weighted(heuristic, weight));
    solver.ok_or_else(|| {
        format!("the weight must be a number from 1 to {}, not {weight:?}", AStar::MAX_WEIGHT)
    })
}

fn idastar_batch(options: &mut Options<'_>) -> Result<BatchedIdaStar, String> {
    const MOST_THREADS: usize = 4096;
    let (heuristic, text) = (options.heuristic()?, options.value("threads", "1"));
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MOST_THREADS);
    let threads =
        threads.ok_or_else(|| format!("threads must be from 1 to {MOST_THREADS}, not {text:?}"))?;
    Ok(BatchedIdaStar::new(heuristic).with_threads(threads))
}

/// The solvers and heuristics that a spec can name. The default holds the built-in ones.
pub struct Registry {
    pub(crate) solvers: Vec<Entry>,
    pub(crate) heuristics: Vec<HeuristicKind>,
}

impl Default for Registry {
    fn default() -> Self {
        Self { solvers: built_in(), heuristics: HeuristicKind::built_in() }
    }
}

impl Registry {
    /// The solver that `spec` names, such as `astar:manhattan:weight=1.5`.
    ///
    /// # Errors
    /// If the solver, its heuristic or an option is unknown, or a value is out of range.
    pub fn solver(&self, spec: &str) -> Result<Arc<dyn Solver>, SpecError> {
        self.build(spec).map_err(|cause| SpecError { spec: spec.into(), cause })
    }

    fn build(&self, spec: &str) -> Built {
        let mut parts = spec.split(':').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let Some(entry) = self.solvers.iter().find(|entry| entry.name.eq_ignore_ascii_case(name))
        else {
            let known: Vec<_> = self.solvers.iter().map(|entry| entry.name.as_str()).collect();
            return Err(format!("there is no solver {name:?}; choose from {}", known.join(", ")));
        };
        let mut options = Options::new(parts, &self.heuristics);
        let solver = (entry.build)(&mut options)?;
        options.finish().map(|()| solver)
    }

    /// Adds `solver` under its own name, with a line of `description` for `list`.
    ///
    /// # Errors
    /// If the name is taken, or has anything but letters, digits, `-`, `_` and `.`.
    pub fn add_solver(
        &mut self,
        description: &str,
        solver: impl Solver + 'static,
    ) -> Result<(), SpecError> {
        let (name, solver): (_, Arc<dyn Solver>) = (solver.name(), Arc::new(solver));
        check_new_name(&name, self.solvers.iter().map(|entry| entry.name.as_str()))?;
        self.solvers.push(Entry {
            name,
            description: description.into(),
            build: Box::new(move |_| Ok(Arc::clone(&solver))),
        });
        Ok(())
    }

    /// Adds a heuristic for every informed solver but `idastar-batch`.
    ///
    /// Before each run, untimed, `towards` makes it for the goal. A costly table belongs in
    /// [`Tables::get_or_build`], which makes it once.
    ///
    /// # Errors
    /// If the name is taken, or has anything but letters, digits, `-`, `_` and `.`.
    pub fn add_heuristic<H: Heuristic + 'static>(
        &mut self,
        name: &str,
        description: &str,
        towards: impl Fn(&Board, &Tables) -> Result<H, PrepareError> + Send + Sync + 'static,
    ) -> Result<(), SpecError> {
        check_new_name(name, self.heuristics.iter().map(HeuristicKind::name))?;
        self.heuristics.push(HeuristicKind::Custom(CustomHeuristic::new(
            name,
            description,
            towards,
        )));
        Ok(())
    }
}

fn check_new_name<'a>(
    name: &str,
    mut taken: impl Iterator<Item = &'a str>,
) -> Result<(), SpecError> {
    let refuse = |cause: &str| Err(SpecError { spec: name.into(), cause: cause.into() });
    if name.is_empty()
        || !name.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter))
    {
        return refuse("a name is made of letters, digits, '-', '_' and '.'");
    }
    if taken.any(|other| other.eq_ignore_ascii_case(name)) {
        refuse("the name is taken")
    } else {
        Ok(())
    }
}
