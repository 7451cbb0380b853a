//! Solvers that offer better paths as they go.

use crate::scripted::{ONE_MOVE, Scripted, path, plan, race};
use slidebench_core::{Budget, Cancellation, Counters, Guarantee, Limits, Path, Stop, Tables};
use slidebench_harness::{Bench, Error};
use slidebench_results::{Record, Status};
use std::hint::black_box;

/// Offers each of `offers`, takes more memory than the limit allows, and ends with `result`.
fn offering(offers: &'static [&str], result: Result<Path, Stop>) -> Scripted {
    let script = move |budget: &Budget| {
        budget.report_counter("tries", 7);
        offers.iter().try_for_each(|moves| budget.offer(path(moves)?, &Counters::default()))?;
        black_box(vec![0_u8; 1 << 20]);
        result.clone()
    };
    Scripted { guarantee: Guarantee::None, ..Scripted::new("anytime", script) }
}

fn row_of(solver: Scripted, memory: u64) -> Record {
    let mut limits = Limits::default();
    limits.memory = Some(memory);
    race(&plan(ONE_MOVE, vec![solver], 1), limits).remove(0)
}

fn costs(row: &Record) -> Vec<&str> {
    row.incumbents.split(' ').map(|incumbent| incumbent.split_once(':').unwrap().1).collect()
}

#[test]
fn the_last_path_offered_within_the_limits_is_the_answer() {
    for result in [Err(Stop::TimeLimit), Err(Stop::MemoryLimit), Err(Stop::GaveUp), path("r")] {
        let row = row_of(offering(&["rlrlr", "rlr"], result), 1 << 19);
        assert_eq!((row.status, &*row.moves, &*row.extra), (Status::Solved, "rlr", "tries=7"));
        assert_eq!(costs(&row), ["5", "3"]);
    }
    assert_eq!(costs(&row_of(offering(&["rlr"], path("r")), 1 << 30)), ["3", "1"]);
}

#[test]
fn an_offer_is_replayed_and_the_last_is_held_to_the_guarantee() {
    let row = row_of(offering(&["uuu", "r"], path("r")), 1 << 30);
    assert!(row.status == Status::Wrong && row.message.contains("offered path 1"), "{row:?}");

    let boastful =
        Scripted { guarantee: Guarantee::Shortest, ..offering(&["rlr"], Err(Stop::TimeLimit)) };
    let rows =
        race(&plan(ONE_MOVE, vec![boastful, Scripted::answering("r")], 1), Limits::default());
    assert_eq!(rows[0].status, Status::Wrong);
}

#[test]
fn a_path_in_hand_does_not_hide_an_interruption() {
    let plan = plan(ONE_MOVE, Vec::new(), 1);
    for result in [Err(Stop::Interrupted), path("r")] {
        let cancellation = Cancellation::default();
        let bench = Bench::new(Limits::default(), Tables::default(), cancellation.clone());
        let solver = Scripted::new("anytime", move |budget| {
            budget.offer(path("r")?, &Counters::default())?;
            cancellation.cancel();
            result.clone()
        });
        let attempt = bench.attempt(&solver, &plan.corpora()[0].instances()[0]);
        assert!(matches!(attempt, Err(Error::Interrupted)));
    }
}
