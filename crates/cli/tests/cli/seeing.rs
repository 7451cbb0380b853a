//! The ways to see a solution, and shell completions.

use crate::sandbox::Sandbox;

#[test]
fn show_draws_each_step() {
    let finished = Sandbox::new().run_with_input("solve --show", "1 2 3/0 4 5\n2 1/3 0").exits(0);
    let expected = "\
rr
start      1. r       2. r
┌───────┐  ┌───────┐  ┌───────┐
│ 1 2 3 │  │ 1 2 3 │  │ 1 2 3 │
│ · 4 5 │  │[4]· 5 │  │ 4[5]· │
└───────┘  └───────┘  └───────┘

unsolvable
start
┌─────┐
│ 2 1 │
│ 3 · │
└─────┘

";
    assert_eq!(finished.stdout, expected);
}

#[test]
fn a_long_path_is_drawn_whole_within_80_columns() {
    let stdout = Sandbox::new().run("solve -s bfs --show 23415x768").exits(0).stdout;
    assert_eq!(stdout.matches('┌').count(), 1 + 19);
    assert!(stdout.lines().all(|line| line.chars().count() <= 80), "{stdout}");
}

#[test]
fn tile_notation_gives_the_tiles_motion() {
    let finished = Sandbox::new().run("solve --notation tile '1 2 3/0 5 6/4 7 8'").exits(0);
    assert_eq!(finished.stdout, "UL2\n");
}

#[test]
fn verify_reads_what_solve_prints() {
    let sandbox = Sandbox::new();
    let long_runs = "0 1 2 3 4 5 6 7 8 9 10 11 12/";
    for board in ["3\n2 3 4\n1 5 x\n7 6 8", "1 2/0 3", "1 2/3 0", "2 1/3 0", long_runs] {
        sandbox.write("board.txt", board);
        for notation in ["--notation blank", "--notation tile"] {
            let answer = sandbox.run(&format!("solve board.txt {notation}")).exits(0).stdout;
            sandbox.run(&format!("verify board.txt '{answer}' {notation}")).exits(0);
        }
    }
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Sandbox::new().run(&format!("completions {shell}")).exits(0).stdout;
        assert!(script.contains("generate") && script.contains("notation"), "{shell}");
    }
}
