//! No promise is taken on trust, though the corpus gives no length.
#![cfg(unix)]

use crate::programs::row_of;
use crate::sandbox::{Sandbox, records};
use slidebench_core::{Board, NamedGoal, Path, Shape};
use slidebench_results::Status::{Solved, Wrong};

const NINETEEN: &str = "2 3 4 1 5 x 7 6 8";
const SHORTEST: &str = "ullddrurdllurdruldr";

#[test]
fn the_harness_finds_the_least_length_for_any_promise() {
    for (detour, promise, status, optimal) in [
        ("", "shortest", Solved, Some(19.0)),
        ("ud", "shortest", Wrong, Some(19.0)),
        ("ud", "within-1.2", Solved, Some(19.0)),
        ("udud", "within-1.2", Wrong, Some(19.0)),
        ("udud", "none", Solved, None),
    ] {
        let script = format!("echo {detour}{SHORTEST}");
        let row =
            row_of(&Sandbox::new(), &script, NINETEEN, &format!("--guarantee mine={promise}"));
        assert_eq!((row.status, row.optimal_cost), (status, optimal), "{row:?}");
        assert_eq!(row.message.contains("valid but longer than promised"), status == Wrong);
    }
}

#[test]
fn the_deepest_small_boards_are_checked_and_a_large_one_is_left_unchecked() {
    let ran = Sandbox::new().run("run '8 6 7 2 5 4 3 0 1' '0 7 2 1/4 3 6 5' -s astar:weight=3");
    let optima: Vec<_> = records(&ran.exits(0).stdout).iter().map(|row| row.optimal_cost).collect();
    assert_eq!(optima, [Some(31.0), Some(36.0)]);

    let laps: Path = "uuuuullllldddddrrrrruuuullllddddrrrr".repeat(7).parse().unwrap();
    let goal: Board = NamedGoal::BlankLast.board(Shape::new(6, 6).unwrap());
    let back: Path = laps.iter().rev().map(|step| step.opposite()).collect::<Vec<_>>().into();
    let board = goal.after(&laps).unwrap().to_string();
    let row = row_of(&Sandbox::new(), &format!("echo {back}"), &board, "--guarantee shortest");
    assert_eq!((row.status, row.optimal_cost), (Solved, None));
}

#[test]
fn a_built_in_optimal_solver_gives_every_row_the_least_cost() {
    let ran = Sandbox::new().run(&format!("run '{NINETEEN}' -s numeric,bfs")).exits(0);
    assert!(records(&ran.stdout).iter().all(|row| row.optimal_cost == Some(19.0)));
}

#[test]
fn rows_that_nobody_has_checked_are_checked_by_merge_and_by_resume() {
    let sandbox = Sandbox::new();
    let program = format!("--program 'mine=echo ud{SHORTEST}'");
    let line = format!("run '{NINETEEN}' {program} --shard 1/1 -o a.csv --resume");
    sandbox.run(&line).exits(0);
    // As format 1 left a promise: in the rows alone, and taken on trust.
    sandbox.write("a.csv", sandbox.read("a.csv").replace(",none,", ",shortest,"));
    sandbox
        .write("a.csv.meta.json", sandbox.read("a.csv.meta.json").replace("guarantees", "other"));
    sandbox.run("merge .").exits(1).says("longer than promised");
    sandbox.run(&line).exits(2).says("another guarantee: shortest, not none");
    sandbox.run(&format!("{line} --guarantee shortest")).exits(1).says("longer than promised");
}

#[test]
fn under_a_metric_the_shortest_path_need_not_be_the_cheapest() {
    let (sandbox, board) = (Sandbox::new(), "8 6 7 2 5 4 3 0 1");
    let row =
        |flags| records(&sandbox.run(&format!("run '{board}' -s astar {flags}")).stdout).remove(0);
    let (shortest, cheapest) = (row(""), row("--metric inverse"));
    for (moves, status) in [(shortest.moves, Wrong), (cheapest.moves, Solved)] {
        let row = row_of(
            &sandbox,
            &format!("echo {moves}"),
            board,
            "--guarantee shortest --metric inverse",
        );
        assert_eq!((row.status, row.optimal_cost), (status, cheapest.cost), "{row:?}");
    }
}
