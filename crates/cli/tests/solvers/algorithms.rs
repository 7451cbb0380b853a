//! What is particular to each algorithm, as its paper has it.

use crate::boards::{ALL, cheap_korf_boards, example};
use crate::support::{limited, outcome, prepare, puzzle, solve, solver, watch};
use slidebench::{Expansion, NamedGoal, Puzzle, Stop};
use std::collections::HashSet;

fn expansions(spec: &str, puzzle: &Puzzle) -> Vec<Expansion> {
    let (outcome, seen) = watch(&*solver(spec), puzzle);
    outcome.result.unwrap();
    seen
}

#[test]
fn dfs_dives_in_the_order_udlr_and_expands_no_board_twice() {
    let seen = expansions("dfs", &example());
    let first: String = seen[1..7].iter().map(|one| one.last_move.unwrap().letter()).collect();
    assert_eq!(first, "ulddlu");
    assert_eq!(seen.iter().map(|one| &one.board).collect::<HashSet<_>>().len(), seen.len());
}

#[test]
fn limited_dfs_gives_up_only_if_no_path_is_within_the_limit() {
    for (puzzle, distance) in ALL[1..5000].iter().step_by(100) {
        assert_eq!(solve(&*solver(&format!("dfs:depth={distance}")), puzzle).len(), *distance);
        assert!(
            solve(&*solver(&format!("dfs:depth={}", distance + 4)), puzzle).len() <= distance + 4
        );
        let short = outcome(&*solver(&format!("dfs:depth={}", distance - 1)), puzzle);
        assert_eq!(short.result, Err(Stop::GaveUp));
    }
}

#[test]
fn iddfs_finds_the_path_of_bfs_in_linear_memory() {
    let deepening = outcome(&*solver("iddfs"), &example());
    assert_eq!(deepening.result.unwrap(), solve(&*solver("bfs"), &example()));
    assert_eq!(deepening.counters.peak_states, 20);
}

#[test]
fn iterative_searches_give_the_nodes_of_each_bound() {
    for (spec, first, last) in [("idastar", 9, 19), ("idastar-batch", 9, 19), ("iddfs", 0, 19)] {
        let outcome = outcome(&*solver(spec), &example());
        let (bounds, nodes): (Vec<_>, Vec<_>) = outcome.extra.iter().unzip();
        assert_eq!(
            [&bounds[0], &bounds[bounds.len() - 1]],
            [&format!("bound-{first}"), &format!("bound-{last}")]
        );
        assert_eq!(nodes.iter().sum::<u64>(), outcome.counters.generated, "{spec}");
    }
}

#[test]
fn best_first_searches_come_to_new_boards_in_the_order_of_f() {
    for spec in ["ucs", "astar", "rbfs"] {
        let mut known = HashSet::new();
        let seen = expansions(spec, &example());
        let new = seen.iter().filter(|one| known.insert(&one.board));
        assert!(new.map(|one| one.g + one.h).is_sorted(), "{spec}");
    }
}

#[test]
fn mm_expands_no_board_past_the_middle() {
    for (puzzle, distance) in ALL.iter().step_by(9000) {
        assert!(expansions("mm", puzzle).iter().all(|one| 2.0 * one.g < *distance as f64));
    }
}

#[test]
fn nbs_makes_at_most_twice_the_necessary_expansions_of_any_rival() {
    for (puzzle, _) in ALL.iter().step_by(3000) {
        let necessary = |spec| outcome(&*solver(spec), puzzle).counters.necessary.unwrap();
        for rival in ["astar", "astar:reverse=true", "mm"] {
            assert!(necessary("nbs") <= 2 * necessary(rival), "{rival} on {puzzle:?}");
        }
    }
}

#[test]
fn the_paths_of_arastar_only_improve_and_end_at_the_shortest() {
    let mut most_offers = 0;
    for spec in ["arastar", "arastar:weight=1000000", "arastar:weight=5:step=0.1:reverse=true"] {
        for (puzzle, distance) in ALL.iter().step_by(600) {
            let outcome = outcome(&*solver(spec), puzzle);
            assert!(outcome.incumbents.iter().all(|offer| puzzle.replay(&offer.path).is_ok()));
            let lengths: Vec<_> = outcome.incumbents.iter().map(|offer| offer.path.len()).collect();
            assert!(lengths.is_sorted_by(|earlier, later| earlier > later), "{lengths:?}");
            assert!(solver(spec).guarantee().allows(lengths[0], *distance));
            assert_eq!([lengths[lengths.len() - 1], outcome.result.unwrap().len()], [*distance; 2]);
            most_offers = lengths.len().max(most_offers);
        }
    }
    assert!(most_offers >= 3);
}

#[test]
fn arastar_answers_with_its_best_path_at_a_limit() {
    let hard = puzzle("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", NamedGoal::BlankLast);
    let budget = limited(|limits| limits.nodes = Some(300_000));
    let outcome = prepare(&*solver("arastar"), &hard).run(&budget);
    assert_eq!(
        (hard.replay(&outcome.result.unwrap()), outcome.cut_short),
        (Ok(()), Some(Stop::NodeLimit))
    );
}

#[test]
fn a_weight_saves_work_on_the_fifteen_puzzle() {
    let boards = cheap_korf_boards(1_000_000);
    let expanded = |spec: &str| -> u64 {
        boards.iter().map(|(puzzle, ..)| outcome(&*solver(spec), puzzle).counters.expanded).sum()
    };
    for name in ["astar", "idastar", "rbfs", "ees"] {
        assert!(
            expanded(&format!("{name}:weight=1.5")) < expanded(&format!("{name}:weight=1")),
            "{name}"
        );
    }
}

#[test]
fn a_beam_keeps_its_width_and_gives_up_at_a_dead_end() {
    let seen = expansions("beam:width=10", &example());
    assert_eq!(seen.chunk_by(|one, next| one.g == next.g).map(<[_]>::len).max(), Some(10));
    assert_eq!(solve(&*solver("beam:width=200000:zero"), &example()).len(), 19);
    let narrow = solver("beam:width=1");
    assert!(
        ALL.iter()
            .step_by(900)
            .any(|(puzzle, _)| outcome(&*narrow, puzzle).result == Err(Stop::GaveUp))
    );
}

#[test]
fn quick_ends_as_soon_as_its_path_is_proved_shortest() {
    for (puzzle, distance) in ALL.iter().step_by(3000) {
        let outcome = outcome(&*solver("quick"), puzzle);
        assert_eq!((outcome.result.unwrap().len(), outcome.cut_short), (*distance, None));
        let heavy = puzzle.clone().with_metric(slidebench::Metric::Heavy);
        let [quick, least] =
            ["quick", "astar"].map(|spec| heavy.cost(&solve(&*solver(spec), &heavy)));
        assert_eq!(quick, least);
    }
}

#[test]
fn a_reversed_solver_does_the_work_of_the_reversed_puzzle() {
    for spec in ["bfs", "astar", "idastar-batch", "greedy"] {
        let reversed = outcome(&*solver(&format!("{spec}:reverse=true")), &example());
        let by_hand = outcome(&*solver(spec), &example().reversed());
        assert_eq!(reversed.result.unwrap(), by_hand.result.unwrap().reversed());
        assert_eq!(reversed.counters.generated, by_hand.counters.generated);
    }
}
