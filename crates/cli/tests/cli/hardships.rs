//! What the system may do to a run: refuse it room or threads, or stop it for a while.
#![cfg(unix)]

use crate::programs::ONE_MOVE;
use crate::run::with_boards;
use crate::sandbox::{ENDLESS, Finished, Sandbox, records, signal, wait_until};
use slidebench_results::Status;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Runs `line` in `sandbox` after the shell has done `setup`.
fn run_after(setup: &str, sandbox: &Sandbox, line: &str) -> Finished {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$0\" {line}"), env!("CARGO_BIN_EXE_slidebench")]);
    shell.current_dir(sandbox.path("")).env("SLIDEBENCH_CACHE", sandbox.path("cache"));
    shell.output().unwrap().into()
}

#[test]
fn a_limit_on_file_size_is_an_error_that_loses_nothing() {
    let sandbox = with_boards();
    let line = "run boards.txt -s bfs --repeat 20 --shard 1/1 -o shard.csv --resume";
    run_after("ulimit -f 4", &sandbox, line).exits(2).says("too large").says("--resume");
    sandbox.run(line).exits(0).says("resuming after");

    sandbox.run("run boards.txt -s bibfs -o all.csv").exits(0);
    let old = || ["all.csv", "all.csv.meta.json"].map(|name| sandbox.read(name));
    let before = old();
    run_after("ulimit -f 4", &sandbox, "merge . -o all.csv --force").exits(2).says("too large");
    assert_eq!(old(), before);
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 5, "a draft is left");
}

#[test]
fn a_table_that_cannot_be_saved_stays_in_memory() {
    let line = "run fifteen-easy -s astar:pdb --shard 1/50 -o /dev/null";
    run_after("ulimit -f 100", &Sandbox::new(), line).exits(0).says("too large");
}

#[test]
fn threads_that_cannot_be_had_are_an_error_and_no_verdict() {
    // No thread can have a stack this large.
    let setup = "export RUST_MIN_STACK=1000000000000000";
    let sandbox = with_boards();
    run_after(setup, &sandbox, "run boards.txt -s astar").exits(0);
    let line = "run boards.txt --program mine=true -o out.csv";
    run_after(setup, &sandbox, line).exits(2).says("cannot watch over the program mine");
    assert_eq!(records(&sandbox.read("out.csv")), []);
}

#[test]
fn time_for_which_a_program_and_its_supervisor_are_stopped_does_not_count() {
    let sandbox = Sandbox::new();
    sandbox
        .write("mine.sh", "echo $PPID $$ > ids.new; mv ids.new ids; kill -s STOP $PPID $$; echo r");
    let line = format!("run '{ONE_MOVE}' --program 'mine=sh mine.sh' --time-limit 1s -o out.csv");
    let mut child = sandbox.command(&line).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| sandbox.path("ids").exists());
    let wake = format!("sleep 1.5; kill -s CONT {}", sandbox.read("ids"));
    Command::new("sh").args(["-c", &wake]).status().unwrap();
    child.wait().unwrap();
    assert_eq!(records(&sandbox.read("out.csv"))[0].status, Status::Solved);
}

#[test]
fn a_solver_gets_its_whole_time_though_we_are_stopped_for_longer() {
    let sandbox = Sandbox::new();
    sandbox.write("boards.txt", format!("{ONE_MOVE}\n{ENDLESS}\n"));
    let line = "run boards.txt -s idastar -j 1 --time-limit 500ms -o out.csv";
    let mut child = sandbox.command(line).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| sandbox.path("out.csv").exists() && sandbox.read("out.csv").contains("solved"));
    signal(&child, "STOP");
    std::thread::sleep(Duration::from_millis(1500));
    signal(&child, "CONT");
    child.wait().unwrap();
    let row = &records(&sandbox.read("out.csv"))[1];
    assert!((500_000_000..1_500_000_000).contains(&row.wall_ns.unwrap()), "{row:?}");
}
