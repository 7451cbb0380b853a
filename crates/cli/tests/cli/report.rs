//! `report` and `compare`, on results that `run` wrote.

use crate::sandbox::{Finished, Sandbox, records};
use slidebench_results::Status;

const BOARDS: &str = "2 3 4 1 5 x 7 6 8\n1 2 3 x 5 6 4 7 8\n";

/// A sandbox with `results.csv`, and the summary that its run printed.
fn raced() -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.write("boards.txt", BOARDS);
    let run = sandbox.run("run boards.txt -s astar,greedy -o results.csv").exits(0);
    (sandbox, run.stderr)
}

#[test]
fn text_is_the_summary_of_the_run_from_a_file_or_a_pipe() {
    let (sandbox, summary) = raced();
    let text = sandbox.run("report results.csv").exits(0).stdout;
    assert!(text.contains("\ngreedy ") && summary.contains(&text), "{summary}\n{text}");
    assert_eq!(sandbox.run_with_input("report -", sandbox.read("results.csv")).stdout, text);
}

#[test]
fn the_extension_gives_the_format() {
    let (sandbox, _) = raced();
    let openings =
        [("HTML", "<!DOCTYPE html>"), ("md", "# "), ("tex", "\\documentclass"), ("json", "[")];
    for (extension, opening) in openings {
        sandbox.run(&format!("report results.csv -o report.{extension}")).exits(0);
        assert!(sandbox.read(&format!("report.{extension}")).starts_with(opening));
    }
    sandbox.run("report results.csv -o report.pdf").exits(2).says("--format");
}

#[test]
fn markdown_links_to_charts_from_where_it_lies() {
    let (sandbox, _) = raced();
    sandbox.write("paper/report.md", "an older report");
    sandbox.run("report results.csv -o paper/report.md --charts figures").exits(0);
    assert!(sandbox.read("paper/report.md").contains("](../figures/boards-cactus.svg)"));
    assert!(sandbox.read("figures/boards-cactus.svg").starts_with("<svg"));
}

#[test]
fn fragments_are_written_for_tables_and_charts_but_never_over_results() {
    let (sandbox, _) = raced();
    sandbox.run("report results.csv --fragments paper").exits(0);
    assert!(sandbox.read("paper/boards-cactus.tex").contains("\\label{fig:boards-cactus}"));
    assert!(sandbox.read("paper/boards-coverage.tex").contains("\\label{tab:boards-coverage}"));
    sandbox.write("paper/boards-cactus.tex", sandbox.read("results.csv"));
    sandbox.run("report results.csv --fragments paper").exits(2).says("never overwrites");
}

#[test]
fn a_report_never_overwrites_results() {
    let (sandbox, _) = raced();
    let results = sandbox.read("results.csv");
    let metadata = sandbox.read("results.csv.meta.json");
    let plan = include_str!("../format-1/cluster/plan.json");
    sandbox.write("damaged.txt.meta.json", &metadata);
    for (name, contents) in [
        ("results.csv", &*results),
        ("results.csv.meta.json", &metadata),
        ("copy.txt", &results),
        ("saved.md", &results.replace(',', ";")),
        ("copy.json", &metadata),
        ("damaged.txt", "?"),
        ("plan.json", plan),
    ] {
        sandbox.write(name, contents);
        let line = format!("report - --format text -o {name}");
        sandbox.run_with_input(&line, &results).exits(2).says("never overwrites");
        assert_eq!(sandbox.read(name), contents);
    }
    sandbox.write("charts/boards-cactus.svg", &results);
    sandbox.run("report results.csv --charts charts").exits(2).says("never overwrites");
}

#[test]
fn a_report_replaces_an_older_one_of_any_format() {
    let (sandbox, _) = raced();
    for name in ["a.txt", "a.html", "a.md", "a.tex", "a.json"].repeat(2) {
        sandbox.run(&format!("report results.csv -o {name} --charts charts")).exits(0);
    }
}

#[test]
fn compare_passes_a_second_run_and_never_a_missing_or_empty_side() {
    let (sandbox, _) = raced();
    sandbox.run("run boards.txt -s greedy,astar -o again.csv").exits(0);
    sandbox.run("compare results.csv again.csv").exits(0);
    sandbox.write("empty/results.csv", "");
    sandbox.run("compare absent.csv results.csv").exits(2).says("absent.csv");
    sandbox.run("compare results.csv empty").exits(2).says("no rows");
    sandbox.run("compare results.csv again.csv --time-threshold NaN").exits(2).says("percentage");
}

