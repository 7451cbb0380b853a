//! `solve`.

use crate::sandbox::{BOARDS, ENDLESS, Sandbox};

#[test]
fn the_contest_sample_gets_the_contest_answers() {
    for (solver, answer) in
        [("bfs", "ullddrurdllurdruldr\n"), ("numeric", "ulldrdlurrdluldrrulldrr\n")]
    {
        let solved =
            Sandbox::new().run_with_input(&format!("solve -s {solver}"), "2 3 4 1 5 x 7 6 8");
        assert_eq!(solved.exits(0).stdout, answer);
    }
}

#[test]
fn answers_keep_the_order_of_the_input() {
    let solved = Sandbox::new().run_with_input("solve --print length -j 4", BOARDS.repeat(50));
    assert_eq!(solved.exits(0).stdout, "1\n19\n9\nunsolvable\n".repeat(50));
}

#[test]
fn a_board_may_be_one_argument_or_many() {
    for line in ["solve '1 2 3/4 5 6/7 0 8'", "solve 1 2 3 4 5 6 7 x 8"] {
        assert_eq!(Sandbox::new().run(line).exits(0).stdout, "r\n");
    }
}

#[test]
fn a_limit_is_that_boards_line_and_exit_3() {
    for (flags, status) in [
        ("-s idastar --time-limit 50ms", "time-limit"),
        ("-s idastar --node-limit 1000", "node-limit"),
        ("-s bfs --memory-limit 4MiB", "memory-limit"),
    ] {
        let input = format!("{ENDLESS}\n1 2/0 3\n");
        let solved = Sandbox::new().run_with_input(&format!("solve {flags}"), input);
        assert_eq!(solved.exits(3).says(status).stdout, format!("{status}\nr\n"));
    }
}

#[cfg(unix)]
#[test]
fn an_answer_appears_before_the_next_is_found_and_ctrl_c_ends_the_search() {
    use std::io::{BufRead, BufReader};
    let sandbox = Sandbox::new();
    sandbox.write("boards.txt", format!("1 2/0 3\n{ENDLESS}\n"));
    let mut command = sandbox.command("solve -s idastar -i boards.txt --time-limit 1min");
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "r");
    crate::sandbox::signal(&child, "INT");
    assert_eq!(lines.next(), None);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn json_and_statistics_give_the_columns_of_a_run() {
    let solved = Sandbox::new().run_with_input("solve -s astar --format json --stats", BOARDS);
    let solved = solved.exits(0).says("board 1: astar:manhattan: length 1, expanded 1,");
    let objects: Vec<serde_json::Value> =
        solved.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&objects[1]["length"], &objects[1]["instance"]), (&19.into(), &2.into()));
    assert_eq!(objects[3]["status"], "unsolvable");
}

#[test]
fn an_id_cannot_forge_a_line_or_steer_the_terminal() {
    let table = "id,board\n\"\u{1b}[31m\nerror: forged\",2 3 4/1 5 0/7 6 8\n";
    let stderr = Sandbox::new().run_with_input("solve --node-limit 1 --stats", table).stderr;
    assert!(!stderr.contains('\u{1b}') && !stderr.contains("\nerror"), "{stderr}");
}

#[test]
fn a_pipe_gets_each_answer_before_it_gives_the_next_board() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("solve");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut boards, answers) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || BufReader::new(answers).lines().try_for_each(|it| sender.send(it)));
    for (board, answer) in [("1 2 3 4 5 6 7 x 8\n", "r"), ("1 2 3\n4 5 0\n7 8 6\n", "d")] {
        boards.write_all(board.as_bytes()).unwrap();
        let line = lines.recv_timeout(std::time::Duration::from_secs(60));
        assert_eq!(line.unwrap().unwrap(), answer);
    }
    boards.write_all(b"1 2 3 4 5 6 7 7 0\n").unwrap();
    drop(boards);
    let finished = crate::sandbox::Finished::from(child.wait_with_output().unwrap());
    finished.exits(2).says("stdin, line 5: 7 appears twice");
}

#[test]
fn a_metric_gives_the_cost_and_no_bound_in_moves() {
    let solved = Sandbox::new().run("solve '1 2 3/0 5 6/4 7 8' --metric heavy --print cost");
    assert_eq!(solved.exits(0).stdout, "19\n");
    let limited = |metric| {
        let line = format!("solve '{ENDLESS}' -s idastar --node-limit 999 --metric {metric}");
        Sandbox::new().run(&line).exits(3).stderr.contains(" moves")
    };
    assert_eq!([limited("unit"), limited("heavy")], [true, false]);
}

#[test]
fn a_search_that_gives_up_exits_with_3() {
    let solved = Sandbox::new().run("solve 23415x768 -s dfs:depth=3");
    assert_eq!(solved.exits(3).says("gave up").stdout, "gave-up\n");
}

#[test]
fn an_anytime_search_says_that_it_was_cut_short() {
    let line = "solve -i korf100 -s arastar:weight=5 --node-limit 20000 --print length";
    let solved = Sandbox::new().run(line).says("cut short by --node-limit");
    assert!(solved.stdout.lines().any(|line| line.parse::<u32>().is_ok()));
}
