//! Packed states, ranks and containers, each against its plain counterpart.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use slidebench_core::{Board, Budget, Move, Shape};
use slidebench_search::parts::ranking::{carry_table, factorial, rank, unrank};
use slidebench_search::parts::{Mark, Marked, MarkedTable, Pile, State};
use slidebench_search::with_state;

fn board_on(shape: Shape) -> impl Strategy<Value = Board> {
    let tiles: Vec<u8> = (0..shape.cells()).map(|tile| tile as u8).collect();
    Just(tiles).prop_shuffle().prop_map(move |tiles| Board::new(shape, tiles).unwrap())
}

fn check_encoding<S: State>(board: &Board, other: &Board) {
    let state = S::pack(board);
    let mut unpacked = other.clone();
    state.unpack_into(&mut unpacked);
    assert_eq!((&unpacked, state.blank()), (board, board.blank()));
    assert_eq!(state.cmp(&S::pack(other)), board.tiles().cmp(other.tiles()));
    for direction in Move::ALL {
        let marked = Marked::new(state, Mark::by(direction));
        assert_eq!((marked.state(), marked.mark().last_move()), (state, Some(direction)));
        if let Some(next) = board.moved(direction) {
            assert_eq!(state.slide(next.blank(), board.blank()), S::pack(&next));
        }
    }
}

#[test]
fn every_encoding_behaves_as_the_plain_board() {
    let config = Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    for shape in ["1x2", "3x3", "4x4", "3x6", "5x5", "2x13", "8x8", "9x9", "16x16"] {
        let shape: Shape = shape.parse().unwrap();
        proptest!(config.clone(), |(board in board_on(shape), other in board_on(shape))| {
            with_state!(shape, S => check_encoding::<S>(&board, &other));
        });
    }
}

#[test]
fn a_carry_table_is_the_rank_after_moving_one_item() {
    for items in 1..=6 {
        for (from, to) in (0..items * items).map(|pair| (pair / items, pair % items)) {
            let table = carry_table(items, from, to);
            assert_eq!(table.len(), factorial(items));
            for (before, after) in table.into_iter().enumerate() {
                let mut order = unrank(before, items)[..items].to_vec();
                assert_eq!(rank(&order), before);
                let item = order.remove(from);
                order.insert(to, item);
                assert_eq!(rank(&order), usize::from(after));
            }
        }
    }
}

#[test]
fn a_marked_table_keeps_first_marks_as_it_grows() {
    let budget = Budget::unlimited();
    let mut table = MarkedTable::<u64>::new(&budget).unwrap();
    let states = (1..200_000_u64).map(|number| number << 4);
    for state in states.clone() {
        table.reserve(1, &budget).unwrap();
        assert_eq!(table.insert(Marked::new(state, Mark::START), ()), None);
    }
    for state in states {
        assert_eq!(table.insert(Marked::new(state, Mark::GOAL), ()), Some(Mark::START));
    }
    assert_eq!((table.count(), table.get(200_000 << 4)), (199_999, None));
}

#[test]
fn a_pile_is_a_stack_across_its_chunks() {
    let budget = Budget::unlimited();
    let mut pile = Pile::default();
    (0..10_000).for_each(|number| pile.push_if(number % 3 == 0, number, &budget).unwrap());
    pile.extend(&(10_000..20_000).collect::<Vec<_>>(), &budget).unwrap();
    let kept = (0..10_000).step_by(3).chain(10_000..20_000);
    assert!(pile.batches(7).flatten().copied().eq(kept.clone()));
    assert!(std::iter::from_fn(|| pile.take_up_to(1).next()).eq(kept.rev()));
    assert!(pile.is_empty());
}
