//! The reader never panics, reads back what we print, and does not misread a damaged board.

use crate::reading::corpus;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use slidebench_core::{Board, Puzzle, Shape};
use slidebench_instances::{Corpus, Goal, Instance, ReadOptions};

/// What inputs are made of, so that random ones get past the first word.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "2", "3", "4", "x", "9", "256", "4294967295", "123456780", "87654321", "1 2/3 0",
    "1 2 3 0", " ", " ", " ", "\n", "\n", "\r", ",", ",", ";", "\t", "/", "#", "\"", "'", "[", "]",
    "{", "}", ":", ".", "é", "\u{feff}", "\0", "board", "id", "goal", "optimal_length", "snail",
    "a,b,c,d\n", "id,board,goal\n", "[{\"board\":", "null",
    "-", "-1", "|", "─", "+--+", "·", "(", ")", "=", "array(", "goal:", "each tile:", "3x3:", "12",
    "target", "metric,optimal_cost", "1 2 3 0 3 2 1 0",
];

fn shape(longest_side: usize) -> impl Strategy<Value = Shape> {
    (1..=longest_side, 1..=longest_side)
        .prop_filter_map("one cell", |(rows, columns)| Shape::new(rows, columns).ok())
}

fn board(shape: Shape) -> impl Strategy<Value = Board> {
    let tiles: Vec<_> = (0..=u8::MAX).take(shape.cells()).collect();
    Just(tiles).prop_shuffle().prop_map(move |tiles| Board::new(shape, tiles).unwrap())
}

fn instance() -> impl Strategy<Value = Instance> {
    let boards =
        prop_oneof![shape(3), shape(16)].prop_flat_map(|shape| (board(shape), board(shape)));
    let id = prop::collection::vec(
        select(
            &["a", "0", "7", "=", "+", "'", "\"", ",", ";", "#", "é", "a\nb", "a b", "board"][..],
        ),
        1..4,
    );
    (boards, id, any::<Option<u32>>()).prop_map(|((start, goal), id, length)| {
        Instance::numbered(1, Puzzle::new(start, goal).unwrap(), length).with_id(&id.concat())
    })
}

fn starts(corpus: &Corpus) -> Vec<&Board> {
    corpus.instances().iter().map(|instance| instance.puzzle().start()).collect()
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn no_input_panics(
        pieces in prop::collection::vec(select(PIECES), 0..14),
        size in prop::option::of(shape(3)),
        has_pairs: bool,
    ) {
        let text = pieces.concat();
        let options = ReadOptions::default().with_shape(size).with_pairs(has_pairs);
        let _ = Corpus::settled_instances("input", text.as_bytes(), &options);
        match Corpus::from_reader("input", text.as_bytes(), &options) {
            Ok(corpus) => prop_assert!(!corpus.instances().is_empty()),
            Err(error) => prop_assert!(error.line() <= Some(text.split(['\r', '\n']).count())),
        }
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn what_we_print_reads_back(instances in prop::collection::vec(instance(), 1..4)) {
        let (written, mut csv) = (Corpus::new("written", instances), Vec::new());
        written.write_csv(&mut csv).unwrap();
        let from_csv = corpus(csv, "");
        prop_assert_eq!(from_csv.instances(), written.instances());

        let lines: Vec<_> = starts(&written).iter().map(ToString::to_string).collect();
        let from_lines = corpus(lines.join("\n"), "");
        prop_assert_eq!(starts(&from_lines), starts(&written));
        let goal = Goal::parse(&lines[0], None).unwrap();
        prop_assert_eq!(goal, Goal::Board(starts(&written)[0].clone()));
    }

    #[test]
    fn a_square_board_that_lost_a_tile_is_refused(
        board in (3..6usize).prop_flat_map(|side| board(Shape::new(side, side).unwrap())),
        between_rows in select(&[" ", "/", "\n"][..]),
        lost: Index,
    ) {
        let mut words: Vec<_> = board.tiles().iter().map(u8::to_string).collect();
        words[lost.index(board.tiles().len())].clear();
        let rows: Vec<_> = words.chunks(board.shape().columns()).map(|row| row.join(" ")).collect();
        let read = Corpus::from_text("input", &rows.join(between_rows), &ReadOptions::default());
        prop_assert!(read.is_err());
    }
}
