//! The learned network's arithmetic.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use slidebench_core::{Board, Move, NamedGoal, Shape};
use slidebench_heuristics::learned::{Network, Weights};
use slidebench_search::parts::VectorLevel;

const SHAPES: [&str; 12] =
    ["1x2", "9x1", "1x256", "2x2", "2x5", "4x3", "5x5", "6x6", "7x7", "3x20", "128x2", "16x16"];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2019), failure_persistence: None, ..Config::default() }
}

fn shuffled(shape: Shape) -> impl Strategy<Value = Board> {
    let tiles: Vec<u8> = (0..shape.cells()).map(|tile| tile as u8).collect();
    Just(tiles).prop_shuffle().prop_map(move |tiles| Board::new(shape, tiles).unwrap())
}

/// Each move with the cell that the blank reaches and the change of the score.
fn changes(network: &Network, board: &Board) -> Vec<(Move, usize, i32)> {
    let (mut tiles, blank, mut found) = ([0; 256], board.blank() as u8, Vec::new());
    tiles[..board.tiles().len()].copy_from_slice(board.tiles());
    network.score_moves(
        [tiles].into_iter(),
        |tiles| (tiles, blank, blank),
        |_, direction, cell, change| found.push((direction, cell.into(), change)),
    );
    found.sort();
    found
}

#[test]
fn a_move_changes_the_score_as_from_scratch_at_every_vector_level() {
    for shape in SHAPES.map(|shape| shape.parse().unwrap()) {
        proptest!(seeded(12), |(board in shuffled(shape), goal in shuffled(shape))| {
            for &level in VectorLevel::ALL {
                let network = Network::shipped(&goal).capped_at(level);
                let from_scratch = |direction| {
                    let next = board.moved(direction)?;
                    let change = network.score(next.tiles()).wrapping_sub(network.score(board.tiles()));
                    Some((direction, next.blank(), change))
                };
                let expected: Vec<_> = Move::ALL.into_iter().filter_map(from_scratch).collect();
                assert_eq!(changes(&network, &board), expected, "{level}");
                assert_eq!(network.score(goal.tiles()), 0);
            }
        });
    }
}

#[test]
fn a_board_scores_the_same_when_it_is_turned_round_with_its_goal() {
    let turned = |board: &Board| {
        let tiles: Vec<_> = board.tiles().iter().rev().copied().collect();
        Board::new(board.shape(), tiles).unwrap()
    };
    let shape = "5x7".parse().unwrap();
    let goal = NamedGoal::BlankLast.board(shape);
    proptest!(seeded(5), |(board in shuffled(shape))| {
        let score = Network::shipped(&goal).score(board.tiles());
        assert!(score > 0);
        assert_eq!(Network::shipped(&turned(&goal)).score(turned(&board).tiles()), score);
    });
}

#[test]
fn each_file_of_weights_is_whole() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/learned/weights");
    let files = std::fs::read_dir(folder).unwrap().map(|file| std::fs::read(file.unwrap().path()));
    let files: Vec<_> = files.map(Result::unwrap).collect();
    assert!(files.iter().all(|bytes| Weights::from_bytes(bytes).to_bytes() == *bytes));
    assert!((1..=2_000_000).contains(&files.concat().len()));
}
