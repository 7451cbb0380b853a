//! Each run is charged for its own work, and for all of it.

use crate::scripted::{ONE_MOVE, Scripted, path, plan, race};
use cpu_time::ThreadTime;
use slidebench_core::Limits;
use slidebench_results::Record;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Barrier};
use std::time::Duration;

/// To the nearest, since the path and the pool take a few bytes too.
fn mebibytes(row: &Record) -> u64 {
    (row.peak_bytes.unwrap() + (1 << 19)) >> 20
}

#[test]
fn runs_at_the_same_time_do_not_see_each_others_memory() {
    let meeting = Arc::new(Barrier::new(2));
    let holding = |name, mebibytes: usize| {
        let meeting = Arc::clone(&meeting);
        Scripted::new(name, move |_| {
            let _held = black_box(vec![0_u8; mebibytes << 20]);
            meeting.wait();
            path("r")
        })
    };
    let plan = plan(ONE_MOVE, vec![holding("one", 1), holding("five", 5)], 1);
    let rows = race(&plan, Limits::default());
    let peaks: Vec<_> = rows.iter().map(mebibytes).collect();
    assert_eq!(peaks, [1, 5]);
    assert_eq!(rows[0].generated, None, "a solver that counts nothing has unknown counters");
}

#[test]
fn a_solver_with_threads_runs_alone_and_pays_for_them_all() {
    static RUNNING: AtomicUsize = AtomicUsize::new(0);
    let single = Scripted::new("single", |_| {
        RUNNING.fetch_add(1, SeqCst);
        std::thread::sleep(Duration::from_millis(10));
        RUNNING.fetch_sub(1, SeqCst);
        path("r")
    });
    let team = Scripted::new("team", |_| {
        rayon::broadcast(|_| {
            let (began, _held) = (ThreadTime::now(), black_box(vec![0_u8; 1 << 20]));
            while began.elapsed() < Duration::from_millis(5) {
                assert_eq!(RUNNING.load(SeqCst), 0);
            }
        });
        path("r")
    });
    let plan = plan(&ONE_MOVE.repeat(3), vec![single, Scripted { threads: 3, ..team }], 2);
    let rows = race(&plan, Limits::default());
    assert_eq!(rows.len(), 12);
    for row in rows.iter().filter(|row| row.solver == "team") {
        assert_eq!((row.length, row.threads), (Some(1), Some(3)), "{row:?}");
        assert_eq!(mebibytes(row), 3);
        assert!(row.cpu_ns.unwrap() >= 15_000_000, "{row:?}");
    }
}

#[test]
fn repeats_are_interleaved_and_equal_boards_stay_apart() {
    let rows =
        race(&plan(&ONE_MOVE.repeat(2), vec![Scripted::answering("r")], 2), Limits::default());
    let order: Vec<_> = rows.iter().map(|row| (row.repeat, row.instance)).collect();
    assert_eq!(order, [(1, 1), (1, 2), (2, 1), (2, 2)]);
}
