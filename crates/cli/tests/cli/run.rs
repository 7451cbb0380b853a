//! `run`: its rows, its files and its refusals.

use crate::sandbox::{BOARDS, Finished, Sandbox, records, untimed};
use slidebench_results::{Metadata, Status};
use std::{fs::File, io};

pub fn with_boards() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("boards.txt", BOARDS);
    sandbox
}

#[test]
fn four_solvers_give_a_row_each_in_plan_order_and_a_summary() {
    let ran = with_boards().run("run boards.txt").exits(0).says("\nidastar ");
    assert_eq!(ran.stderr.contains("times mean nothing"), cfg!(debug_assertions));
    let rows = records(&ran.stdout);
    assert_eq!(rows.len(), 16);
    for (board, length) in rows.chunks(4).zip([Some(1), Some(19), Some(9), None]) {
        let solvers: Vec<_> = board.iter().map(|row| row.solver.as_str()).collect();
        assert_eq!(solvers, ["bfs", "bibfs", "astar:manhattan", "idastar:manhattan"]);
        for row in board {
            assert_eq!(row.length, length);
            assert_eq!(row.status, length.map_or(Status::Unsolvable, |_| Status::Solved));
            let measures = [row.wall_ns, row.cpu_ns, row.peak_bytes, row.generated];
            assert_eq!(measures.map(|measure| measure.is_some()), [length.is_some(); 4]);
        }
    }
}

#[test]
fn all_but_the_times_is_the_same_whatever_the_jobs() {
    let sandbox = with_boards();
    let rows = |jobs| untimed(&sandbox.run(&format!("run boards.txt --repeat 3 -j {jobs}")).stdout);
    let alone = rows(1);
    assert_eq!(alone.len(), 48);
    assert_eq!(alone, rows(4));
}

#[test]
fn a_file_gets_its_metadata() {
    let sandbox = with_boards();
    let ran = sandbox.run("run boards.txt -s bfs -o out.csv --memory-limit 64MiB").exits(0);
    assert_eq!((ran.stdout.len(), records(&sandbox.read("out.csv")).len()), (0, 4));
    let metadata: Metadata = serde_json::from_str(&sandbox.read("out.csv.meta.json")).unwrap();
    assert_eq!(metadata.memory_limit_bytes, Some(64 << 20));
    assert_eq!(metadata.time_limit_ns, Some(30_000_000_000));
    assert_eq!(metadata.command[1..3], ["run", "boards.txt"]);
    assert!(metadata.compiler.starts_with("rustc 1."));
}

#[test]
fn a_file_is_overwritten_only_by_force() {
    let sandbox = with_boards();
    sandbox.write("out.csv", "my thesis");
    sandbox.run("run boards.txt -o out.csv").exits(2).says("--force");
    sandbox.run("run boards.txt -o out.csv --resume").exits(2).says("header");
    assert_eq!(sandbox.read("out.csv"), "my thesis");
    sandbox.write("other.csv.meta.json", "my notes");
    sandbox.run("run boards.txt -o other.csv").exits(2).says("other.csv.meta.json");
    sandbox.run("run boards.txt -o out.csv --force").exits(0);
    assert_eq!(records(&sandbox.read("out.csv")).len(), 16);
}

#[test]
fn an_input_is_never_overwritten() {
    let sandbox = with_boards();
    std::fs::hard_link(sandbox.path("boards.txt"), sandbox.path("alias.txt")).unwrap();
    for inputs in ["boards.txt", "alias.txt", ".", "-"] {
        let mut command = sandbox.command(&format!("run {inputs} -o ./boards.txt --force"));
        command.stdin(File::open(sandbox.path("boards.txt")).unwrap());
        Finished::from(command.output().unwrap()).exits(2).says("is an input");
    }
    assert_eq!(sandbox.read("boards.txt"), BOARDS);
}

#[test]
fn an_id_that_looks_like_a_formula_stays_text() {
    let ran = Sandbox::new().run_with_input("run - -s bfs", "id,board\n=1+1,1 2/0 3\n").exits(0);
    assert!(ran.stdout.contains(",'=1+1,"), "{}", ran.stdout);
    assert_eq!(records(&ran.stdout)[0].id, "=1+1");
}

