//! `run --program`. The programs are shell scripts and Python, so these tests need Unix.
#![cfg(unix)]

use crate::run::with_boards;
use crate::sandbox::{Finished, Sandbox, records, signal, wait_until};
use slidebench_results::{MemoryKind, Record, Status};
use std::process::{Command, Stdio};

/// The move `r` solves it.
pub const ONE_MOVE: &str = "1 2 3 4 5 6 7 x 8";

/// Starts a helper that outlasts any test, and notes its process id.
const WITH_HELPER: &str = "sleep 100 & echo $! > helper.new; mv helper.new helper;";

/// The row of the shell script `script` on `board`.
pub fn row_of(sandbox: &Sandbox, script: &str, board: &str, flags: &str) -> Record {
    sandbox.write("mine.sh", script);
    let ran = sandbox.run_with_input(&format!("run - --program 'mine=sh mine.sh' {flags}"), board);
    let [row] = records(&ran.stdout).try_into().expect(&ran.stderr);
    ran.exits(matches!(row.status, Status::Wrong | Status::Error).into());
    row
}

fn wait_for_the_helper_to_end(sandbox: &Sandbox) {
    let helper = sandbox.read("helper");
    wait_until(|| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", helper.trim()]).output().unwrap();
        matches!(state.stdout.trim_ascii(), [] | [b'Z', ..])
    });
}

#[test]
fn the_python_example_races_astar() {
    let sandbox = with_boards();
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/astar.py");
    std::fs::copy(example, sandbox.path("astar.py")).unwrap();
    sandbox.write("wide.csv", "board,goal\n3 1 2/4 0 5,blank-first\n");
    let program = "--program 'python=python3 astar.py' --guarantee python=shortest";
    let ran = sandbox.run(&format!("run boards.txt wide.csv -s astar {program}")).exits(0);
    let rows = records(&ran.stdout);
    assert_eq!(rows.len(), 10);
    for pair in rows.chunks(2) {
        assert_eq!((pair[1].status, pair[1].length), (pair[0].status, pair[0].length));
        assert_eq!((&*pair[1].solver, pair[1].memory_kind), ("python", Some(MemoryKind::Resident)));
        assert!(pair[1].generated > pair[1].expanded && pair[1].expanded >= pair[1].length);
    }
}

#[test]
fn a_program_gets_the_board_its_size_and_its_goal() {
    let sandbox = Sandbox::new();
    let script =
        "{ cat; echo \"$SLIDEBENCH_SIZE, $SLIDEBENCH_GOAL, $SLIDEBENCH_METRIC\"; } > seen; echo l";
    row_of(&sandbox, script, "1 0 2/3 4 5", "--goal blank-first --metric heavy");
    assert_eq!(sandbox.read("seen"), "1 x 2 3 4 5\n2x3, x 1 2 3 4 5, heavy\n");
}

#[test]
fn every_answer_is_judged() {
    let unsolvable = "2 1 3 4 5 6 7 8 x";
    for (script, board, status, why) in [
        ("printf 'R\\r\\n'", ONE_MOVE, Status::Solved, ""),
        ("echo r l r", ONE_MOVE, Status::Solved, ""),
        ("true", "1 2/3 0", Status::Solved, ""),
        ("echo Unsolvable", unsolvable, Status::Unsolvable, ""),
        ("echo u", unsolvable, Status::Wrong, "not the goal"),
        ("echo unsolvable", ONE_MOVE, Status::Wrong, "a path exists"),
        ("echo 1 move", ONE_MOVE, Status::Wrong, "printed \"1 move\""),
        ("echo \"['Right', 'Left', 'Right']\"", ONE_MOVE, Status::Solved, ""),
        ("echo r > /dev/stdout; echo lr > /dev/stdout", ONE_MOVE, Status::Solved, ""),
        ("echo r >&2", ONE_MOVE, Status::Wrong, "printed nothing, after saying \"r\""),
        ("echo L", ONE_MOVE, Status::Wrong, "work as the tiles' motion"),
        ("echo 8", ONE_MOVE, Status::Wrong, "--program-answer tiles"),
        ("echo 1", ONE_MOVE, Status::Wrong, "--program-answer length"),
        ("echo u9999999", ONE_MOVE, Status::Wrong, "over 2097152 moves"),
        ("echo r; echo oops >&2; exit 3", ONE_MOVE, Status::Error, "3, after saying \"oops\""),
        ("kill -s KILL $$", ONE_MOVE, Status::Error, "SIGKILL"),
        ("yes r", ONE_MOVE, Status::Error, "too much output"),
        ("yes >&2", ONE_MOVE, Status::Error, "on stderr"),
    ] {
        let row = row_of(&Sandbox::new(), script, board, "");
        assert!(row.status == status && row.message.contains(why), "{script}: {row:?}");
    }
}

#[test]
fn a_program_is_held_to_what_its_user_promises() {
    let corpus = "board,optimal_length\n1 2/0 3,1\n";
    let status = |flags| row_of(&Sandbox::new(), "echo rlr", corpus, flags).status;
    assert_eq!((status(""), status("--guarantee mine=shortest")), (Status::Solved, Status::Wrong));
}

#[test]
fn no_shell_sees_the_command() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run_with_input("run - --program 'mine=echo r > file $HOME'", ONE_MOVE);
    ran.exits(1).says("r > file $HOME");
    assert!(!sandbox.path("file").exists());
}

