//! The full report, in each format.

use crate::records::{assert_contains, assert_line, ended, gather, solved};
use serde_json::{Value, json};
use slidebench_core::Metric;
use slidebench_report::{Chart, Report};
use slidebench_results::{MemoryKind, Record, Status};
use std::path::Path;

fn report(records: impl IntoIterator<Item = Record>) -> Report {
    Report::new(&gather(records), None).unwrap()
}

/// `quick` takes a quarter of the time, and `slow` runs out of it on the deepest board.
fn race() -> Vec<Record> {
    let at = |depth, record| Record {
        cost: Some(depth),
        optimal_cost: Some(depth),
        generated: Some(53),
        ..record
    };
    let mut records = vec![ended(Status::TimeLimit, "slow", 3), at(9.0, solved("quick", 3, 9000))];
    for number in [1, 2] {
        records.extend([
            at(5.0, solved("slow", number, 4000)),
            at(5.0, solved("quick", number, 1000)),
        ]);
    }
    records
}

#[test]
fn the_tables_give_coverage_ratios_and_depths() {
    let markdown = report(race()).markdown(None);
    assert_line(
        &markdown,
        "| solver | guarantee | solved | time-limit | time† | memory† | generated† | length† |",
    );
    assert_line(&markdown, "| slow | shortest | 2 | 1 | 4.00 µs | 2.00 KiB | 53 | 5.0 |");
    assert_line(&markdown, "| quick | shortest | 3 | 0 | 2.08 µs | 2.00 KiB | 53 | 6.3 |");
    assert_contains(
        &markdown,
        "†These are geometric means (length: mean) over the boards that each",
    );
    assert_contains(&markdown, "over the 2 boards that every solver solved");
    assert_line(&markdown, "| quick | 1.00 µs | 2.00 KiB | 2.00 KiB | 600 | 53 | 5.0 | 1.00× |");
    assert_line(&markdown, "| quick | 4.00× | 4.00–4.00 | 1.00× | 1.00–1.00 |");
    assert_line(&markdown, "| 5 | 2 | 53 | 1.92 | 53 | 1.92 |");
    assert_line(&markdown, "| 9 | 1 | – | – | 53 | 1.34 |");
    assert!(!markdown.contains("!["));
}

#[test]
fn the_table_by_depth_has_arithmetic_means_as_in_the_textbook() {
    let run = |number, nodes| Record {
        optimal_cost: Some(5.0),
        generated: Some(nodes),
        ..solved("astar", number, 1)
    };
    assert_line(&report([run(1, 6), run(2, 100)]).markdown(None), "| 5 | 2 | 53 | 1.92 |");
}

#[test]
fn a_depth_that_no_solver_finished_has_no_row() {
    let deep = Record { optimal_cost: Some(31.0), ..ended(Status::TimeLimit, "bfs", 2) };
    let markdown = report([solved("bfs", 1, 1), deep.clone()]).markdown(None);
    assert_contains(&markdown, "| 20 | 1 | 1,000 |");
    assert_contains(&markdown, "Depths with only dashes are left out.");
    assert!(!markdown.contains("| 31 |"), "{markdown}");
    assert!(!report([deep]).markdown(None).contains("By solution depth"));
    assert!(!report(race()).markdown(None).contains("only dashes"));
}

#[test]
fn necessary_and_repeated_expansions_are_shown_where_a_solver_has_them() {
    let counted = Record { necessary: Some(450), reexpanded: Some(30), ..solved("a", 1, 1) };
    let markdown = report([counted, solved("b", 1, 1)]).markdown(None);
    assert_contains(&markdown, "| expanded | necessary | reexpanded | generated |");
    assert_contains(&markdown, "| 600 | 450 | 30 | 1,000 |");
    assert_contains(&markdown, "| 600 | – | – | 1,000 |");
}

#[test]
fn under_a_metric_the_report_speaks_of_cost_and_has_no_depths() {
    let results = gather([Record { metric: Metric::Heavy, ..solved("a", 1, 1) }]);
    let html = Report::new(&results, None).unwrap().html();
    assert_contains(&html, "path cost (heavy)");
    assert!(!html.contains("length") && !html.contains("depth"));
    assert_contains(&results.github_benchmark(), "sample (heavy) / a / cost");
}

#[test]
fn the_baseline_can_be_chosen() {
    let results = gather(race());
    let markdown = Report::new(&results, Some("quick")).unwrap().markdown(None);
    assert_contains(&markdown, "| slow | 0.250× |");
    let error = Report::new(&results, Some("fast")).err().unwrap();
    assert_contains(&error.to_string(), "which have: slow, quick");
}

