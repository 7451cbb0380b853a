//! `verify`.

use crate::sandbox::{Finished, Sandbox};

fn verify(answer: &str) -> Finished {
    Sandbox::new().run(&format!("verify '1 2 3/0 5 6/4 7 8' {answer}"))
}

#[test]
fn a_right_path_passes_however_it_is_written() {
    for answer in ["drr", "DRR", "'d, r, r'", "dr2", "UL2", "ULL --notation tile"] {
        assert_eq!(verify(answer).exits(0).stdout, "ok: the path reaches the goal in 3 moves\n");
    }
}

#[test]
fn a_wrong_answer_is_told_where_it_fails() {
    for (answer, verdict) in [
        ("drd", "move 3 (d) takes the blank off the board"),
        ("UL3", "move 4 (L) has no tile to slide"),
        ("dr", "the path ends at 1 2 3/4 5 6/7 0 8, which is not the goal"),
        ("''", "the path ends at 1 2 3/0 5 6/4 7 8, which is not the goal"),
        ("unsolvable", "the board can reach the goal"),
    ] {
        assert_eq!(verify(answer).exits(1).stdout, format!("wrong: {verdict}\n"));
    }
    verify("ULL").exits(1).says("does reach the goal with --notation tile");
}

#[test]
fn a_path_can_come_from_stdin() {
    let piped = |line: &str, input: &str| Sandbox::new().run_with_input(line, input);
    piped("verify '1 2 3/0 5 6/4 7 8' -", "drr\r\n").exits(0);
    piped("verify '1 2 3/0 5 6/4 7 8' -", "dr\n").exits(1);
    piped("verify - -", "").exits(2).says("only one of BOARD and MOVES");
}

#[test]
fn the_goal_decides() {
    verify("drr --goal snail").exits(1);
    verify("unsolvable --goal snail").exits(0);
    verify("u --goal '0 2 3/1 5 6/4 7 8'").exits(0);
}

#[test]
fn what_is_no_path_is_bad_input() {
    verify("drq").exits(2).says("MOVES: move 3 is 'q'");
    verify("U99999999999999999999999").exits(2).says("a path has at most");
}

#[test]
fn a_metric_gives_the_cost() {
    let verdict = verify("\"['Down', 'Right', 'Right']\" --metric heavy").exits(0).stdout;
    assert_eq!(verdict, "ok: the path reaches the goal in 3 moves, at a cost of 19\n");
}
