//! Outside programs that compete: their ranking, and each one's own section.

use crate::records::{assert_contains, assert_line, gather, solved};
use slidebench_report::Report;
use slidebench_results::{MemoryKind, Record, Status};

/// An answer for a board that `rr` solves, from a program that promises the shortest path.
fn answer(name: &str, number: u64, moves: &str, wall_ns: u64) -> Record {
    let length = moves.len() as u64;
    Record {
        board: "1 2 3/4 5 6/0 7 8".into(),
        moves: moves.into(),
        status: if moves == "rr" { Status::Solved } else { Status::Wrong },
        message: if moves == "rr" { String::new() } else { format!("{name} gave {moves}") },
        length: Some(length),
        cost: Some(length as f64),
        optimal_cost: Some(2.0),
        memory_kind: Some(MemoryKind::Resident),
        ..solved(name, number, wall_ns)
    }
}

fn entrant(name: &str, answers: [&str; 2], wall_ns: u64) -> Vec<Record> {
    (1..).zip(answers).map(|(number, moves)| answer(name, number, moves, wall_ns)).collect()
}

fn failing(name: &str, status: Status, message: &str) -> Vec<Record> {
    let failed = |record| Record { status, cost: None, message: message.into(), ..record };
    entrant(name, ["", ""], 1).into_iter().map(failed).collect()
}

fn class() -> Vec<Record> {
    [
        failing("crash", Status::Error, "signal 11"),
        entrant("liar", ["rr", "urdl"], 10),
        entrant("rambler", ["rr", "rlrlrr"], 20),
        entrant("stroller", ["rr", "rlrr"], 30),
        entrant("slow", ["rr", "rr"], 900),
        entrant("swift", ["rr", "rr"], 100),
        failing("sleeper", Status::TimeLimit, ""),
    ]
    .concat()
}

fn markdown(records: Vec<Record>) -> String {
    Report::new(&gather(records), None).unwrap().markdown(None)
}

#[test]
fn a_class_is_ranked_by_right_answers_then_length_then_time() {
    assert_contains(
        &markdown(class()),
        "| rank | entrant | right | longer | false | error | too slow | vs shortest | time† | memory† | \
         | --: | :-- | --: | --: | --: | --: | --: | --: | --: | --: | \
         | 1 | swift | 2 | | | | | 1.00× | 100 ns | 2.00 KiB | \
         | 2 | slow | 2 | | | | | 1.00× | 900 ns | 2.00 KiB | \
         | 3 | stroller | 1 | 1 | | | | 1.50× | 30 ns | 2.00 KiB | \
         | 4 | rambler | 1 | 1 | | | | 2.00× | 20 ns | 2.00 KiB | \
         | 5 | liar | 1 | | 1 | | | 1.00× | 10 ns | 2.00 KiB | \
         | 6 | crash | 0 | | | 2 | | – | – | – | \
         | 6 | sleeper | 0 | | | | 2 | – | – | – |",
    );
}

#[test]
fn without_a_guarantee_a_longer_path_is_right_and_ranks_below_a_slower_one() {
    let modest = |record| Record { status: Status::Solved, guarantee: "none".into(), ..record };
    let records = [entrant("hasty", ["rr", "rlrr"], 1), entrant("slow", ["rr", "rr"], 900)];
    let text = markdown(records.concat().into_iter().map(modest).collect());
    assert_line(&text, "| rank | entrant | right | longer | vs shortest | time | memory |");
    assert_line(&text, "| 2 | hasty | 2 | 1 | 1.50× | 1 ns | 2.00 KiB |");
    assert_contains(&text, "A longer path is valid, and counts as right.");
    assert_contains(
        &text,
        "| longer | 2 | 1 2 3/4 5 6/0 7 8 | the length is 4, and the best known is 2",
    );
}

