//! The solvers on random boards of every kind of shape, towards shuffled goals.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use slidebench_core::{Board, Budget, Cancellation, Limits, NamedGoal, Outcome, Puzzle, Shape};
use slidebench_core::{Metric, Solver, Stop, Tables, meter};
use slidebench_large::{LearnedBeam, Quick, Rows};

#[global_allocator]
static ALLOCATOR: meter::CountingAllocator = meter::CountingAllocator;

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

fn quick(threads: usize) -> Quick {
    Quick { threads, provers: Vec::new() }
}

/// The same `count` random puzzles each time, with the blank last in the goal.
fn sample(shape: &str, count: usize) -> Vec<Puzzle> {
    let (shape, mut runner) = (shape.parse().unwrap(), TestRunner::new(seeded(1)));
    let start = |_| shuffled(shape).new_tree(&mut runner).unwrap().current();
    let goal = NamedGoal::BlankLast.board(shape);
    (0..count).map(start).map(|start| solvable(&start, &goal)).collect()
}

#[test]
fn every_path_of_rows_replays() {
    assert_every_path_replays(&Rows, 50, None);
}

#[test]
fn every_path_of_quick_replays() {
    assert_every_path_replays(&quick(1), 2, Some(100_000));
    assert_every_path_replays(&quick(3), 1, Some(50_000));
}

#[test]
fn rows_is_no_longer_than_parberrys_mean() {
    const BOARDS: usize = 50;
    for side in 2..=16_usize {
        let length = |puzzle| outcome(&Rows, &puzzle, None).result.unwrap().len();
        let total: usize = sample(&format!("{side}x{side}"), BOARDS).into_iter().map(length).sum();
        assert!(3 * total <= 8 * side.pow(3) * BOARDS, "{side}: {}", total / BOARDS);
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

#[test]
fn quick_comes_near_the_manhattan_distance_with_each_set_of_weights() {
    for (shape, count, nodes, most) in [
        ("5x5", 10, 200_000, 1.45),
        ("6x6", 5, 300_000, 1.45),
        ("7x7", 4, 400_000, 1.45),
        ("10x10", 2, 600_000, 1.6),
        ("16x16", 1, 2_000_000, 2.4),
    ] {
        let (mut moves, mut distance) = (0, 0);
        for puzzle in sample(shape, count) {
            moves += outcome(&quick(1), &puzzle, Some(nodes)).result.unwrap().len() as u32;
            distance += puzzle.manhattan_distance();
        }
        assert!(f64::from(moves) <= most * f64::from(distance), "{shape}: {moves}, {distance}");
    }
}

#[test]
fn quick_only_improves_and_repeats_itself_under_a_node_limit() {
    for &metric in Metric::ALL {
        let puzzle = sample("6x6", 1).remove(0).with_metric(metric);
        let [first, second] = [0; 2].map(|_| outcome(&quick(1), &puzzle, Some(200_000)));
        let costs: Vec<_> = first.incumbents.iter().map(|one| puzzle.cost(&one.path)).collect();
        assert!(costs.len() > 2 && costs.is_sorted_by(|one, next| one > next), "{costs:?}");
        assert_eq!(first.result.as_ref(), Ok(&first.incumbents.last().unwrap().path));
        assert!((100_000..201_000).contains(&first.counters.generated), "{:?}", first.counters);
        assert_eq!(first.result, second.result);
        assert_eq!(first.counters.generated, second.counters.generated);
    }
}

#[test]
fn quick_widens_its_beams_as_far_as_memory_allows_and_then_ends() {
    const LIMIT: u64 = 2 << 20;
    let (puzzle, mut limits) = (sample("5x5", 1).remove(0), Limits::default());
    limits.memory = Some(LIMIT);
    let mut search = quick(1).prepare(&puzzle, &Tables::default()).unwrap();
    meter::restart();
    let outcome = search.run(&Budget::start(limits, &Cancellation::default()));
    assert_eq!((puzzle.replay(&outcome.result.unwrap()), outcome.cut_short), (Ok(()), None));
    assert!((LIMIT / 3..LIMIT).contains(&meter::peak_bytes()), "{}", meter::peak_bytes());
}

#[test]
fn the_learned_beam_does_the_same_on_any_number_of_threads() {
    for puzzle in [sample("5x5", 1), sample("9x8", 1)].concat() {
        let [alone, shared] = [1, 3].map(|threads| {
            let outcome = outcome(&LearnedBeam { width: 400, threads }, &puzzle, None);
            (outcome.result.unwrap(), outcome.counters.generated)
        });
        assert_eq!(puzzle.replay(&alone.0), Ok(()));
        assert_eq!(alone, shared);
    }
}
