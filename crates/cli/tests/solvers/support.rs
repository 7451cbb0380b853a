//! Ways to solve a puzzle, and an oracle that shares no code with any solver.

use slidebench::Registry;
use slidebench_core::{
    Board, Budget, Move, NamedGoal, Outcome, Path, Puzzle, Search, Solver, Tables,
};
use slidebench_core::{Cancellation, Expansion, Guarantee, Limits, Stop};
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, LazyLock, mpsc};

pub static TABLES: LazyLock<Tables> = LazyLock::new(Tables::default);

pub fn solver(spec: &str) -> Arc<dyn Solver> {
    static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::default);
    REGISTRY.solver(spec).unwrap()
}

/// Every solver in the registry, alone and with each of these options that it takes. So a new
/// solver is tested without a change here.
pub fn every_spec() -> Vec<String> {
    const OPTIONS: [&str; 6] =
        ["", ":reverse=true", ":plain=true", ":weight=1.5", ":weight=2:reopen=true", ":batch=5"];
    let registry = Registry::default();
    let with_options = |(name, _)| OPTIONS.map(|options| format!("{name}{options}"));
    let specs = registry.list_solvers().flat_map(with_options);
    specs.filter(|spec| registry.solver(spec).is_ok()).collect()
}

/// Holds a solver to its guarantee. One that has none may also give up or take too long.
pub fn assert_guarantee(solver: &dyn Solver, puzzle: &Puzzle, distance: usize) {
    let nodes = (solver.guarantee() == Guarantee::None).then_some(1000);
    let budget = limited(|limits| limits.nodes = nodes);
    match prepare(solver, puzzle).run(&budget).result {
        Err(Stop::NodeLimit | Stop::GaveUp) if nodes.is_some() => {}
        result => {
            let (name, path) = (solver.name(), result.unwrap());
            assert_eq!(puzzle.replay(&path), Ok(()), "{name} on {puzzle:?}");
            assert!(solver.guarantee().allows(path.len(), distance), "{name} on {puzzle:?}");
        }
    }
}

pub fn puzzle(start: &str, goal: NamedGoal) -> Puzzle {
    let start: Board = start.parse().unwrap();
    let goal = goal.board(start.shape());
    Puzzle::new(start, goal).unwrap()
}

pub fn prepare(solver: &dyn Solver, puzzle: &Puzzle) -> Search {
    solver.prepare(puzzle, &TABLES).unwrap()
}

pub fn outcome(solver: &dyn Solver, puzzle: &Puzzle) -> Outcome {
    let mut search = prepare(solver, puzzle);
    slidebench_core::meter::restart();
    search.run(&Budget::unlimited())
}

/// A budget with the limits that `set` gives it.
pub fn limited(set: impl FnOnce(&mut Limits)) -> Budget {
    let mut limits = Limits::default();
    set(&mut limits);
    Budget::start(limits, &Cancellation::default())
}

/// The outcome of a search, and the expansions that an observer saw of it.
pub fn watch(solver: &dyn Solver, puzzle: &Puzzle) -> (Outcome, Vec<Expansion>) {
    let (sender, seen) = mpsc::channel();
    let budget = Budget::unlimited().with_observer(move |one| sender.send(one.clone()).unwrap());
    (prepare(solver, puzzle).run(&budget), seen.try_iter().collect())
}

/// The solver's path, replayed.
pub fn solve(solver: &dyn Solver, puzzle: &Puzzle) -> Path {
    let path = outcome(solver, puzzle).result.unwrap();
    assert_eq!(puzzle.replay(&path), Ok(()), "{} on {puzzle:?}", solver.name());
    path
}

/// Every board within `limit` moves of `goal` and its distance, nearest first.
pub fn distances(goal: &Board, limit: usize) -> Vec<(Board, usize)> {
    let mut known = HashMap::from([(goal.clone(), 0)]);
    let mut waiting = VecDeque::from([goal.clone()]);
    let mut found = Vec::new();
    while let Some(board) = waiting.pop_front() {
        let distance = known[&board];
        for next in Move::ALL.into_iter().filter_map(|direction| board.moved(direction)) {
            if distance < limit && !known.contains_key(&next) {
                known.insert(next.clone(), distance + 1);
                waiting.push_back(next);
            }
        }
        found.push((board, distance));
    }
    found
}

/// The rows of a CSV, each by column name.
pub fn rows(csv: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}