#[test]
fn a_false_optimum_in_the_corpus_is_noticed_either_way() {
    let run = |optimum| {
        let corpus = format!("board,optimal_length\n1 2 3/6 8 0/4 7 5,{optimum}\n");
        Sandbox::new().run_with_input("run - -s bfs", corpus)
    };
    assert_eq!(
        records(&run(7).exits(1).says("the corpus gives 7").stdout)[0].status,
        Status::Wrong
    );
    run(11).exits(0).says("optimal_length is false");
}

#[test]
fn bad_arguments_are_named() {
    let sandbox = with_boards();
    for (flags, cause) in [
        ("-s bsf", "bsf"),
        ("-s astar,astar:manhattan", "named twice"),
        ("--time-limit 30", "30s"),
        ("--time-limit 0s", "above zero"),
        ("--memory-limit lots", "256MiB"),
        ("--repeat 0", "--repeat"),
        ("-j 0", "--jobs"),
        ("--resume", "--output"),
        ("-o missing/out.csv", "missing/out.csv"),
    ] {
        assert_eq!(sandbox.run(&format!("run boards.txt {flags}")).exits(2).says(cause).stdout, "");
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for line in ["run boards.txt", "solve -i boards.txt"] {
        let (sandbox, closed) = (with_boards(), || io::pipe().unwrap().1);
        let ran = Finished::from(sandbox.command(line).stdout(closed()).output().unwrap()).exits(0);
        assert!(!ran.stderr.contains("error"), "{}", ran.stderr);
        Finished::from(sandbox.command(line).stderr(closed()).output().unwrap()).exits(0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for line in ["run boards.txt", "solve -i boards.txt"] {
        let (sandbox, full) =
            (with_boards(), File::options().write(true).open("/dev/full").unwrap());
        let ran = Finished::from(sandbox.command(line).stdout(full).output().unwrap());
        ran.exits(2).says("No space left");
    }
}

#[test]
fn a_board_may_stand_for_a_corpus() {
    let rows = records(&Sandbox::new().run("run '2 3 4 1 5 x 7 6 8' -s bfs").exits(0).stdout);
    assert_eq!((rows.len(), rows[0].length), (1, Some(19)));
}

#[test]
fn an_id_cannot_steer_the_terminal_or_forge_a_line() {
    let corpus = "id,board,optimal_length\n\"\u{1b}[31mred\nerror: forged\",1 2 3/6 8 0/4 7 5,7\n";
    let ran = Sandbox::new().run_with_input("run - -s bfs,astar:pdb-7-8", corpus).says("forged");
    assert!(!ran.stderr.contains('\u{1b}') && !ran.stderr.contains("\nerror: forged"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_the_summary_and_rows_only_on_request() {
    let sandbox = with_boards();
    let at_terminal = |flags: &[&str]| {
        let mut python = std::process::Command::new("python3");
        python.args(["-c", "import pty, sys; pty.spawn(sys.argv[1:])"]);
        python.args([env!("CARGO_BIN_EXE_slidebench"), "run", "-s", "astar"]).args(flags);
        Finished::from(python.arg(sandbox.path("boards.txt")).output().unwrap()).stdout
    };
    let shown = at_terminal(&[]);
    assert!(shown.contains("astar:manhattan") && shown.contains("-o FILE"), "{shown}");
    assert!(!shown.contains(",solved,") && at_terminal(&["-o", "-"]).contains(",solved,"));
}

#[test]
fn a_bare_value_repeats_the_last_option() {
    let ran = Sandbox::new().run("run '1 2/0 3' -s astar:weight=1.5,2,bfs -s bibfs").exits(0);
    let solvers: Vec<_> = records(&ran.stdout).into_iter().map(|row| row.solver).collect();
    assert_eq!(solvers, ["astar:manhattan:weight=1.5", "astar:manhattan:weight=2", "bfs", "bibfs"]);
}
