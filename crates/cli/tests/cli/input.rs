//! How a CORPUS or a BOARD reaches the commands.

use crate::sandbox::Sandbox;

#[test]
fn a_folder_runs_with_ids_from_its_file_names() {
    let sandbox = Sandbox::new();
    sandbox.write("homework/first.txt", "2\n1 2\n0 3\n");
    sandbox.write("homework/second.txt", "3\n0 1 3\n4 2 5\n7 8 6\n");
    let stdout = sandbox.run("run homework -s bfs").exits(0).stdout;
    assert!(stdout.contains("\nhomework,first,2x2,") && stdout.contains("\nhomework,second,3x3,"));
}

#[test]
fn the_flags_reach_the_reader() {
    let line = "solve --column layout --size 2x3 --goal '1 2 3 0 4 5'";
    let finished = Sandbox::new().run_with_input(line, "name;layout\na;1,2,3,4,5,0\n");
    assert_eq!(finished.exits(0).stdout, "ll\n");
}

#[test]
fn a_built_in_name_wins_over_a_file_with_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("antipodes", "1 2/0 3");
    sandbox.run("verify antipodes r").exits(2).says("./antipodes").says("17 boards");
    sandbox.run("verify ./antipodes r").exits(0);
}

#[test]
fn what_is_not_there_is_named() {
    let sandbox = Sandbox::new();
    sandbox.run("run korf").exits(2).says("korf: there is no such file").says("korf100");
    sandbox.run("solve my/board.txt").exits(2).says("\"my/board.txt\" is not a file");
    sandbox.run("solve").exits(2).says("stdin: there are no boards");
    sandbox.run("solve --goal spiral 1/0").exits(2).says("--goal: \"spiral\" is not a goal");
}

#[test]
fn the_goal_may_be_a_file_or_the_next_board() {
    let sandbox = Sandbox::new();
    sandbox.write("goal.txt", "0 2\n1 3\n");
    sandbox.write("both.txt", "1 2\n0 3\n\n0 2\n1 3\n");
    assert_eq!(sandbox.run("solve '1 2/0 3' --goal goal.txt").exits(0).stdout, "u\n");
    assert_eq!(sandbox.run("solve both.txt --pairs").exits(0).stdout, "u\n");
    assert_eq!(sandbox.run("solve both.txt").exits(0).says("--pairs").stdout, "r\ndr\n");
    sandbox.run("solve '1 2/0 3' --goal both.txt").exits(2).says("holds 2 boards");
}

#[test]
fn a_file_wins_over_a_board_that_is_not_plain_tiles() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("solve 123/456/708").exits(0).stdout, "r\n");
    for (name, answer) in [("123/456/708", "d\n"), ("123456708", "r\n")] {
        sandbox.write(name, "1 0/3 2");
        assert_eq!(sandbox.run(&format!("solve {name}")).exits(0).stdout, answer);
    }
}
