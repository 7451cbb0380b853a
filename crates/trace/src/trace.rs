//! One solver's search of one puzzle, recorded.

use crate::growth::{Growth, Iteration, Step};
use crate::recorder::Recorder;
use crate::tree::Tree;
use slidebench_core::{Budget, Cancellation, Counters, Limits, Path, PrepareError, Puzzle};
use slidebench_core::{Search, Solver, Stop, Tables};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, PoisonError};

/// The steps at which a trace is cut, unless the user says otherwise.
pub const DEFAULT_STEPS: u32 = 25_000;
/// The most steps that a user may ask for. It is enough to expand every 8-puzzle.
pub const MOST_STEPS: u32 = 200_000;

/// A search that generates so many more boards than its steps explain is not showing its
/// expansions. It is stopped, since the cap on steps would never end it.
const UNSEEN_BOARDS: u64 = 10_000_000;

/// Why there is no trace.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TraceError {
    /// The solver of this name does not show its expansions.
    #[error(
        "{0} cannot be watched: it does not expand one board at a time on the toolkit. \
         solve -o FILE.html plays the path that it finds"
    )]
    Unwatchable(String),
    /// The solver cannot serve the puzzle, or the user has cancelled.
    #[error(transparent)]
    Unprepared(#[from] PrepareError),
}

/// What one solver did with one puzzle, expansion by expansion.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The solver's full spec.
    pub solver: String,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The paths that it tried.
    pub tree: Tree,
    /// Its expansions, in order.
    pub steps: Vec<Step>,
    /// Its passes. A search that is not iterative has at most one.
    pub iterations: Vec<Iteration>,
    /// Its path, which has been replayed, or why it has none.
    pub result: Result<Path, Stop>,
    /// Whether it was stopped at the cap. An anytime search may have a path all the same.
    pub is_cut: bool,
    /// Whether it has a heuristic.
    pub(crate) is_informed: bool,
    /// The last node of the path as each side has it.
    pub(crate) tips: [Option<usize>; 2],
}

impl Trace {
    /// Runs `solver` on `puzzle` until it ends, or has made `most_steps` expansions.
    ///
    /// # Errors
    /// If the solver cannot be watched, or cannot serve the puzzle.
    pub fn record(
        solver: &dyn Solver,
        puzzle: &Puzzle,
        most_steps: u32,
        (tables, cancellation): (&Tables, &Cancellation),
    ) -> Result<Self, TraceError> {
        let mut search = prepare(solver, puzzle, tables)?;
        let recorder = Recorder::new(most_steps as usize, search.is_reversed());
        let recorder = Arc::new(Mutex::new(recorder));
        let mut limits = Limits::default();
        limits.nodes = Some(4 * u64::from(most_steps) + UNSEEN_BOARDS);
        let budget = Budget::start(limits, cancellation).observed_by(recorder.clone());
        let (result, counters) = run(&mut search, &budget, puzzle);
        let recorder = recorder.lock().unwrap_or_else(PoisonError::into_inner);
        if cancellation.is_cancelled() {
            return Err(PrepareError::Interrupted.into());
        } else if !has_seen_all(&recorder, &result, &counters) {
            return Err(TraceError::Unwatchable(solver.name()));
        }
        let generated = recorder.generated_at_cut.unwrap_or(counters.generated);
        let mut growth = Growth::of(puzzle, &recorder.events, generated);
        Ok(Self {
            solver: solver.name(),
            puzzle: puzzle.clone(),
            tips: result.as_ref().map_or([None; 2], |path| growth.lay(path)),
            tree: growth.tree,
            steps: growth.steps,
            iterations: growth.iterations,
            result,
            is_cut: recorder.generated_at_cut.is_some(),
            is_informed: search.start_estimate().is_some(),
        })
    }
}

fn prepare(solver: &dyn Solver, puzzle: &Puzzle, tables: &Tables) -> Result<Search, TraceError> {
    if !solver.can_be_watched() {
        Err(TraceError::Unwatchable(solver.name()))
    } else if !puzzle.is_solvable() {
        Ok(Search::unsolvable())
    } else if !solver.supports_metric(puzzle.metric()) {
        Err(PrepareError::for_metric(&solver.name(), puzzle.metric()).into())
    } else {
        Ok(solver.prepare(puzzle, tables)?)
    }
}

/// A search that panics or gives a wrong path has failed. Its steps may show its author why.
fn run(search: &mut Search, budget: &Budget, puzzle: &Puzzle) -> (Result<Path, Stop>, Counters) {
    let Ok(outcome) = panic::catch_unwind(AssertUnwindSafe(|| search.run(budget))) else {
        return (Err(Stop::Failed("the solver panicked".into())), Counters::default());
    };
    let result = match outcome.result {
        Ok(path) => puzzle.replay(&path).map(|()| path).map_err(|it| Stop::Failed(it.to_string())),
        Err(Stop::Unsolvable) if puzzle.is_solvable() => {
            Err(Stop::Failed("the solver says that no path exists, but one does".into()))
        }
        Err(stop) => Err(stop),
    };
    (result, outcome.counters)
}

/// Whether the search showed every expansion that it counted, and some if it found any moves.
fn has_seen_all(recorder: &Recorder, result: &Result<Path, Stop>, counters: &Counters) -> bool {
    match result {
        _ if recorder.generated_at_cut.is_some() => true,
        Err(Stop::Failed(_)) => true,
        Err(Stop::NodeLimit) => false,
        Ok(path) if recorder.expansions == 0 => path.is_empty(),
        _ => recorder.expansions as u64 == counters.expanded,
    }
}
