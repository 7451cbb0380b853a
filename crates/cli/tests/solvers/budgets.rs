//! Limits and counters.

use crate::support::{outcome, prepare, puzzle, solver};
use slidebench_core::{Budget, Cancellation, Limits, NamedGoal, Outcome, Stop, meter};
use std::time::Duration;

const HARD: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
const EXHAUSTIVE: [&str; 6] = ["bae", "bfs", "bibfs", "astar", "astar:weight=1.1", "idastar"];

fn within(spec: &str, board: &str, set: impl FnOnce(&mut Limits)) -> Outcome {
    let mut limits = Limits::default();
    set(&mut limits);
    let mut search = prepare(&*solver(spec), &puzzle(board, NamedGoal::BlankLast));
    meter::restart();
    search.run(&Budget::start(limits, &Cancellation::default()))
}

#[test]
fn a_memory_limit_is_used_but_not_passed() {
    const LIMIT: u64 = 8 << 20;
    for spec in ["bfs", "bibfs", "astar", "astar:weight=1.1", "bae", "numeric"] {
        let outcome = within(spec, HARD, |limits| limits.memory = Some(LIMIT));
        assert_eq!(outcome.result, Err(Stop::MemoryLimit), "{spec}");
        assert!(
            (LIMIT / 3..LIMIT + LIMIT / 100).contains(&meter::peak_bytes()),
            "{spec}: {}",
            meter::peak_bytes()
        );
        assert!(outcome.counters.peak_states > 10_000, "{spec}");
    }
}

#[test]
fn a_node_limit_stops_a_search_within_one_batch() {
    for spec in EXHAUSTIVE {
        let outcome = within(spec, HARD, |limits| limits.nodes = Some(50_000));
        assert_eq!(outcome.result, Err(Stop::NodeLimit), "{spec}");
        assert!((50_001..51_000).contains(&outcome.counters.generated), "{spec}: {outcome:?}");
    }
}

#[test]
fn a_node_limit_is_exact_for_the_status() {
    let board = "2 3 4/1 5 0/7 6 8";
    for spec in EXHAUSTIVE {
        let needed = within(spec, board, |_| {}).counters.generated;
        assert!(within(spec, board, |limits| limits.nodes = Some(needed)).result.is_ok(), "{spec}");
        let short = within(spec, board, |limits| limits.nodes = Some(needed - 1));
        assert_eq!(short.result, Err(Stop::NodeLimit), "{spec}");
    }
}

#[test]
fn time_and_cancellation_stop_a_search() {
    let cancelled = Cancellation::default();
    cancelled.cancel();
    for spec in EXHAUSTIVE.into_iter().chain(["idastar-batch", "idastar-batch:pdb:threads=2"]) {
        let late = within(spec, HARD, |limits| limits.time = Some(Duration::from_millis(5)));
        assert_eq!(late.result, Err(Stop::TimeLimit), "{spec}");
        let mut search = prepare(&*solver(spec), &puzzle(HARD, NamedGoal::BlankLast));
        let outcome = search.run(&Budget::start(Limits::default(), &cancelled));
        assert_eq!(outcome.result, Err(Stop::Interrupted), "{spec}");
    }
}

#[test]
fn counters_are_those_of_a_search_by_hand() {
    // The blank goes right twice. From the corner it can also go up, and then up again or right.
    let puzzle = puzzle("1 2 3/4 5 6/0 7 8", NamedGoal::BlankLast);
    for (spec, expanded, generated) in
        [("bfs", 3, 7), ("bibfs", 2, 5), ("astar", 2, 5), ("idastar", 2, 5)]
    {
        let counters = outcome(&*solver(spec), &puzzle).counters;
        assert_eq!((counters.expanded, counters.generated), (expanded, generated), "{spec}");
    }
}

#[test]
fn a_search_that_stops_early_still_tells_the_boards_it_held() {
    for spec in ["bfs", "bibfs", "astar", "greedy", "numeric", "bae"] {
        let counters = within(spec, HARD, |limits| limits.nodes = Some(10)).counters;
        assert!(counters.peak_states >= counters.generated, "{spec}: {counters:?}");
    }
}
