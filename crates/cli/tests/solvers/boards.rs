//! The boards that the tests share: fixed ones, and random ones of any shape.

use crate::support::{distances, puzzle, rows};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use slidebench::{Board, Move, NamedGoal, Puzzle, Shape};
use std::sync::LazyLock;

/// From the smallest to the largest, and on both sides of each change of encoding.
pub const SHAPES: [&str; 22] = [
    "1x2", "5x1", "1x9", "2x2", "2x3", "3x2", "2x4", "4x2", "3x3", "2x5", "4x3", "2x8", "4x4",
    "1x17", "3x6", "5x5", "13x2", "8x8", "5x13", "16x16", "2x128", "1x256",
];

/// Every solvable board of the 8-puzzle and its distance, nearest first.
pub static ALL: LazyLock<Vec<(Puzzle, usize)>> = LazyLock::new(|| {
    let goal = NamedGoal::BlankLast.board("3x3".parse().unwrap());
    let puzzle = |(start, distance)| (Puzzle::new(start, goal.clone()).unwrap(), distance);
    distances(&goal, usize::MAX).into_iter().map(puzzle).collect()
});

/// A board of the 8-puzzle that is 19 moves from its goal.
pub fn example() -> Puzzle {
    puzzle("2 3 4/1 5 0/7 6 8", NamedGoal::BlankLast)
}

/// Those of Korf's boards for which IDA* generates fewer than `most`: each with its length and
/// that count.
pub fn cheap_korf_boards(most: u64) -> Vec<(Puzzle, usize, u64)> {
    let boards = rows(slidebench_corpus::KORF100).into_iter().map(|row| {
        let puzzle = puzzle(&row["board"], NamedGoal::BlankFirst);
        (puzzle, row["optimal_length"].parse().unwrap(), row["idastar_generated"].parse().unwrap())
    });
    boards.filter(|(_, _, generated)| *generated < most).collect()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1879), failure_persistence: None, ..Config::default() }
}

pub fn shuffled(shape: &str) -> impl Strategy<Value = Board> + use<> {
    let shape: Shape = shape.parse().unwrap();
    let tiles: Vec<u8> = (0..shape.cells()).map(|tile| tile as u8).collect();
    Just(tiles).prop_shuffle().prop_map(move |tiles| Board::new(shape, tiles).unwrap())
}

/// The boards on a walk that never steps straight back, unless it must.
pub fn walk(from: &Board, choices: &[usize]) -> Vec<Board> {
    let mut boards = vec![from.clone()];
    for choice in choices {
        let (here, before) = (&boards[boards.len() - 1], &boards[boards.len().saturating_sub(2)]);
        let ahead: Vec<_> = Move::ALL
            .iter()
            .filter_map(|&step| here.moved(step))
            .filter(|next| next != before)
            .collect();
        boards.push(ahead.get(choice % ahead.len().max(1)).unwrap_or(before).clone());
    }
    boards
}
