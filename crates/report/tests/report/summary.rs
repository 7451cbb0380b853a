//! The table that ends a run.

use crate::records::{assert_contains, assert_line, ended, gather, solved};
use slidebench_core::Metric;
use slidebench_report::Report;
use slidebench_results::{MemoryKind, Record, Status};

#[test]
fn a_fast_solver_with_long_paths_shows_at_a_glance() {
    let numeric = |number, time| Record {
        cost: Some(90.0),
        guarantee: "none".into(),
        ..solved("numeric", number, time)
    };
    let results = gather([
        solved("bfs", 1, 100_000),
        solved("bfs", 2, 10_000_000),
        ended(Status::Unsolvable, "bfs", 3),
        numeric(1, 10_000),
        numeric(2, 40_000),
        ended(Status::Unsolvable, "numeric", 3),
    ]);
    let expected = "\
sample: 3 boards, 1 unsolvable

solver   solved     time  vs fastest    memory  generated  length  vs shortest
──────────────────────────────────────────────────────────────────────────────
bfs           2  1.00 ms       50.0×  2.00 KiB      1,000    20.0        1.00×
numeric       2  20.0 µs       1.00×  2.00 KiB      1,000    90.0        4.50×

Geometric means (length: mean) over the 2 boards that every solver solved.
";
    assert_eq!(results.summary(), expected);
}

#[test]
fn a_solver_does_not_look_fast_by_solving_only_easy_boards() {
    let weak = [solved("weak", 1, 2000), ended(Status::TimeLimit, "weak", 2)];
    let strong = [solved("strong", 1, 1000), solved("strong", 2, 9_000_000)];
    let summary = gather(weak.into_iter().chain(strong)).summary();
    assert_line(&summary, "weak 1 2.00 µs 2.00× 2.00 KiB 1,000 20.0 1.00×");
    assert_line(&summary, "strong 2 1.00 µs 1.00× 2.00 KiB 1,000 20.0 1.00×");
    assert_line(&summary, "Not solved by weak: 1 time-limit.");
}

#[test]
fn weak_solvers_leave_the_others_a_table() {
    let mut records = vec![ended(Status::MemoryLimit, "hopeless", 1), solved("weak", 1, 500)];
    records.extend((1..=4).flat_map(|board| [solved("a", board, 100), solved("b", board, 300)]));
    let summary = gather(records).summary();
    assert_line(&summary, "hopeless 0 – – – – – –");
    assert_line(&summary, "Not solved by hopeless: 1 memory-limit, 3 not run.");
    assert_contains(&summary, "the 1 board that every solver but hopeless solved");
    assert_line(
        &summary,
        "sample, over the 4 boards that every solver but hopeless and weak solved:",
    );
}

#[test]
fn repeats_give_their_median_and_equal_boards_stay_two() {
    let mut records = [100, 900_000, 400].map(|time| solved("a", 1, time)).to_vec();
    records.push(Record { instance: 2, ..solved("a", 1, 100) });
    assert_line(&gather(records).summary(), "a 2 200 ns 1.00× 2.00 KiB 1,000 20.0 1.00×");
}

#[test]
fn long_names_and_large_numbers_fit_80_columns() {
    let program = Record {
        generated: Some(400_000_000_000),
        memory_kind: Some(MemoryKind::Resident),
        ..solved(&"long\u{1b}[2J".repeat(20), 1, 9_000_000_000_000)
    };
    let summary = gather([program, solved("astar:linear-conflict:weight=1.5", 1, 900)]).summary();
    assert!(summary.lines().all(|line| line.chars().count() <= 80), "{summary}");
    assert!(!summary.contains('\u{1b}'));
    assert_contains(&summary, "includes its start, and its memory is resident set, not heap");
}

