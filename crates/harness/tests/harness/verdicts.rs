//! The harness believes nothing that a solver says.

use crate::scripted::{ONE_MOVE, Scripted, path, plan, race};
use slidebench_core::{Guarantee, Limits, Stop};
use slidebench_results::Status;
use std::time::Duration;

#[test]
fn lies_and_panics_become_rows_and_the_others_finish() {
    let cases = [
        (Scripted::answering("d"), Status::Wrong, "off the board"),
        (Scripted::answering("u"), Status::Wrong, "not the goal"),
        (Scripted::answering("rlr"), Status::Wrong, "length is 3 and another run found 1"),
        (Scripted::new("defeatist", |_| Err(Stop::Unsolvable)), Status::Wrong, "a path exists"),
        (Scripted::new("panicky", |_| panic!("oh {}", 2)), Status::Error, "verdicts.rs"),
        (Scripted::new("unprepared", |_| path("r")), Status::Error, "no tables"),
        (Scripted::new("choosy", |_| path("r")), Status::Unsupported, "too small"),
        (Scripted::new("weary", |_| Err(Stop::GaveUp)), Status::GaveUp, ""),
        (Scripted::answering("r"), Status::Solved, ""),
    ];
    let (solvers, verdicts): (_, Vec<_>) =
        cases.into_iter().map(|(solver, status, why)| (solver, (status, why))).unzip();
    let rows = race(&plan(ONE_MOVE, solvers, 1), Limits::default());
    assert_eq!(rows.len(), verdicts.len());
    for (row, (status, why)) in rows.iter().zip(verdicts) {
        assert!(row.status == status && row.message.contains(why), "{row:?}");
    }
}

#[test]
fn each_solver_is_held_to_its_own_guarantee() {
    for (guarantee, status) in [
        (Guarantee::Shortest, Status::Wrong),
        (Guarantee::WithinFactor(2.9), Status::Wrong),
        (Guarantee::WithinFactor(3.0), Status::Solved),
        (Guarantee::None, Status::Solved),
    ] {
        let solver = Scripted { guarantee, ..Scripted::answering("rlr") };
        let plan = plan("board,optimal_length\n1 2/0 3,1\n", vec![solver], 1);
        assert_eq!(race(&plan, Limits::default())[0].status, status, "{guarantee}");
    }
}

#[test]
fn a_false_short_path_convicts_nobody_else() {
    let plan =
        plan(ONE_MOVE, vec![Scripted::new("idle", |_| path("")), Scripted::answering("r")], 1);
    let statuses: Vec<_> = race(&plan, Limits::default()).iter().map(|row| row.status).collect();
    assert_eq!(statuses, [Status::Wrong, Status::Solved]);
}

#[test]
fn an_unsolvable_board_never_reaches_the_solver() {
    let plan = plan("2 1/0 3", vec![Scripted::new("unprepared", |_| path("r"))], 1);
    let row = &race(&plan, Limits::default())[0];
    assert_eq!((row.status, row.wall_ns), (Status::Unsolvable, None));
}

#[test]
fn an_answer_past_a_limit_does_not_count() {
    let slow = Scripted::new("slow", |_| {
        std::thread::sleep(Duration::from_millis(20));
        path("r")
    });
    let large = Scripted::new("large", |_| {
        std::hint::black_box(vec![0_u8; 2000]);
        path("r")
    });
    let mut limits = Limits::default();
    (limits.time, limits.memory) = (Some(Duration::from_millis(10)), Some(1000));
    let rows = race(&plan(ONE_MOVE, vec![slow, large], 1), limits);
    let verdicts: Vec<_> = rows.iter().map(|row| (row.status, row.length)).collect();
    assert_eq!(verdicts, [(Status::TimeLimit, None), (Status::MemoryLimit, None)]);
}
