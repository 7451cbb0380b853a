//! The gate, on what is deterministic.

use crate::records::{assert_contains, assert_verdict, board, ended, judge, solved};
use slidebench_core::Metric;
use slidebench_report::Rules;
use slidebench_results::{MemoryKind, Record, Status};
use std::slice;

fn usual() -> Record {
    solved("astar:manhattan", 1, 1000)
}

fn stopped(status: Status) -> Record {
    ended(status, "astar:manhattan", 1)
}

fn exactly(base: &[Record], new: &[Record]) -> (bool, String) {
    judge(base, new, &Rules::default())
}

#[test]
fn one_more_of_any_count_fails_and_one_fewer_is_a_gain() {
    let base = Record { table_bytes: Some(0), ..usual() };
    let cases = [
        (Record { cost: Some(21.0), ..base.clone() }, "length 20 → 21 (+5.0%)"),
        (Record { generated: Some(1001), ..base.clone() }, "generated 1,000 → 1,001 (+0.1%)"),
        (Record { expanded: Some(601), ..base.clone() }, "expanded 600 → 601"),
        (Record { peak_bytes: Some(2049), ..base.clone() }, "peak bytes 2,048 → 2,049"),
        (Record { table_bytes: Some(1), ..base.clone() }, "table bytes 0 → 1"),
    ];
    for (worse, change) in &cases {
        let (base, worse) = (slice::from_ref(&base), slice::from_ref(worse));
        assert_verdict(exactly(base, worse), false, change);
        assert_verdict(exactly(worse, base), true, "no regression, 1 gain");
    }
}

#[test]
fn a_gain_does_not_hide_a_loss_on_the_same_board() {
    let new = Record { generated: Some(10), cost: Some(22.0), ..usual() };
    assert_verdict(exactly(&[usual()], &[new]), false, "length 20 → 22");
}

#[test]
fn a_tolerance_reaches_exactly_as_far_as_it_says_and_only_for_its_count() {
    let rules = Rules { node_tolerance: Some(15.0), ..Rules::default() };
    let with = |generated| [Record { generated: Some(generated), ..usual() }];
    assert_verdict(judge(&[usual()], &with(1150), &rules), true, "no regression");
    assert_verdict(judge(&[usual()], &with(1151), &rules), false, "+15.1%");
    let longer = Record { cost: Some(21.0), ..usual() };
    assert_verdict(judge(&[usual()], &[longer], &rules), false, "length");
    for percent in 1..=100 {
        let rules = Rules { node_tolerance: Some(percent as f64), ..Rules::default() };
        assert!(judge(&[usual()], &with(1000 + 10 * percent), &rules).0, "{percent}%");
    }
}

#[test]
fn a_lost_board_fails_and_a_won_board_is_a_gain() {
    use Status::*;
    for status in [Unsolvable, TimeLimit, MemoryLimit, NodeLimit, GaveUp, Unsupported] {
        assert_verdict(
            exactly(&[usual()], &[stopped(status)]),
            false,
            &format!("solved → {status}"),
        );
        assert_verdict(exactly(&[stopped(status)], &[usual()]), true, "1 gain");
        assert_verdict(exactly(&[stopped(status)], &[stopped(status)]), true, "no regression");
    }
    assert_verdict(exactly(&[stopped(Unsolvable)], &[stopped(Unsupported)]), false, "1 regression");
}

#[test]
fn a_wrong_answer_fails_even_if_the_base_gave_it_too() {
    let wrong = [Record { message: "move 3 leaves the board".into(), ..stopped(Status::Wrong) }];
    assert_verdict(exactly(&wrong, &wrong), false, "wrong: move 3 leaves the board");
}

#[test]
fn whatever_is_missing_fails() {
    let both = [usual(), solved("astar:manhattan", 2, 1000)];
    assert_verdict(exactly(&both, &both[..1]), false, "missing from the new results");
    assert_verdict(exactly(&both[..1], &both), false, "missing from the base");
    assert_verdict(exactly(&[], &[]), false, "no run in common");
    let uncounted = Record { generated: None, ..usual() };
    assert_verdict(exactly(&[usual()], &[uncounted]), false, "generated is missing");
    let twice = [both.clone(), both.clone()].concat();
    assert_verdict(exactly(&twice, &twice[..3]), false, "missing rows: 1 of 2 repeats");
    assert_verdict(exactly(&twice, &both), true, "no regression");
}

