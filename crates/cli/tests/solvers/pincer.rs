//! `pincer`, whose paths must be proved and not taken from its beams.

use crate::boards::{cheap_korf_boards, seeded, shuffled, walk};
use crate::support::{TABLES, limited, outcome, puzzle, rows, solve, solver};
use proptest::prelude::*;
use slidebench::{Cancellation, Guarantee, Move, NamedGoal, Outcome, PrepareError, Puzzle};
use slidebench::{Search, Solver, Tables};
use slidebench_core::TableEvent;
use slidebench_idastar::{Pincer, Shelf};
use slidebench_solvers::shared_account;

/// A shortest path, and then so many steps away and back.
struct Dawdler(usize);

impl Solver for Dawdler {
    fn name(&self) -> String {
        "dawdler".into()
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::None
    }

    fn prepare(&self, puzzle: &Puzzle, _: &Tables) -> Result<Search, PrepareError> {
        let detour = [Move::Down, Move::Up].repeat(self.0);
        let path = solve(&*solver("idastar-batch:pdb"), puzzle).then(&detour);
        Ok(Search::new(move |_, _| Ok(path.clone())))
    }
}

fn after_detours<const DETOURS: usize>() -> Pincer {
    Pincer { beams: |_| Box::new(Dawdler(DETOURS)), shelf: None, threads: 1 }
}

fn counter(outcome: &Outcome, name: &str) -> Option<u64> {
    outcome.extra.iter().find(|(known, _)| known == name).map(|(_, value)| value)
}

#[test]
fn a_path_that_is_too_long_is_not_believed() {
    for pincer in [after_detours::<1>(), after_detours::<2>(), after_detours::<3>()] {
        for (puzzle, length, _) in cheap_korf_boards(2_000_000) {
            let outcome = outcome(&pincer, &puzzle);
            assert!(counter(&outcome, "beam-length").unwrap() > length as u64);
            let path = outcome.result.unwrap();
            assert_eq!((path.len(), puzzle.replay(&path)), (length, Ok(())));
        }
    }
}

#[test]
fn a_shortest_path_is_proved_without_the_last_iteration_and_from_either_end() {
    let mut directions = Vec::new();
    for (puzzle, length, _) in cheap_korf_boards(20_000_000) {
        let outcome = outcome(&after_detours::<0>(), &puzzle);
        assert!(counter(&outcome, &format!("bound-{}", length - 2)).is_some(), "{puzzle:?}");
        assert_eq!(counter(&outcome, &format!("bound-{length}")), None);
        directions.push(counter(&outcome, "reversed").unwrap());
    }
    assert!(directions.contains(&0) && directions.contains(&1), "{directions:?}");
}

#[test]
fn it_finds_korfs_lengths_on_any_threads() {
    for spec in ["pincer", "pincer:threads=3", "pincer:tables=small:reverse=true"] {
        for (puzzle, length, _) in cheap_korf_boards(3_000_000) {
            assert_eq!(solve(&*solver(spec), &puzzle).len(), length, "{spec}");
        }
    }
}

#[test]
fn it_agrees_with_the_textbook_towards_any_goal() {
    for shape in ["2x5", "4x3", "4x4", "1x17", "3x6"] {
        proptest!(seeded(4), |(goal in shuffled(shape), choices in prop::collection::vec(0..6_usize, 20..40))| {
            let puzzle = Puzzle::new(walk(&goal, &choices).pop().unwrap(), goal).unwrap();
            let length = solve(&*solver("idastar:linear-conflict"), &puzzle).len();
            prop_assert_eq!(solve(&*solver("pincer"), &puzzle).len(), length);
        });
    }
}

#[test]
fn only_five_by_five_has_larger_tables() {
    let refusal =
        solver("pincer:tables=LARGE").prepare(&puzzle("1 2/0 3", NamedGoal::BlankLast), &TABLES);
    let why = "tables=large covers only 5x5 boards";
    assert_eq!(refusal.err(), Some(PrepareError::Unsupported(why.into())));
}

#[test]
fn larger_tables_are_built_only_for_work_that_deserves_them() {
    // The first build of a larger table is cancelled, and so shows itself.
    let cancellation = Cancellation::default();
    let tables =
        Tables::default().with_cancellation(cancellation.clone()).with_observer(move |event| {
            if matches!(event, TableEvent::Started(name) if name.contains("tiles-6")) {
                cancellation.cancel();
            }
        });
    let hardest =
        puzzle(&rows(slidebench_corpus::KORF_FELNER50)[49]["board"], NamedGoal::BlankFirst);
    let near =
        walk(hardest.goal(), &Vec::from_iter((0..40).map(|step| step * step / 3))).pop().unwrap();
    let easy = Puzzle::new(near, hardest.goal().clone()).unwrap();
    assert!(solver("pincer").prepare(&easy, &tables).is_ok());

    // Under a limit no single board is worth them, but several together are.
    let (account, limit) = (shared_account(), 100_000_000);
    let limits = limited(|limits| limits.nodes = Some(limit)).limits();
    let charge = || account.charge(&hardest, &tables, limits, 1);
    assert_eq!([charge(), charge()], [Ok((Shelf::Small, limit)), Ok((Shelf::Small, limit))]);
    assert_eq!(charge(), Err(PrepareError::Interrupted));
    assert_eq!(solver("pincer").prepare(&hardest, &tables).err(), Some(PrepareError::Interrupted));
}
