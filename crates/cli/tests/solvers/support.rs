//! Ways to solve a puzzle, and an oracle that shares no code with any solver.

use slidebench::Registry;
use slidebench_core::{
    Board, Budget, Move, NamedGoal, Outcome, Path, Puzzle, Search, Solver, Tables,
};
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, LazyLock};

pub static TABLES: LazyLock<Tables> = LazyLock::new(Tables::default);

pub fn solver(spec: &str) -> Arc<dyn Solver> {
    Registry::default().solver(spec).unwrap()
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
