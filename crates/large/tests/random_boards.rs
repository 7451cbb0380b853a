//! The solvers on random boards of every kind of shape, towards shuffled goals.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use slidebench_core::{Board, Budget, Cancellation, Limits, NamedGoal, Outcome, Puzzle, Shape};
use slidebench_core::{Solver, Stop, Tables};
use slidebench_large::{Quick, Rows};

const SHAPES: [&str; 20] = [
    "1x2", "2x1", "1x9", "7x1", "1x256", "256x1", "2x2", "2x3", "3x2", "2x7", "9x2", "2x128",
    "128x2", "3x3", "3x4", "4x4", "85x3", "5x13", "7x7", "16x16",
];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1995), failure_persistence: None, ..Config::default() }
}

fn shuffled(shape: Shape) -> impl Strategy<Value = Board> {
    let tiles: Vec<u8> = (0..shape.cells()).map(|tile| tile as u8).collect();
    Just(tiles).prop_shuffle().prop_map(move |tiles| Board::new(shape, tiles).unwrap())
}

/// The puzzle from `start` to `goal`, with tiles changed as far as it takes to be solvable.
fn solvable(start: &Board, goal: &Board) -> Puzzle {
    let puzzle =
        |tiles| Puzzle::new(Board::new(goal.shape(), tiles).unwrap(), goal.clone()).unwrap();
    let mut tiles = start.tiles().to_vec();
    if goal.shape().is_line() {
        tiles = goal.tiles().iter().copied().filter(|&tile| tile != 0).collect();
        tiles.insert(start.blank(), 0);
    } else if !puzzle(tiles.clone()).is_solvable() {
        tiles.swap(start.cells_by_tile()[1], start.cells_by_tile()[2]);
    }
    puzzle(tiles)
}

fn outcome(solver: &dyn Solver, puzzle: &Puzzle, nodes: Option<u64>) -> Outcome {
    let mut limits = Limits::default();
    limits.nodes = nodes;
    let mut search = solver.prepare(puzzle, &Tables::default()).unwrap();
    search.run(&Budget::start(limits, &Cancellation::default()))
}

fn assert_every_path_replays(solver: &dyn Solver, cases: u32, nodes: Option<u64>) {
    for shape in SHAPES.map(|shape| shape.parse().unwrap()) {
        proptest!(seeded(cases), |(start in shuffled(shape), goal in shuffled(shape))| {
            let puzzle = solvable(&start, &goal);
            assert_eq!(puzzle.replay(&outcome(solver, &puzzle, nodes).result.unwrap()), Ok(()));
        });
    }
}

#[test]
fn every_path_of_rows_replays() {
    assert_every_path_replays(&Rows, 50, None);
}

#[test]
fn every_path_of_quick_replays() {
    assert_every_path_replays(&Quick { threads: 1 }, 3, Some(100_000));
}

#[test]
fn rows_is_no_longer_than_parberrys_mean() {
    const BOARDS: usize = 50;
    let mut runner = TestRunner::new(seeded(1));
    for side in 2..=16 {
        let shape = Shape::new(side, side).unwrap();
        let length = |_| {
            let start = shuffled(shape).new_tree(&mut runner).unwrap().current();
            let puzzle = solvable(&start, &NamedGoal::BlankLast.board(shape));
            outcome(&Rows, &puzzle, None).result.unwrap().len()
        };
        let total: usize = (0..BOARDS).map(length).sum();
        assert!(3 * total <= 8 * side.pow(3) * BOARDS, "{shape}: {}", total / BOARDS);
    }
}

#[test]
fn rows_counts_a_board_for_each_move_and_keeps_the_node_limit() {
    let start: Board = "8 6 7/2 5 4/3 0 1".parse().unwrap();
    let puzzle = solvable(&start, &NamedGoal::BlankLast.board(start.shape()));
    let free = outcome(&Rows, &puzzle, None);
    let length = free.result.unwrap().len() as u64;
    assert_eq!((free.counters.expanded, free.counters.generated), (length, length + 1));
    assert!(outcome(&Rows, &puzzle, Some(length + 1)).result.is_ok());
    assert_eq!(outcome(&Rows, &puzzle, Some(length)).result, Err(Stop::NodeLimit));
}
