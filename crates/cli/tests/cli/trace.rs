//! `trace`, and the page of `solve -o`. scripts/check-page tries the pages in a browser.

use crate::sandbox::{BOARDS, ENDLESS, Sandbox};

#[test]
fn the_csv_has_a_row_for_each_expansion() {
    let finished = Sandbox::new().run("trace '1 2 3/0 5 6/4 7 8' -s astar,a*").exits(0);
    let expected = "\
solver,step,board,g,h,f,parent,open
astar:manhattan,1,1 2 3/0 5 6/4 7 8,0,3,3,,3
astar:manhattan,2,1 2 3/4 5 6/0 7 8,1,2,3,1,3
astar:manhattan,3,1 2 3/4 5 6/7 0 8,2,1,3,2,4
";
    assert_eq!(finished.stdout, expected);
    assert_eq!(finished.stderr, "astar:manhattan: 3 steps, and a path of 3 moves\n");
}

#[test]
fn a_trace_says_how_each_search_ended() {
    let sandbox = Sandbox::new();
    let cut = sandbox.run(&format!("trace '{ENDLESS}' --steps 10")).exits(0);
    assert_eq!(cut.says("bfs: cut at 10 steps").stdout.lines().count(), 1 + 3 * 10);
    sandbox.run("trace 23415x768 -s arastar --steps 300").exits(0).says("so far");
    sandbox.run("trace 23415x768 -s dfs:depth=3").exits(0).says("gave up");
    sandbox.run("trace 12345678x --metric heavy").exits(0).says("ucs: 0 steps, and a path of 0");
    sandbox.run("trace 21345678x -o page.html").exits(0).says("unsolvable");
}

#[test]
fn what_cannot_be_traced_is_refused_and_leaves_no_file() {
    let sandbox = Sandbox::new();
    for (arguments, reason) in [
        ("23415x768 -s astar,quick", "quick cannot be watched"),
        ("23415x768 -s bfs --metric heavy", "bfs does not support the metric heavy"),
        ("23415x768 --program mine=cat", "an outside program cannot be watched"),
        ("eight", "eight holds 1008 boards, but trace takes one"),
        ("23415x768 --steps 200001", "200000"),
    ] {
        sandbox.run(&format!("trace {arguments} -o page.html")).exits(2).says(reason);
        assert!(!sandbox.path("page.html").exists());
    }
}

#[test]
fn no_input_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("board.html", "1 2 3/4 5 6/7 0 8");
    for command in ["trace", "solve"] {
        for input in ["board.html", "23415x768 --goal board.html"] {
            sandbox.run(&format!("{command} {input} -o board.html")).exits(2).says("is an input");
        }
    }
    assert_eq!(sandbox.read("board.html"), "1 2 3/4 5 6/7 0 8");
}

#[test]
fn a_csv_replaces_an_older_trace_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.write("boards.txt", BOARDS);
    sandbox.run("run boards.txt -s bfs -o results.csv").exits(0);
    for name in ["boards.txt", "results.csv", "results.csv.meta.json"] {
        let before = sandbox.read(name);
        sandbox.run(&format!("trace 1234567x8 -o {name}")).exits(2).says("never overwrites");
        assert_eq!(sandbox.read(name), before);
    }
    sandbox.write("steps.csv", "");
    for solver in ["bfs", "astar"] {
        sandbox.run(&format!("trace 1234567x8 -s {solver} -o steps.csv")).exits(0);
        assert!(sandbox.read("steps.csv").contains(solver));
    }
}

#[test]
fn the_name_of_a_trace_tells_its_format() {
    let sandbox = Sandbox::new();
    for name in ["steps.png", "steps"] {
        sandbox.run(&format!("trace 1234567x8 -o {name}")).exits(2).says("ends in .csv");
        assert!(!sandbox.path(name).exists());
    }
    sandbox.run("trace 1234567x8 -o steps.CSV").exits(0);
    let csv = sandbox.read("steps.CSV");
    assert_eq!(sandbox.run("trace 1234567x8 -o -").exits(0).stdout, csv);
    #[cfg(unix)]
    assert_eq!(sandbox.run("trace 1234567x8 -o /dev/stdout").exits(0).stdout, csv);
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_search() {
    let sandbox = Sandbox::new();
    for (command, ending) in [("trace", "csv"), ("trace", "html"), ("solve", "html")] {
        sandbox.write(&format!("folder.{ending}/file"), "");
        for name in ["absent/a.END", "folder.END", "a.END/"].map(|it| it.replace("END", ending)) {
            // The search would complain of the metric.
            let line = format!("{command} 1234567x8 -s bfs --metric heavy -o {name}");
            let finished = sandbox.run(&line).exits(2).says(&format!("cannot write {name}"));
            assert!(!finished.stderr.contains("metric"), "{line}: {}", finished.stderr);
        }
    }
}

#[test]
fn a_page_replaces_an_older_one_and_never_results() {
    let sandbox = Sandbox::new();
    sandbox.run("run 1234567x8 -s bfs -o results.html").exits(0);
    let results = sandbox.read("results.html");
    for command in ["trace", "solve", "trace"] {
        sandbox.run(&format!("{command} 1234567x8 -o page.html")).exits(0);
        let line = format!("{command} 1234567x8 -o results.html");
        sandbox.run(&line).exits(2).says("a page never overwrites");
    }
    assert_eq!(sandbox.read("results.html"), results);
}

#[test]
fn a_search_always_gives_the_same_page() {
    let sandbox = Sandbox::new();
    for page in ["one.html", "other.HTM"] {
        sandbox.run(&format!("trace 23415x768 -s idastar,beam:width=9 -o {page}")).exits(0);
    }
    assert!(sandbox.read("one.html").starts_with("<!doctype html>"));
    assert!(sandbox.read("one.html") == sandbox.read("other.HTM"));
}

#[test]
fn solve_prints_its_answers_and_puts_them_in_the_page() {
    let sandbox = Sandbox::new();
    let answers = sandbox.run_with_input("solve -s bfs -o page.html", BOARDS).exits(0).stdout;
    assert_eq!(answers, sandbox.run_with_input("solve -s bfs", BOARDS).stdout);
    assert!(sandbox.read("page.html").contains(r#""path":"ullddrurdllurdruldr""#));
}

#[test]
fn solve_refuses_a_page_that_it_cannot_write_before_it_searches() {
    let sandbox = Sandbox::new();
    sandbox.run("solve 23415x768 -o answers.txt").exits(2).says("ends in .html");
    sandbox.run("solve eight -o page.html").exits(2).says("up to 100 boards");
    let finished = sandbox.run("solve 23415x768 -o absent/page.html").exits(2);
    assert_eq!(finished.says("cannot write absent/page.html").stdout, "");
}
