//! Each fast path, held to its plain search.

use crate::boards::{SHAPES, cheap_korf_boards, seeded, shuffled, walk};
use crate::support::{TABLES, limited, outcome, prepare, solver};
use proptest::prelude::*;
use slidebench::{Counters, Outcome, Puzzle};

const TUNED: [&str; 14] = [
    "bfs",
    "bibfs",
    "astar",
    "astar:misplaced",
    "astar:linear-conflict",
    "astar:walking-distance",
    "idastar",
    "idastar:linear-conflict",
    "idastar:walking-distance",
    "idastar:pdb",
    "rbfs",
    "rbfs:misplaced",
    "rbfs:linear-conflict",
    "rbfs:pdb",
];

#[test]
fn a_fast_path_gives_the_path_and_the_counters_of_its_plain_search() {
    for shape in SHAPES {
        proptest!(seeded(5), |(goal in shuffled(shape), choices in prop::collection::vec(0..6_usize, 0..20))| {
            let (cells, boards) = (goal.shape().cells(), walk(&goal, &choices));
            for spec in TUNED.into_iter().filter(|spec| cells <= 9 || !spec.ends_with("pdb")) {
                // Without a good heuristic, a large board can be only a few moves away.
                let is_weak = cells > 9 && (spec == "bfs" || spec.ends_with("misplaced"));
                let start = boards[choices.len().min(if is_weak { 9 } else { 20 })].clone();
                let puzzle = Puzzle::new(start, goal.clone()).unwrap();
                if solver(spec).prepare(&puzzle, &TABLES).is_err() {
                    continue;
                }
                let [fast, plain] = [spec.into(), format!("{spec}:plain=true")].map(|spec| {
                    let outcome = outcome(&*solver(&spec), &puzzle);
                    let Counters { expanded, generated, peak_states, reexpanded, necessary, .. } = outcome.counters;
                    (outcome.result.unwrap(), expanded, generated, peak_states, reexpanded, necessary, outcome.extra)
                });
                assert_eq!(fast, plain, "{spec} on {puzzle:?}");
            }
        });
    }
}

#[test]
fn batches_keep_astar_within_one_percent_of_taking_one_board_at_a_time() {
    for (puzzle, ..) in cheap_korf_boards(1_000_000) {
        let [fast, plain] =
            ["astar", "astar:plain=true"].map(|spec| outcome(&*solver(spec), &puzzle).counters);
        assert!(
            fast.expanded.abs_diff(plain.expanded) * 100 <= plain.expanded,
            "{fast:?} {plain:?}"
        );
        assert_eq!(fast.necessary, plain.necessary);
    }
}

#[test]
fn the_fast_beam_keeps_the_boards_of_the_plain_one_on_any_number_of_threads() {
    for shape in SHAPES {
        let choices = prop::collection::vec(0..6_usize, 0..30);
        proptest!(seeded(4), |(goal in shuffled(shape), choices in choices.clone(), width in 1..300)| {
            let puzzle = Puzzle::new(walk(&goal, &choices).pop().unwrap(), goal).unwrap();
            for heuristic in ["manhattan", "linear-conflict"] {
                let [plain, fast, shared] = ["plain=true", "threads=1", "threads=2"].map(|option| {
                    let solver = solver(&format!("beam:{heuristic}:width={width}:{option}"));
                    // The fast one may differ once it has forgotten boards.
                    let budget = limited(|limits| limits.nodes = Some(10_000));
                    let Outcome { result, counters, .. } = prepare(&*solver, &puzzle).run(&budget);
                    result.map(|path| (path, counters.expanded, counters.generated))
                });
                assert_eq!((&fast, &shared), (&plain, &plain), "{heuristic}, {width} on {puzzle:?}");
            }
        });
    }
}