#[test]
fn where_no_shortest_path_is_known_the_best_one_found_stands_in() {
    let unknown = |record| Record {
        status: Status::Solved,
        guarantee: "none".into(),
        optimal_cost: None,
        ..record
    };
    let records = [entrant("a", ["rlrr", "rlrlrr"], 1), entrant("b", ["rlrr", "rlrr"], 9)];
    let text = markdown(records.concat().into_iter().map(unknown).collect());
    assert_contains(&text, "| longer | vs best |");
    assert_contains(&text, "| 1 | b | 2 | | 1.00× | 9 ns | 2.00 KiB | | 2 | a | 2 | 1 | 1.25× |");
}

#[test]
fn one_false_repeat_makes_an_answer_false_and_a_length_alone_is_no_valid_path() {
    let length_alone = Record { moves: String::new(), ..answer("bare", 1, "rlrr", 1) };
    for order in [["rlrr", "urdl"], ["urdl", "rlrr"]] {
        let mut records = order.map(|moves| answer("fickle", 1, moves, 1)).to_vec();
        records.push(length_alone.clone());
        let text = markdown(records);
        assert_line(&text, "| rank | entrant | right | false |");
        assert_contains(&text, "| 1 | fickle | 0 | 1 | | 1 | bare | 0 | 1 |");
        assert_contains(&text, "| false | 1 | 1 2 3/4 5 6/0 7 8 | fickle gave urdl |");
    }
}

#[test]
fn each_entrant_has_its_own_failures_however_many_the_others_have() {
    let mut records: Vec<_> = (3..90).map(|number| answer("liar", number, "urdl", 1)).collect();
    records.extend(class());
    records.push(Record {
        status: Status::Error,
        message: "late crash".into(),
        ..answer("liar", 90, "", 1)
    });
    let text = markdown(records);
    let section = |name| text.split("\n#### ").find(|it| it.starts_with(name)).unwrap();
    assert_contains(section("swift"), "Rank 1. Right on 2 of 90 boards. Not right: 88 not run.");
    assert_contains(
        section("stroller"),
        "| too long | 2 | 1 2 3/4 5 6/0 7 8 | stroller gave rlrr |",
    );
    assert_contains(section("crash"), "| error | 1, 2 | 1 2 3/4 5 6/0 7 8 | signal 11 |");
    assert_contains(section("sleeper"), "no answer within 1.00 s");
    assert_contains(section("liar"), "Not right: 88 false and 1 error.");
    assert_contains(section("liar"), "| error | 90 | 1 2 3/4 5 6/0 7 8 | late crash |");
    assert_contains(section("liar"), "These are 11 of its 89 failures");
}

fn thirty_five() -> Vec<Record> {
    let copy = |number| {
        let renamed = move |record: Record| Record {
            solver: format!("{}_of_a_long_family_name_{number}", record.solver),
            ..record
        };
        class().into_iter().map(renamed)
    };
    (1..=5).flat_map(copy).collect()
}

#[test]
fn a_crowd_fits_80_columns_with_all_that_decides_the_rank() {
    let summary = gather(thirty_five()).summary();
    assert!(summary.lines().all(|line| line.chars().count() <= 80), "{summary}");
    assert_line(&summary, "rank entrant right longer false error slow shortest time†");
    assert_line(&summary, "11 stroller_of_a_long_ 1 1 1.50× 30 ns");
    assert_eq!(summary.matches("swift").count(), 5, "{summary}");
}

#[test]
fn no_sentence_lists_a_crowd_and_each_name_links_to_its_closed_section() {
    let html = Report::new(&gather(thirty_five()), None).unwrap().html();
    let sentences = html.lines().filter(|line| line.starts_with("<p") || line.contains("caption>"));
    for sentence in sentences.map(|line| line.rsplit("</svg>").next().unwrap()) {
        assert!(sentence.matches("family").count() <= 4, "{sentence}");
    }
    let (before, _) = html.split_once("\">crash_<wbr>").unwrap();
    let (_, id) = before.rsplit_once("href=\"#").unwrap();
    let fold =
        format!("<details><summary>crash_of_a_long_family_name_1</summary><div id=\"{id}\">");
    assert!(html.contains(&fold), "{id}");
    assert_eq!(html.matches("<details>").count(), html.matches("</details>").count());
    assert_eq!(html.matches("<div").count(), html.matches("</div>").count());
}