#[test]
fn added_rows_may_be_allowed_unless_they_are_wrong_or_all_there_is() {
    let rules = Rules { allow_added: true, ..Rules::default() };
    assert_verdict(judge(&[usual()], &[usual(), solved("bfs", 1, 1)], &rules), true, "added");
    let failed = ended(Status::Error, "bfs", 1);
    assert_verdict(judge(&[usual()], &[usual(), failed], &rules), false, "error");
    assert_verdict(judge(&[], &[usual()], &rules), false, "no run in common");
}

#[test]
fn boards_are_matched_by_board_and_goal_alone() {
    let renamed = Record { corpus: "other".into(), id: "x".into(), instance: 9, ..usual() };
    assert_verdict(exactly(&[usual()], &[renamed]), true, "no regression");
    assert!(!exactly(&[usual()], &[Record { goal: board(5), ..usual() }]).0);
    let twins = [usual(), Record { instance: 2, ..usual() }];
    assert_verdict(exactly(&twins, &twins), true, "astar:manhattan 2 0 0");
    assert_verdict(exactly(&twins, &[usual()]), false, "missing from the new results");
}

#[test]
fn two_solvers_can_be_paired() {
    let records = [usual(), Record { generated: Some(5000), ..solved("bfs", 1, 1000) }];
    let pair = |base: &str, new: &str| Rules {
        solvers: Some((base.into(), new.into())),
        ..Rules::default()
    };
    assert_verdict(judge(&records, &records, &pair("bfs", "astar")), true, "5,000 → 1,000");
    assert_verdict(judge(&records, &records, &pair("astar", "bfs")), false, "1,000 → 5,000");
}

#[test]
fn a_board_that_flaps_around_the_time_limit_is_reported_and_passes() {
    let (near, late) = (solved("astar:manhattan", 1, 900_000_000), stopped(Status::TimeLimit));
    let mixed = [near.clone(), late.clone()];
    let (near, late) = ([near], [late]);
    for (base, new) in [(&near[..], &late[..]), (&late, &near), (&near, &mixed), (&mixed, &late)] {
        assert_verdict(exactly(base, new), true, "Flapping around the time limit");
    }
    // Noise cannot explain a far lower limit, or more nodes.
    let hurried = Record { time_limit_ns: Some(1000), ..late[0].clone() };
    assert_verdict(exactly(&near, &[hurried]), false, "solved → time-limit");
    let busier = Record { generated: Some(5000), ..late[0].clone() };
    assert_verdict(exactly(&near, &[busier]), false, "generated 1,000 → 5,000");
}

#[test]
fn a_run_that_hangs_is_no_flapping() {
    let quick = |solved: usize| {
        [vec![usual(); solved], vec![stopped(Status::TimeLimit); 6 - solved]].concat()
    };
    assert_verdict(exactly(&quick(6), &quick(5)), false, "solved → solved 5 of 6");
    assert_verdict(exactly(&quick(5), &quick(1)), false, "solved 5 of 6 → solved 1 of 6");
    assert_verdict(exactly(&quick(1), &quick(0)), false, "solved 1 of 6 → time-limit");
    assert_verdict(exactly(&quick(1), &quick(5)), true, "1 gain");
    // Neither one slow repeat of the base excuses it, nor that the new side now nears the limit.
    let near = solved("astar:manhattan", 1, 900_000_000);
    let disturbed = [usual(), usual(), near.clone()];
    assert_verdict(exactly(&disturbed, &quick(0)), false, "solved → time-limit");
    let slowed = [near, stopped(Status::TimeLimit)];
    assert_verdict(exactly(&quick(6), &slowed), false, "solved → solved 1 of 2");
}

#[test]
fn under_a_metric_cost_is_judged_and_never_against_another_metric() {
    let path = |length, cost| {
        [Record { metric: Metric::Inverse, length: Some(length), cost: Some(cost), ..usual() }]
    };
    assert_verdict(exactly(&path(20, 5.5), &path(22, 5.25)), true, "1 gain");
    let dearer = exactly(&path(22, 5.25), &path(20, 5.251));
    assert_verdict(
        dearer.clone(),
        false,
        "sample (inverse) 1 astar:manhattan cost 5.250000 → 5.251",
    );
    assert_verdict(dearer, false, "--metric inverse");
    assert_verdict(exactly(&path(20, 0.3), &path(20, 0.1 + 0.2)), true, "no regression");
    assert_verdict(exactly(&[usual()], &path(20, 20.0)), false, "different metrics are never");
}