#[test]
fn a_program_inherits_none_of_our_memory() {
    let sandbox = Sandbox::new();
    let line = "run - -j 1 -s bibfs --memory-limit 40MiB --program 'mine=echo unsolvable'";
    let rows = records(&sandbox.run_with_input(line, crate::sandbox::ENDLESS).stdout);
    assert!(rows[0].peak_bytes.unwrap() > 16 << 20, "{rows:?}");
    assert!(rows[1].peak_bytes.unwrap() < 4 << 20, "{rows:?}");
}

#[test]
fn a_limit_or_the_answer_ends_the_whole_group() {
    let hog = "python3 -c 'import time; held = b\"x\" * (80 << 20); time.sleep(100)' & wait";
    for (script, flags, status) in [
        ("wait", "--time-limit 500ms", Status::TimeLimit),
        (hog, "--memory-limit 64MiB", Status::MemoryLimit),
        ("echo r", "", Status::Solved),
    ] {
        let sandbox = Sandbox::new();
        let row = row_of(&sandbox, &format!("{WITH_HELPER} {script}"), ONE_MOVE, flags);
        assert_eq!(row.status, status);
        wait_for_the_helper_to_end(&sandbox);
    }
}

#[test]
fn a_signal_to_us_ends_the_whole_group_and_leaves_no_row() {
    for (name, code) in [("INT", Some(130)), ("KILL", None)] {
        let sandbox = with_boards();
        sandbox.write("mine.sh", format!("{WITH_HELPER} wait"));
        let mut command = sandbox.command("run boards.txt -j 1 --program 'mine=sh mine.sh' -o out");
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| sandbox.path("helper").exists());
        signal(&child, name);
        assert_eq!(child.wait().unwrap().code(), code);
        wait_for_the_helper_to_end(&sandbox);
        assert_eq!(records(&sandbox.read("out")), []);
    }
}

#[test]
fn bad_programs_are_refused_before_anything_runs() {
    let sandbox = with_boards();
    sandbox.run("run boards.txt --program 'mine=echo r' -o out.csv").exits(1);
    for (flags, cause) in [
        ("--program ./solver", "a name and ="),
        ("--program mine=", "empty"),
        ("--program 'mine=echo \"r'", "quote"),
        ("--program mine=./missing", "./missing"),
        ("--program bfs=true -s bfs", "named twice"),
        ("--program mine=true --guarantee mien=shortest", "mien"),
        ("--program mine=true --guarantee mine=best", "best"),
        ("--program-blank 0", "add --program"),
        ("--program mine=true --program-input {tile}", "{tile} is not one of {tiles}"),
        ("--program mine=true --program-pattern (", "--program-pattern"),
        ("--program mine=true --program-answer length --metric heavy", "needs the moves"),
        ("--programs missing", "--programs missing"),
        ("--program 'mine=echo r' --program-blank 0 -o out.csv --resume", "flags for mine"),
        ("--program 'mine=echo r' --guarantee shortest -o out.csv --resume", "guarantee for mine"),
        ("--program 'mine=echo l' -o out.csv --resume", "another command for mine"),
    ] {
        sandbox.run(&format!("run boards.txt {flags}")).exits(2).says(cause);
    }
}

#[test]
fn a_program_reports_its_own_counts() {
    let script = "echo expanded=1 >&2; echo 'so far: expanded=7, generated=12.' >&2; echo r";
    let row = row_of(&Sandbox::new(), script, ONE_MOVE, "");
    assert_eq!((row.expanded, row.generated), (Some(7), Some(12)));
    assert_eq!(row_of(&Sandbox::new(), "echo r", ONE_MOVE, "").generated, None);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_forks_share_counts_once() {
    let script = "python3 -c 'import os, time\nheld = b\"x\" * (30 << 20)\n\
        for _ in range(5): os.fork() or (time.sleep(0.5), os._exit(0))\n\
        for _ in range(5): os.wait()'; echo r";
    let row = row_of(&Sandbox::new(), script, ONE_MOVE, "--memory-limit 100MiB");
    assert!(row.status == Status::Solved && row.peak_bytes > Some(30 << 20), "{row:?}");
}

#[test]
fn a_missing_temporary_folder_is_never_the_programs_fault() {
    let sandbox = Sandbox::new();
    sandbox.write("one.txt", ONE_MOVE);
    let run = |line: &str| {
        let mut command = sandbox.command(&format!("run one.txt {line}"));
        Finished::from(command.env("TMPDIR", sandbox.path("missing")).output().unwrap())
    };
    run("--program 'mine=echo r' -o plain.csv").exits(0);
    let line = "--program 'mine=sh -c \"echo r\" {file}' --program-blank 0 -o file.csv --resume";
    run(line).exits(2).says("cannot make a temporary file");
    assert_eq!(records(&sandbox.read("file.csv")), []);
    sandbox.run(&format!("run one.txt {line}")).exits(0);
}

#[test]
fn one_program_of_a_folder_that_cannot_start_leaves_the_rest_to_run() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    sandbox.write("class/ada.py", "print('r')");
    sandbox.write("class/notes.txt", "");
    for (name, script) in
        [("class/bo", "#!/bin/sh\r\necho r"), ("class/cy.sh", "#!/bin/sh\necho rlr")]
    {
        sandbox.write(name, script);
        std::fs::set_permissions(sandbox.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    for folder in ["class", "./class/"] {
        let line =
            format!("run '{ONE_MOVE}' --programs {folder} --guarantee shortest -o out --resume");
        sandbox.run(&line).exits(1).says("notes.txt").says("interpreter");
    }
    let rows = records(&sandbox.read("out"));
    let verdicts: Vec<_> = rows.iter().map(|row| (&*row.solver, row.status)).collect();
    assert_eq!(verdicts, [("ada", Status::Solved), ("bo", Status::Error), ("cy", Status::Wrong)]);
}
