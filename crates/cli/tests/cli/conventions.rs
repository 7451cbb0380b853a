//! The `--program-*` flags, by which a program needs no wrapper.
#![cfg(unix)]

use crate::programs::{ONE_MOVE, row_of};
use crate::sandbox::{Finished, Sandbox, records};
use slidebench_results::Status::{Solved, Unsolvable, Wrong};
use std::process::Command;

const UNSOLVABLE: &str = "2 1 3 4 5 6 7 8 x";

#[test]
fn the_input_follows_the_template() {
    let sandbox = Sandbox::new();
    let flags =
        r#"--program-blank -1 --program-input '{rows} {columns}\n{grid}\n{"a": [{list}]}{goal}'"#;
    row_of(
        &sandbox,
        "cat > seen; echo \" $SLIDEBENCH_GOAL\" >> seen; echo r",
        "1 2 3/4 0 5",
        flags,
    );
    let goal = "1 2 3 4 5 -1";
    assert_eq!(
        sandbox.read("seen"),
        format!("2 3\n1 2 3\n4 -1 5\n{{\"a\": [1,2,3,4,-1,5]}}{goal} {goal}\n")
    );
}

#[test]
fn placeholders_work_in_the_command_only_under_a_flag() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.sh", "{ echo \"$1\"; cat \"$2\"; } > seen; echo \"$2\" > file; echo r");
    let line = "run '1 2/0 3' --program 'mine=sh mine.sh -b={tiles}{other} {file}'";
    sandbox.run(line).exits(0);
    assert_eq!(sandbox.read("seen"), "-b={tiles}{other}\n");
    sandbox.run(&format!("{line} --program-blank 0")).exits(0);
    assert_eq!(sandbox.read("seen"), "-b=1 2 0 3{other}\n1 2 0 3\n");
    assert!(!sandbox.path(sandbox.read("file").trim()).exists());
}

#[test]
fn each_form_of_answer_is_judged() {
    let (tiles, length) = ("--program-answer tiles", "--program-answer length");
    let (pattern, none) = ("--program-pattern '^path: (.*)$'", "--program-unsolvable 'No way'");
    let deep = "2 3 4 1 5 x 7 6 8";
    for (output, flags, board, status, why) in [
        ("L", "--program-answer tile-moves", ONE_MOVE, Solved, ""),
        ("r", "--program-answer tile-moves", ONE_MOVE, Wrong, "work as the blank's moves"),
        ("[7, 7, 8]", tiles, ONE_MOVE, Solved, ""),
        ("8 1", tiles, ONE_MOVE, Wrong, "move 2 is \"1\", which is not beside the blank"),
        ("19", length, deep, Solved, ""),
        ("21", length, deep, Wrong, "the least possible is 19"),
        ("17", length, deep, Wrong, "no path is as short as 17"),
        ("20", length, deep, Wrong, "odd length"),
        ("0", length, ONE_MOVE, Wrong, "Manhattan distance is 1"),
        ("20", length, UNSOLVABLE, Wrong, "unsolvable"),
        ("-1", "--program-answer length --program-unsolvable -1", UNSOLVABLE, Unsolvable, ""),
        ("path: u\r\npath: r\r\ndone\r\n", pattern, ONE_MOVE, Solved, ""),
        ("done\nunsolvable", pattern, UNSOLVABLE, Unsolvable, ""),
        ("r", pattern, ONE_MOVE, Wrong, "--program-pattern does not match"),
        ("1 move\nR\n", "--program-pattern '[UDLR]*'", ONE_MOVE, Solved, ""),
        ("0 moves\n\n", "--program-pattern '^(.*)$'", "1 2/3 0", Solved, ""),
        ("1 move\nr\n\n", "--program-pattern '^(.*)$'", ONE_MOVE, Solved, ""),
        ("No way to solve it.", none, UNSOLVABLE, Unsolvable, ""),
        ("no way", none, ONE_MOVE, Wrong, "a path exists"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("output", output);
        let row = row_of(&sandbox, "cat output", board, flags);
        assert!(row.status == status && row.message.contains(why), "{output}: {row:?}");
    }
}

#[test]
fn the_flags_reach_a_cluster_task() {
    let sandbox = Sandbox::new();
    sandbox.write("class/mine.py", "print('said:', 'L' * (input() == \"1,2,0,3 isn't {}\"))");
    let flags = r#"--programs class --program-input "{list} isn't {}\n" --program-blank 0 \
        --program-answer tile-moves --program-pattern ': (.*)' --guarantee within-2 --metric heavy"#;
    let mut submit =
        sandbox.command(&format!("submit '1 2/0 3' {flags} --tasks 1 -o out --dry-run"));
    let shown = Finished::from(submit.output().unwrap()).exits(0).stdout;

    // A dry run freezes nothing, so the task's corpus and its folder are made here.
    sandbox.write("out/corpora/1/board.csv", "board\n1 2/0 3\n");
    sandbox.write("out/shards/.keep", "");
    let script = shown.split("#!/bin/sh").nth(1).unwrap();
    let mut task = Command::new("sh");
    Finished::from(task.args(["-c", script]).env("SLURM_ARRAY_TASK_ID", "1").output().unwrap())
        .exits(0);
    let row = &records(&sandbox.read("out/shards/1.csv"))[0];
    assert_eq!((row.status, row.cost, &*row.guarantee), (Solved, Some(3.0), "within-2"));
}
