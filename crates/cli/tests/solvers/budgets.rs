//! Limits and counters.

use crate::support::{every_spec, limited, outcome, prepare, puzzle, solver};
use slidebench_core::{Budget, Cancellation, Limits, NamedGoal, Outcome, Stop, meter};
use slidebench_core::{Counters, Guarantee, PrepareError, Search, Tables};
use std::time::Duration;
use std::{hint::black_box, thread::sleep};

const HARD: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

/// The solvers that are nowhere near done with the hard board after some thousands of nodes. The
/// batched IDA*, and so `pincer`, counts in steps of its own.
fn exhaustive() -> Vec<String> {
    let is_exhaustive = |spec: &String| solver(spec).guarantee() == Guarantee::Shortest;
    let specs = every_spec().into_iter().filter(is_exhaustive);
    let others =
        ["dfs", "astar:weight=1.1", "ees:weight=1.1", "arastar:weight=1.1", "beam:width=1000000"];
    specs
        .filter(|spec| !spec.starts_with("idastar-batch") && !spec.starts_with("pincer"))
        .chain(others.map(String::from))
        .collect()
}

fn within(spec: &str, board: &str, set: impl FnOnce(&mut Limits)) -> Outcome {
    let mut search = prepare(&*solver(spec), &puzzle(board, NamedGoal::BlankLast));
    meter::restart();
    search.run(&limited(set))
}

#[test]
fn a_memory_limit_is_used_but_not_passed() {
    const LIMIT: u64 = 8 << 20;
    let is_linear =
        |spec: &String| ["idastar", "iddfs", "rbfs"].iter().any(|name| spec.starts_with(name));
    for spec in exhaustive().iter().filter(|spec| !is_linear(spec)).chain([&"numeric".into()]) {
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
    for spec in &exhaustive() {
        let outcome = within(spec, HARD, |limits| limits.nodes = Some(50_000));
        assert_eq!(outcome.result, Err(Stop::NodeLimit), "{spec}");
        assert!((50_001..51_000).contains(&outcome.counters.generated), "{spec}: {outcome:?}");
    }
}

#[test]
fn a_node_limit_is_exact_for_the_status() {
    let board = "2 3 4/1 5 0/7 6 8";
    for spec in &exhaustive() {
        let needed = within(spec, board, |_| {}).counters.generated;
        assert!(within(spec, board, |limits| limits.nodes = Some(needed)).result.is_ok(), "{spec}");
        let short = within(spec, board, |limits| limits.nodes = Some(needed - 1));
        assert_eq!(short.result.err().or(short.cut_short), Some(Stop::NodeLimit), "{spec}");
    }
}

#[test]
fn time_and_cancellation_stop_a_search() {
    let cancelled = Cancellation::default();
    cancelled.cancel();
    for spec in exhaustive().iter().map(String::as_str).chain([
        "idastar-batch",
        "idastar-batch:pdb:threads=2",
        "pincer",
        "pincer:threads=2",
    ]) {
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

#[test]
fn a_budget_started_inside_a_search_leaves_its_memory_counted() {
    let mut search = Search::new(|budget, counters| {
        let _held = black_box(vec![0_u8; 100 << 20]);
        let inner = limited(|limits| limits.memory = Some(1 << 20));
        assert_eq!(inner.check(&mut Counters::default()), Ok(()));
        budget.check(counters).map(|()| Default::default())
    });
    meter::restart();
    let outcome = search.run(&limited(|limits| limits.memory = Some(10 << 20)));
    assert_eq!(outcome.result, Err(Stop::MemoryLimit));
    assert!(meter::peak_bytes() >= 100 << 20);
}

/// Steps that take at least 2 ms each cannot number more than 10 in 20 ms, on any machine.
const SLOW_STEP: Duration = Duration::from_millis(2);
const TEN_SLOW_STEPS: Option<Duration> = Some(Duration::from_millis(20));

#[test]
fn a_slow_solver_is_stopped_at_once_whatever_it_counts() {
    let mut search = Search::new(|budget, counters| {
        counters.generated = 1;
        while counters.expanded < 1000 {
            budget.check(counters)?;
            counters.expanded += 1;
            sleep(SLOW_STEP);
        }
        Err(Stop::GaveUp)
    });
    let outcome = search.run(&limited(|limits| limits.time = TEN_SLOW_STEPS));
    assert_eq!(outcome.result, Err(Stop::TimeLimit));
    assert!(outcome.counters.expanded <= 10, "{outcome:?}");
}

#[test]
fn a_slow_heuristic_is_stopped_within_one_expansion() {
    let mut registry = slidebench::Registry::default();
    let slow = |_: &slidebench::Board| {
        sleep(SLOW_STEP);
        0
    };
    registry.add_heuristic("slow", "", move |_, _| Ok(slow)).unwrap();
    for name in ["astar", "astar:batch=50", "idastar", "bae", "greedy", "beam"] {
        let solver = registry.solver(&format!("{name}:slow")).unwrap();
        let mut search = prepare(&*solver, &puzzle(HARD, NamedGoal::BlankLast));
        let outcome = search.run(&limited(|limits| limits.time = TEN_SLOW_STEPS));
        assert_eq!(outcome.result, Err(Stop::TimeLimit), "{name}");
        assert!(outcome.counters.expanded <= 10, "{name}: {outcome:?}");
    }
}

#[test]
fn tables_serve_again_after_an_interruption() {
    let cancellation = Cancellation::default();
    let tables = Tables::default().with_cancellation(cancellation.clone());
    let prepare =
        || solver("astar:pdb").prepare(&puzzle("1 2/0 3", NamedGoal::BlankLast), &tables).err();
    cancellation.cancel();
    assert_eq!(prepare(), Some(PrepareError::Interrupted));
    cancellation.reset();
    assert_eq!(prepare(), None);
}