#[test]
fn a_promise_that_nothing_checked_has_no_ratio() {
    let unknown = |solver, number| Record { optimal_cost: None, ..solved(solver, number, 100) };
    let modest = |number| Record { guarantee: "none".into(), ..unknown("modest", number) };
    let results = gather([solved("mine", 1, 100), unknown("mine", 2), modest(1), modest(2)]);
    let (summary, report) = (results.summary(), Report::new(&results, None).unwrap());
    assert_line(&summary, "mine 2 100 ns 1.00× 2.00 KiB 1,000 20.0 unchecked");
    assert_line(&summary, "modest 2 100 ns 1.00× 2.00 KiB 1,000 20.0 1.00×");
    assert_contains(&report.markdown(None), "| 20.0 | unchecked |");
    for text in [summary, report.html()] {
        assert_contains(&text, "the guarantee is unchecked for mine on 1 board.");
    }

    let longer = Record { cost: Some(22.0), ..unknown("mine", 1) };
    let summary = gather([longer, solved("bfs", 1, 100)]).summary();
    assert_line(&summary, "mine 1 100 ns 1.00× 2.00 KiB 1,000 22.0 1.10×");
    assert_contains(&summary, "the guarantee is broken by mine on 1 board.");
}

#[test]
fn each_metric_has_a_table_of_its_own_with_costs() {
    let heavy = Record {
        metric: Metric::Heavy,
        cost: Some(120.0),
        optimal_cost: Some(80.0),
        guarantee: "none".into(),
        ..solved("a", 1, 900)
    };
    let gave_up = Record { metric: Metric::Heavy, ..ended(Status::GaveUp, "a", 2) };
    let summary = gather([solved("a", 1, 100), heavy, gave_up]).summary();
    let (unit, heavy) = summary.split_once("sample (heavy): 2 boards").unwrap();
    assert_line(unit, "a 1 100 ns 1.00× 2.00 KiB 1,000 20.0 1.00×");
    assert_line(heavy, "solver solved time vs fastest memory generated cost vs shortest");
    assert_line(heavy, "a 1 900 ns 1.00× 2.00 KiB 1,000 120.0 1.50×");
    assert_line(heavy, "Not solved by a: 1 gave-up.");
}

/// Work that grew with the square of their number would take minutes.
#[test]
fn very_many_rows_that_are_written_alike_stay_apart() {
    let usual = solved("a", 1, 100);
    let twin = |instance| Record { instance, ..usual.clone() };
    let summary = gather((1..=50_000).chain([50_000, 7]).map(twin)).summary();
    assert_line(&summary, "sample: 50,000 boards");
}

/// A path of `length` on a board whose Manhattan distance is 2, or 15 under `heavy`.
fn unproved(number: u64, length: f64, reference_length: Option<u64>) -> Record {
    Record {
        board: "1 2 3/4 5 6/0 7 8".into(),
        cost: Some(length),
        optimal_cost: None,
        guarantee: "none".into(),
        reference_length,
        ..solved("a", number, 100)
    }
}

#[test]
fn each_yardstick_covers_the_boards_that_it_suits_in_every_format() {
    let known = Record { optimal_cost: Some(2.0), ..unproved(3, 391.0, Some(392)) };
    let results = gather([unproved(1, 10.0, Some(8)), unproved(2, 4.0, None), known]);
    let report = Report::new(&results, None).unwrap();
    assert_line(&results.summary(), "solver vs reference vs lower bound");
    assert_line(&results.summary(), "a +0.25% 3.50×");
    for text in [results.summary(), report.markdown(None), report.html(), report.latex()] {
        for words in ["+0.25", "3.50", "a mean of 200.0 on 2 boards."] {
            assert_contains(&text, words);
        }
        assert_contains(&text, "Manhattan distance: a mean of 2.0 on 2 boards with no known");
    }
    assert_contains(
        &results.github_benchmark(),
        "vs reference\", \"unit\": \"ratio\", \"value\": 1.0025",
    );
}

#[test]
fn under_a_metric_the_bound_is_weighted_and_lengths_are_no_reference() {
    let summary =
        gather([Record { metric: Metric::Heavy, ..unproved(1, 30.0, Some(8)) }]).summary();
    assert_line(&summary, "solver vs lower bound");
    assert_line(&summary, "a 2.00×");
}
