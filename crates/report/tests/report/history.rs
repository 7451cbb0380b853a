//! Results under several labels.

use crate::records::{assert_contains, assert_line, ended, gather, solved};
use slidebench_report::Report;
use slidebench_results::{Record, Status};

/// The runs of `a` on four boards.
fn build(label: &str, wall_ns: u64, change: impl Fn(Record) -> Record) -> Vec<Record> {
    let run = |number| Record { label: label.into(), ..change(solved("a", number, wall_ns)) };
    (1..=4).map(run).collect()
}

fn markdown(builds: &[Vec<Record>]) -> String {
    Report::new(&gather(builds.concat()), None).unwrap().markdown(None)
}

#[test]
fn labels_keep_their_order_are_never_repeats_and_changed_counts_are_marked() {
    let leaner = |record: Record| match record.instance {
        1 => Record { generated: Some(16_000), peak_bytes: Some(32_768), ..record },
        _ => record,
    };
    let builds = [build("v9", 100, |it| it), build("v10", 150, |it| it), build("v2", 75, leaner)];
    let text = markdown(&builds);
    assert_contains(
        &text,
        "| v9 | 4 | 100 ns | – | 1,000 | 2.00 KiB | 20.0 | | \
         | v10 | 4 | 150 ns | +50.0% | 1,000 | 2.00 KiB | 20.0 | | \
         | v2 | 4 | 75 ns | -50.0% | 2,000 | 4.00 KiB | 20.0 | nodes (1), memory (1) |",
    );
    assert_contains(&text, "the last label, v2.");
    assert_contains(&text, "sample at v2: outcomes on 4 boards");
    assert_line(&text, "| a | shortest | 4 | 75 ns | 4.00 KiB | 2,000 | 20.0 |");
    assert!(!text.contains("repeats"), "{text}");

    let results = gather(builds.concat());
    assert_contains(&results.summary(), "v10 4 150 ns +50.0% 1,000");
    assert_eq!(results.github_benchmark().matches("sample / a / time").count(), 1);
    assert_contains(&results.github_benchmark(), "\"value\": 75.0");
}

#[test]
fn a_broken_build_is_a_gap_that_hides_no_change() {
    let broken = |record: Record| ended(Status::Error, "a", record.instance);
    let weaker = |record: Record| if record.instance == 4 { broken(record) } else { record };
    let text = markdown(&[
        build("", 100, |it| it),
        build("weaker", 100, weaker),
        build("broken", 100, broken),
        build("mended", 200, |record| Record { generated: Some(900), ..record }),
    ]);
    assert_contains(&text, "over the same 3 boards at each label");
    assert_contains(&text, "| no label | 4 | 100 ns |");
    assert_line(&text, "| broken | 0 | – | – | – | – | – | status (3) |");
    assert_contains(&text, "| 200 ns | +100.0% | 900 | 2.00 KiB | 20.0 | status (4), nodes (4) |");
}

#[test]
fn counts_that_vary_from_run_to_run_are_not_marked() {
    let threaded = |nodes| move |it| Record { threads: Some(2), generated: Some(nodes), ..it };
    let stopped =
        |nodes| move |it| Record { generated: Some(nodes), cost: Some(nodes as f64), ..it };
    for builds in [
        [build("1", 100, threaded(5)), build("2", 100, threaded(6))],
        [build("1", 1_000_000_000, stopped(30)), build("2", 1_000_000_000, stopped(32))],
    ] {
        assert_contains(&markdown(&builds), "No count changed from label to label.");
        assert_line(
            &markdown(&builds),
            "| label | solved | time | vs before | generated | memory | length |",
        );
    }
}

#[test]
fn different_solvers_under_different_labels_are_no_history() {
    let other = |record| Record { solver: "b".into(), ..record };
    let text = markdown(&[build("old", 100, |it| it), build("new", 50, other)]);
    assert!(!text.contains("History"));
    assert_contains(&text, "each solver's last label: old for a; new for b.");
    assert_contains(&text, "| b | 2.00× |");
}
