//! `run --resume`, and the ways in which a run gets cut off.

use crate::run::with_boards;
use crate::sandbox::{BOARDS, ENDLESS, Sandbox, records, untimed, wait_until};
use slidebench_results::Metadata;
use std::process::{Child, Stdio};

/// Starts a run whose four quick rows are followed by one that does not end.
fn stuck_run(sandbox: &Sandbox) -> Child {
    sandbox.write("stuck.txt", format!("{BOARDS}{ENDLESS}\n"));
    let child = sandbox.command(STUCK).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| sandbox.path("out.csv").exists() && sandbox.read("out.csv").lines().count() == 5);
    child
}

const STUCK: &str = "run stuck.txt -s idastar -o out.csv --resume";

#[test]
fn finished_rows_outlive_a_kill_and_a_second_process_is_refused() {
    let sandbox = Sandbox::new();
    let mut child = stuck_run(&sandbox);
    let second = sandbox.run("run stuck.txt -o out.csv --force");
    child.kill().unwrap();
    child.wait().unwrap();
    second.exits(2).says("another slidebench process");
    assert_eq!(records(&sandbox.read("out.csv")).len(), 4);
}

#[cfg(unix)]
#[test]
fn a_run_that_a_signal_cuts_off_gets_no_row() {
    for name in ["INT", "TERM"] {
        let sandbox = Sandbox::new();
        let mut child = stuck_run(&sandbox);
        crate::sandbox::signal(&child, name);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(records(&sandbox.read("out.csv")).len(), 4);
    }
}

#[test]
fn solvers_and_repeats_can_be_added_and_old_rows_stay() {
    let sandbox = with_boards();
    sandbox.run("run boards.txt -s bfs -o out.csv --memory-limit 100MiB").exits(0);
    let before = records(&sandbox.read("out.csv"));
    sandbox.run("run boards.txt -s bibfs -o out.csv --resume").exits(0);
    assert_eq!(records(&sandbox.read("out.csv")).len(), 8);

    let wider = "run boards.txt -s astar,bfs,bibfs --repeat 2";
    sandbox.run(&format!("{wider} -o out.csv --resume")).exits(0).says("after 8 of 24 runs");
    assert_eq!(untimed(&sandbox.read("out.csv")), untimed(&sandbox.run(wider).stdout));
    let after = records(&sandbox.read("out.csv"));
    assert!(before.iter().all(|row| after.contains(row)));
    assert!(sandbox.read("out.csv.meta.json").contains("104857600"));
}

#[test]
fn another_experiment_is_refused_and_another_cpu_is_a_warning() {
    let sandbox = with_boards();
    let line = "run boards.txt -s bfs -o out.csv --resume";
    sandbox.run(line).exits(0);
    let (rows, metadata) = (sandbox.read("out.csv"), sandbox.read("out.csv.meta.json"));
    for (flags, difference) in [
        ("--metric heavy", "another metric: unit, not heavy"),
        ("--goal snail", "another corpus"),
        ("--time-limit 5s", "another time limit: 30s, not 5s"),
        ("--memory-limit 1MiB", "another memory limit"),
        ("--node-limit 9", "another node limit: none, not 9"),
        ("--label v2", "another label: none, not v2"),
    ] {
        sandbox.run(&format!("{line} {flags}")).exits(2).says(difference);
    }
    let with = |key: &str| {
        let mut edited: serde_json::Value = serde_json::from_str(&metadata).unwrap();
        edited[key] = "other".into();
        sandbox.write("out.csv.meta.json", edited.to_string());
        sandbox.run(line)
    };
    with("profile").exits(2).says("another build profile");
    with("version").exits(0).says("another slidebench version");
    with("cpu").exits(0).says("another CPU");
    assert_eq!(sandbox.read("out.csv"), rows);
}

#[test]
fn a_label_marks_every_row_and_stays_text() {
    let sandbox = with_boards();
    let line = "run boards.txt -o out.csv --resume --label";
    sandbox.run(&format!("{line} '=1, \"new\"' -s bfs")).exits(0);
    sandbox.run(&format!("{line} '=1, \"new\"' -s bfs,astar")).exits(0).says("4 of 8 runs");
    let written = sandbox.read("out.csv");
    assert!(records(&written).iter().all(|row| row.label == "=1, \"new\""), "{written}");
    assert_eq!(written.matches("\"'=1,").count(), 8);
    for (label, reason) in [("' '", "empty"), ("NA", "empty cell"), ("'a\nb'", "one line")] {
        sandbox.run(&format!("{line} {label}")).exits(2).says(reason);
    }
}

#[test]
fn a_stray_quote_costs_no_row() {
    let sandbox = with_boards();
    sandbox.run("run boards.txt -s bfs -o out.csv").exits(0);
    let damaged = sandbox.read("out.csv").replacen("\nboards,2,", "\n\"boards,2,", 1);
    sandbox.write("out.csv", &damaged);
    sandbox
        .run("run boards.txt -s bibfs -o out.csv --resume")
        .exits(2)
        .says("line 3: a stray quote");
    assert_eq!(sandbox.read("out.csv"), damaged);
}

#[test]
fn the_metadata_keeps_every_command_that_added_rows() {
    let sandbox = with_boards();
    for solvers in ["bfs", "bibfs", "bfs,bibfs", "astar,bfs,bibfs"] {
        sandbox.run(&format!("run boards.txt -s {solvers} -o out.csv --resume")).exits(0);
    }
    let metadata = Metadata::read_beside(&sandbox.path("out.csv")).unwrap();
    let solvers: Vec<_> = metadata.every_command().iter().map(|words| &words[4]).collect();
    assert_eq!(solvers, ["bfs", "bibfs", "astar,bfs,bibfs"]);
}

#[test]
fn results_may_lie_in_the_folder_of_their_boards() {
    let sandbox = Sandbox::new();
    sandbox.write("boards/four.txt", BOARDS);
    sandbox.run("run boards -s bfs -o boards/out.csv").exits(0);
    sandbox.run("run boards -s bfs,bibfs -o boards/out.csv --resume").exits(0).says("4 of 8 runs");
}
