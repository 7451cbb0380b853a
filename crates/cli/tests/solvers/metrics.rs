//! Moves that cost more or less than 1.

use crate::boards::{seeded, shuffled};
use crate::support::{TABLES, every_spec, outcome, puzzle, rows, solve, solver};
use proptest::prelude::*;
use rayon::prelude::*;
use slidebench::{Board, Guarantee, Metric, Move, NamedGoal, PrepareError, Puzzle};
use std::collections::{BTreeSet, HashSet};

const METRICS: [Metric; 2] = [Metric::Heavy, Metric::Inverse];

/// Every board that can reach `goal` and its least cost, by Dijkstra's algorithm on plain boards.
fn least_costs(goal: &Board, metric: Metric) -> Vec<(Board, f64)> {
    // Every 1/t is a whole number of 840ths, up to tile 8.
    let cost = |tile: u8| {
        if metric == Metric::Heavy { 840 * u32::from(tile) } else { 840 / u32::from(tile) }
    };
    let (mut open, mut closed) = (BTreeSet::from([(0, goal.clone())]), HashSet::new());
    let mut found = Vec::new();
    while let Some((so_far, board)) = open.pop_first() {
        if closed.insert(board.clone()) {
            for next in Move::ALL.into_iter().filter_map(|direction| board.moved(direction)) {
                open.insert((so_far + cost(next.tiles()[board.blank()]), next));
            }
            found.push((board, f64::from(so_far) / 840.0));
        }
    }
    found
}

fn assert_guarantees(specs: &[String], goal: &Board, metric: Metric, most_boards: usize) {
    let boards = least_costs(goal, metric);
    let solvers: Vec<_> = specs
        .iter()
        .map(|spec| solver(spec))
        .filter(|solver| solver.supports_metric(metric))
        .collect();
    boards.par_iter().rev().step_by(boards.len().div_ceil(most_boards)).for_each(
        |(start, least)| {
            let puzzle = Puzzle::new(start.clone(), goal.clone()).unwrap().with_metric(metric);
            for solver in &solvers {
                let cost = puzzle.cost(&solve(&**solver, &puzzle)).unwrap();
                let is_kept = cost > least - 1e-9 && solver.guarantee().allows_cost(cost, *least);
                assert!(is_kept, "{} gave {cost} for {least} on {puzzle:?}", solver.name());
            }
        },
    );
}

#[test]
fn every_solver_keeps_its_guarantee_on_whole_small_puzzles() {
    let specs = every_spec();
    for shape in ["1x4", "2x2", "2x3", "3x2"] {
        proptest!(seeded(1), |(goal in shuffled(shape))| {
            METRICS.into_iter().for_each(|metric| assert_guarantees(&specs, &goal, metric, 360));
        });
    }
}

#[test]
fn solvers_with_a_guarantee_keep_it_on_a_sample_of_larger_puzzles() {
    let mut specs = every_spec();
    // Where few costs are equal, RBFS expands the square of what A* does.
    let is_slow = |spec: &str| spec.starts_with("rbfs") || spec.contains("plain=true");
    specs.retain(|spec| solver(spec).guarantee() != Guarantee::None && !is_slow(spec));
    proptest!(seeded(1), |(goal in shuffled("2x4"))| {
        METRICS.into_iter().for_each(|metric| assert_guarantees(&specs, &goal, metric, 25));
    });
}

#[test]
fn weighted_misplaced_and_zero_are_admissible_too() {
    let specs =
        ["astar:misplaced", "idastar:misplaced", "bae:misplaced", "mm:zero"].map(String::from);
    proptest!(seeded(1), |(goal in shuffled("3x2"))| {
        METRICS.into_iter().for_each(|metric| assert_guarantees(&specs, &goal, metric, 90));
    });
}

fn published(metric: Metric, id: &str) -> (Puzzle, f64) {
    let rows = rows(include_str!("data/korf100-costs.csv"));
    let row = rows.iter().find(|row| row["id"] == id && row["metric"] == metric.name()).unwrap();
    let puzzle = puzzle(&row["board"], NamedGoal::BlankFirst).with_metric(metric);
    (puzzle, row["optimal_cost"].parse().unwrap())
}

#[test]
fn the_costs_of_korfs_boards_are_as_published() {
    use Metric::{Heavy, Inverse};
    for (metric, id) in
        [(Heavy, "12"), (Heavy, "42"), (Heavy, "79"), (Inverse, "55"), (Inverse, "19")]
    {
        let (puzzle, least) = published(metric, id);
        for spec in ["astar", "idastar"] {
            let cost = puzzle.cost(&solve(&*solver(spec), &puzzle)).unwrap();
            assert!((cost - least).abs() < 1e-9, "{spec} on {id}: {cost}, not {least}");
        }
    }
}

#[test]
fn idastar_needs_few_iterations_where_costs_are_distinct() {
    let puzzle = puzzle("8 6 7/2 5 4/3 0 1", NamedGoal::BlankLast).with_metric(Metric::Inverse);
    let [controlled, plain] =
        ["idastar", "idastar:plain=true"].map(|spec| outcome(&*solver(spec), &puzzle));
    assert!(controlled.extra.iter().count() < 20, "{}", controlled.extra);
    assert!(controlled.counters.generated * 10 < plain.counters.generated);
}

#[test]
fn the_start_estimate_is_in_the_metric() {
    // Tiles 7 and 8 are each one move from home.
    let puzzle = puzzle("1 2 3/4 5 6/0 7 8", NamedGoal::BlankLast);
    for (metric, value) in [(Metric::Heavy, 15.0), (Metric::Inverse, 15.0 / 56.0)] {
        let search = solver("astar").prepare(&puzzle.clone().with_metric(metric), &TABLES).unwrap();
        assert_eq!(search.start_estimate(), Some(value));
    }
}

#[test]
fn large_boards_keep_their_guarantees_where_fractions_are_rounded() {
    let goal = NamedGoal::BlankLast.board("7x7".parse().unwrap());
    let start = goal.after(&"uuulldrrulldlu".parse::<slidebench::Path>().unwrap()).unwrap();
    let puzzle = Puzzle::new(start, goal).unwrap().with_metric(Metric::Inverse);
    let cost = |spec| puzzle.cost(&solve(&*solver(spec), &puzzle)).unwrap();
    for spec in ["idastar", "bae", "astar:weight=1.234567", "astar:weight=1000000"] {
        assert!(solver(spec).guarantee().allows_cost(cost(spec), cost("astar")), "{spec}");
    }
}

#[test]
fn what_cannot_serve_a_metric_says_so() {
    let puzzle = puzzle("1 2/0 3", NamedGoal::BlankLast).with_metric(Metric::Heavy);
    for (spec, refuser) in [
        ("bfs", "bfs"),
        ("bibfs", "bibfs"),
        ("iddfs", "iddfs"),
        ("idastar-batch", "idastar-batch:manhattan"),
        ("pincer", "pincer"),
        ("astar:linear-conflict", "linear-conflict"),
        ("greedy:pdb", "pdb"),
    ] {
        let why = format!("{refuser} does not support the metric heavy");
        assert_eq!(
            solver(spec).prepare(&puzzle, &TABLES).err(),
            Some(PrepareError::Unsupported(why))
        );
    }
}
