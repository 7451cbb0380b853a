//! `solve --quick`, the advice to use it, and Ctrl-C with a path in hand.

use crate::sandbox::{BOARDS, ENDLESS, Sandbox};
use serde_json::Value;
use slidebench_core::{Board, NamedGoal, Path, Puzzle};

/// The number of moves in `path`, which must solve `board`.
fn replayed(board: &str, path: &str) -> usize {
    let (start, path): (Board, Path) = (board.parse().unwrap(), path.parse().unwrap());
    let goal = NamedGoal::BlankLast.board(start.shape());
    assert_eq!(Puzzle::new(start, goal).unwrap().replay(&path), Ok(()));
    path.len()
}

/// A folder whose `large.csv` has `count` random boards of 8x8.
fn with_large_boards(count: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    let generated = sandbox.run(&format!("generate --size 8x8 --count {count} --seed 1"));
    sandbox.write("large.csv", generated.exits(0).stdout);
    sandbox
}

fn objects(sandbox: &Sandbox, flags: &str) -> Vec<Value> {
    let solved = sandbox.run(&format!("solve --quick -i large.csv --format json {flags}"));
    solved.exits(0).stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_path_comes_with_one_line_that_gives_a_lower_bound() {
    let solved = Sandbox::new().run(&format!("solve --quick '{ENDLESS}'")).exits(0);
    let length = replayed(ENDLESS, &solved.stdout);
    let start = format!("board 1: this path of {length} moves may not be the shortest; ");
    let bound = solved.stderr.strip_prefix(&(start + "the board needs at least "));
    let bound: usize = bound.expect(&solved.stderr).trim().parse().unwrap();
    // The Manhattan distance is 112.
    assert!((112..length).contains(&bound), "{bound}");
}

#[test]
fn a_path_that_meets_its_bound_is_called_shortest() {
    let solved = Sandbox::new().run("solve --quick '1 2/0 3'").exits(0);
    assert_eq!((&*solved.stdout, &*solved.stderr), ("r\n", "board 1: this is a shortest path\n"));
    let solved = Sandbox::new().run_with_input("solve --quick", "1 2/0 3\n".repeat(9)).exits(0);
    assert_eq!(solved.stderr, "all 9 paths are shortest paths\n");
}

#[test]
fn many_boards_share_one_line() {
    let solved = with_large_boards(8).run("solve --quick -i large.csv --node-limit 20000");
    let solved = solved.exits(0).says("8 of 8 paths may not be the shortest").says("at least");
    assert_eq!((solved.stdout.lines().count(), solved.stderr.lines().count()), (8, 1));
}

#[test]
fn a_metric_gets_no_bound_in_moves_and_an_unsolvable_board_no_caveat() {
    let line = "solve --quick --metric heavy --node-limit 20000";
    let solved = Sandbox::new().run_with_input(line, BOARDS).exits(0).says("not be the cheapest");
    assert!(solved.stdout.ends_with("\nunsolvable\n"));
    assert!(!solved.stderr.contains("moves") && !solved.stderr.contains("board 4"), "{solved:?}");
}

#[test]
fn a_few_boards_share_all_the_cores_for_a_second() {
    let objects = objects(&with_large_boards(2), "-j 5");
    assert_eq!(
        [&objects[0]["solver"], &objects[1]["solver"]],
        ["quick:threads=2", "quick:threads=3"]
    );
    assert_eq!(objects[0]["time_limit_ns"], 1_000_000_000);
}

#[test]
fn a_node_limit_alone_gives_the_same_path_every_time() {
    let sandbox = with_large_boards(1);
    let [first, second] = ["-j 1", "-j 4"]
        .map(|jobs| objects(&sandbox, &format!("--node-limit 50000 {jobs}")).remove(0));
    assert_eq!((&second["time_limit_ns"], &second["threads"]), (&Value::Null, &1.into()));
    assert_eq!(first["moves"], second["moves"]);
}

#[test]
fn it_takes_no_other_solver() {
    Sandbox::new().run("solve --quick -s bfs '1 2/0 3'").exits(2).says("cannot be used with");
}

#[test]
fn plain_solve_names_it_once_while_it_goes_on_and_again_at_a_limit() {
    let solved = with_large_boards(2).run("solve -i large.csv -j 2 --time-limit 2s").exits(3);
    let lines: Vec<_> = solved.stderr.lines().collect();
    let advice: Vec<_> = (0..lines.len()).filter(|&line| lines[line].contains("--quick")).collect();
    assert!(lines[advice[0]].contains("may take very long"), "{lines:?}");
    assert_eq!(advice[1..], [lines.len() - 1], "{lines:?}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_path_so_far() {
    use crate::sandbox::{Finished, signal, wait_until};
    use std::io::Read;
    use std::process::Stdio;
    let sandbox = Sandbox::new();
    sandbox.write("boards.txt", format!("1 2/0 3\n{ENDLESS}\n"));
    let interrupted_after = |patience| {
        let mut command = sandbox.command("solve -i boards.txt -s arastar:weight=10");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // Once the easy board has its answer, the signal is caught.
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 2]).unwrap();
        std::thread::sleep(patience);
        signal(&child, "INT");
        Finished::from(child.wait_with_output().unwrap()).exits(130)
    };
    // Nothing shows when the search has its first path, so each try waits longer.
    let mut patience = std::time::Duration::from_millis(50);
    wait_until(|| {
        patience *= 2;
        let solved = interrupted_after(patience);
        let has_path = !solved.stdout.is_empty();
        if has_path {
            replayed(ENDLESS, &solved.says("board 2: cut short by an interruption").stdout);
        }
        has_path
    });
}