#[test]
fn a_regression_exits_1_with_a_command_that_reproduces_it() {
    let (sandbox, _) = raced();
    sandbox.run("run boards.txt -s astar,greedy -o new.csv --node-limit 20").exits(0);
    let verdict = sandbox.run("compare results.csv new.csv --format markdown").exits(1);
    let command = verdict.stdout.lines().find_map(|line| line.strip_prefix("    echo '")).unwrap();
    let (board, arguments) = command.split_once("' | slidebench ").unwrap();
    assert!(sandbox.run_with_input(arguments, board).exits(0).stdout.contains(",node-limit,"));
    verdict.says("different limits");
}

#[cfg(unix)]
#[test]
fn the_command_shows_a_broken_guarantee_again_under_any_metric_and_flags() {
    // Only the corpus knows the shortest path: no search finds it within the harness's budget.
    let board = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3";
    let path = Sandbox::new().run(&format!("solve '{board}' --goal blank-first -s greedy")).stdout;
    for (columns, metric) in [("optimal_length", "unit"), ("optimal_cost", "heavy")] {
        let sandbox = Sandbox::new();
        let corpus = format!("board,goal,metric,{columns}\n{board},blank-first,{metric},57\n");
        sandbox.write("boards.csv", corpus);
        let program = format!("--program 'mine=echo is {path}' --program-pattern 'is (.*)'");
        let options = format!("--guarantee mine=shortest --metric {metric} -o results.csv");
        let run = sandbox.run(&format!("run boards.csv {program} {options}")).exits(1);

        let verdict = sandbox.run("compare results.csv results.csv").exits(1).stdout;
        let command = verdict.lines().last().unwrap().replace("| slidebench", "| \"$0\"");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &command, env!("CARGO_BIN_EXE_slidebench")]);
        let again =
            Finished::from(shell.env("SLIDEBENCH_CACHE", sandbox.path("cache")).output().unwrap());
        let [first, second] =
            [sandbox.read("results.csv"), again.stdout].map(|csv| records(&csv).remove(0));
        assert_eq!((second.status, second.optimal_cost), (Status::Wrong, Some(57.0)), "{command}");
        assert_eq!(first.message, second.message, "{}", run.stderr);
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_regression() {
    let (sandbox, _) = raced();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let line = "compare results.csv results.csv --base-solver astar --new-solver greedy";
    assert_eq!(sandbox.command(line).stdout(writer).output().unwrap().status.code(), Some(1));
}

#[test]
fn the_words_and_the_statistics_of_a_report_can_be_chosen() {
    let (sandbox, _) = raced();
    let flags = "--title Sliding --name greedy=GBFS --mean arithmetic --time cpu";
    let text = sandbox.run(&format!("report results.csv {flags}")).exits(0).stdout;
    assert!(text.starts_with("Sliding\n"), "{text}");
    for words in ["\nGBFS ", "Arithmetic means", "CPU"] {
        assert!(text.contains(words), "{text}");
    }
    sandbox.run("report results.csv --name dfs=D -o a.html").exits(2).says("does not name one");
    assert!(!sandbox.path("a.html").exists());
}

#[cfg(unix)]
#[test]
fn the_summary_of_a_class_ranks_it_within_80_columns() {
    let sandbox = Sandbox::new();
    let programs = ["false=echo ud", "longer=echo rlrr", "right=echo rr"];
    let programs = programs.map(|program| format!("--program '{program}'")).join(" ");
    let line = format!("run '1 2 3 4 5 6 x 7 8' {programs} --guarantee shortest -o marks.csv");
    let stderr = sandbox.run(&line).exits(1).stderr;
    let summary = stderr.lines().skip_while(|line| !line.starts_with("board: 1 board"));
    assert!(summary.clone().all(|line| line.chars().count() <= 80), "{stderr}");
    let rows = summary.skip_while(|line| !line.starts_with('─')).skip(1).take(3);
    let names: Vec<_> = rows.map(|row| row.split_whitespace().nth(1).unwrap()).collect();
    assert_eq!(names, ["right", "longer", "false"], "{stderr}");
}