#[test]
fn faults_are_listed_even_if_nothing_was_solved() {
    let failed =
        |number| Record { message: "it panicked".into(), ..ended(Status::Error, "a", number) };
    let report = report((0..60).chain(0..60).map(failed));
    let markdown = report.markdown(None);
    assert_line(
        &markdown,
        "| error | 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 | 0 1 2/3 4 5/6 7 8 | it panicked |",
    );
    assert_contains(&markdown, "10 of its 60 failures");
    assert_contains(&markdown, "No solver solved any board.");
    assert_eq!(report.charts().count(), 0);
}

#[test]
fn every_format_says_how_an_outside_program_is_measured() {
    let report =
        report([Record { memory_kind: Some(MemoryKind::Resident), ..solved("mine", 1, 9) }]);
    for document in [report.html(), report.markdown(None), report.latex()] {
        assert_contains(&document, "(mine) includes its start, and its memory is resident set");
    }
}

#[test]
fn markdown_links_to_each_chart_and_html_holds_them() {
    let report = report(race());
    let names: Vec<&str> = report.charts().map(Chart::file_name).collect();
    let kinds = ["cactus", "length", "nodes", "memory", "boards-held", "quick-against-slow"];
    assert_eq!(names, kinds.map(|kind| format!("sample-{kind}.svg")));
    let (markdown, html) = (report.markdown(Some(Path::new("../my (1)"))), report.html());
    for chart in report.charts() {
        assert_contains(&markdown, &format!("](../my%20%281%29/{})", chart.file_name()));
        assert!(html.contains(chart.svg()));
    }
    assert_contains(&html, "unsolved");
    assert!(!html.contains("src=") && !html.contains("<link"));
}

#[test]
fn a_solver_keeps_its_colour_from_corpus_to_corpus() {
    let elsewhere = Record { corpus: "Sample!".into(), ..solved("quick", 1, 5) };
    let report = report(race().into_iter().chain([elsewhere]));
    let chart = report.charts().find(|chart| chart.file_name() == "sample-cactus-2.svg").unwrap();
    assert!(chart.svg().contains("#E69F00") && !chart.svg().contains("#0072B2"));
}

#[test]
fn users_text_stays_text() {
    let text = "<b>|*x*_&$%#@y\\input{z}\n日";
    let named =
        |record| Record { corpus: text.into(), id: text.into(), message: text.into(), ..record };
    let report = report([solved(text, 1, 5), ended(Status::Wrong, text, 2)].map(named));
    assert!(!report.html().contains("<b>"));
    assert!(report.charts().all(|chart| chart.svg().contains("&lt;b&gt;")));
    let markdown = r"## \<b\>\|\*x\*\_\&\$%\#&#8288;\@&#8288;y\\input{z} 日";
    assert_line(&report.markdown(None), markdown);
    let latex = report.latex();
    assert_contains(&latex, r"\textless{}b\textgreater{}\textbar{}*x*\_\&\$\%\#@y");
    assert_contains(&latex, r"\textbackslash{}input\{z\} \slidebenchletter{65E5}{日}");
    assert!(!latex.contains(r"\input"));
}

#[test]
fn extreme_values_are_drawn_and_written() {
    for value in [None, Some(0), Some(u64::MAX)] {
        let extreme = |solver| Record {
            wall_ns: value,
            peak_bytes: value,
            generated: value,
            cost: value.map(|cost| cost as f64),
            ..solved(solver, 1, 0)
        };
        let results = gather([extreme("a"), extreme("b"), solved("c", 1, 7)]);
        let markdown = Report::new(&results, None).unwrap().markdown(None);
        let all = markdown + &results.summary() + &results.github_benchmark();
        assert!(!all.contains("NaN") && !all.contains("inf") && !all.contains("null"), "{all}");
    }
}

#[test]
fn a_page_of_many_corpora_stays_under_5_megabytes() {
    let run = |corpus: u64, solver: u64| Record {
        corpus: corpus.to_string(),
        ..solved(&solver.to_string(), 1, 10_u64.pow(solver as u32))
    };
    let report = report((0..200).flat_map(|corpus| (0..8).map(move |solver| run(corpus, solver))));
    assert!(report.charts().map(|chart| chart.svg().len()).sum::<usize>() > 5_000_000);
    assert!(report.html().len() < 5_000_000);
}

#[test]
fn github_benchmark_always_counts_the_unsolved_boards() {
    let results = gather([solved("a", 1, 400), ended(Status::TimeLimit, "b", 1)]);
    let entries: Vec<Value> = serde_json::from_str(&results.github_benchmark()).unwrap();
    let time = json!({
        "name": "sample / a / time", "unit": "ns", "value": 400.0, "extra": "over 1 solved board"
    });
    assert_eq!(entries[1], time);
    assert_eq!(
        entries[5..],
        [json!({ "name": "sample / b / unsolved", "unit": "boards", "value": 1 })]
    );
}