#[test]
fn an_anytime_solver_that_the_clock_stopped_is_judged_only_with_tolerances() {
    let after = |time, cost| [Record { cost: Some(cost), ..solved("arastar", 1, time) }];
    let (base, new) = (after(1_000_000_001, 20.0), after(1_000_000_000, 22.0));
    assert_verdict(exactly(&base, &new), true, "judged only with --length-tolerance");
    let rules = Rules { length_tolerance: Some(5.0), ..Rules::default() };
    assert_verdict(judge(&base, &new, &rules), false, "length 20 → 22");
    assert_verdict(exactly(&after(1000, 20.0), &new), false, "length 20 → 22");
}

#[test]
fn a_programs_own_counts_are_judged_and_their_absence_is_told() {
    let program = |expanded| {
        [Record { memory_kind: Some(MemoryKind::Resident), expanded, generated: None, ..usual() }]
    };
    assert_verdict(exactly(&program(Some(10)), &program(Some(510))), false, "expanded 10 → 510");
    assert_verdict(exactly(&program(Some(10)), &program(None)), false, "expanded is missing");
    let silent = program(None);
    assert_verdict(exactly(&silent, &silent), true, "node count of astar:manhattan is not judged");
    let rules = Rules { node_tolerance: Some(0.0), ..Rules::default() };
    assert_verdict(judge(&silent, &silent, &rules), true, "no regression, node count not judged");
}

#[test]
fn counts_that_vary_from_run_to_run_are_judged_only_with_a_tolerance() {
    let program = |bytes| {
        [Record { memory_kind: Some(MemoryKind::Resident), peak_bytes: Some(bytes), ..usual() }]
    };
    assert_verdict(exactly(&program(100), &program(200)), true, "only with --memory-tolerance");
    let rules = Rules { memory_tolerance: Some(50.0), ..Rules::default() };
    assert_verdict(judge(&program(100), &program(200), &rules), false, "--program");
    let threaded = |nodes| [Record { threads: Some(2), generated: Some(nodes), ..usual() }];
    assert_verdict(exactly(&threaded(100), &threaded(200)), true, "only with --node-tolerance");
}

#[test]
fn the_worst_boards_come_first_each_with_a_command_that_keeps_text_as_text() {
    let run =
        |number, extra| Record { generated: Some(1000 + extra), ..solved("a; $(b)", number, 1) };
    let base: Vec<Record> = (1..=30).map(|number| run(number, 0)).collect();
    let new: Vec<Record> = (1..=30).map(|number| run(number, number)).collect();
    let (_, verdict) = exactly(&base, &new);
    assert_contains(&verdict, "FAIL: 30 regressions");
    let commands: Vec<&str> = verdict.lines().filter(|line| line.contains("echo")).collect();
    assert_eq!(commands.len(), 10);
    let options = "--goal '1 2 3/4 5 6/7 8 0' -s 'a; $(b)' --time-limit 1s";
    assert_eq!(commands[0], format!("  echo '{}' | slidebench run - {options}", board(30)));
}

#[test]
fn a_command_quotes_the_braces_that_bash_would_expand() {
    let named = |nodes| [Record { solver: "{a,b}".into(), generated: Some(nodes), ..usual() }];
    assert_verdict(exactly(&named(100), &named(200)), false, "-s '{a,b}'");
}

#[test]
fn two_builds_are_compared_whatever_their_labels_and_variants_each_with_itself() {
    let run =
        |label: &str, nodes| Record { label: label.into(), generated: Some(nodes), ..usual() };
    assert_verdict(exactly(&[run("v1", 10)], &[run("v2", 10)]), true, "no regression");
    assert_verdict(exactly(&[run("v1", 10)], &[run("v2", 11)]), false, "10 → 11");

    let base = [run("small", 10), run("large", 50)];
    assert_verdict(exactly(&base, &[run("large", 50), run("small", 10)]), true, "by label too");
    let swapped = exactly(&base, &[run("large", 10), run("small", 50)]);
    assert_verdict(swapped, false, "astar:manhattan (small) 1 1 0");
}
