//! Made-up runs.

use slidebench_core::{Board, Shape};
use slidebench_report::{Comparison, Results, Rules};
use slidebench_results::{Record, Status};

/// A different board for each number below 9!.
pub fn board(mut number: u64) -> String {
    let mut tiles: Vec<u8> = (0..9).collect();
    for cell in 0..9 {
        tiles.swap(cell as usize, (cell + number % (9 - cell)) as usize);
        number /= 9 - cell;
    }
    Board::new(Shape::new(3, 3).unwrap(), tiles).unwrap().to_string()
}

/// A shortest path of 20 moves on the board with this number.
pub fn solved(solver: &str, number: u64, wall_ns: u64) -> Record {
    Record {
        corpus: "sample".into(),
        id: number.to_string(),
        board: board(number),
        goal: "1 2 3/4 5 6/7 8 0".into(),
        solver: solver.into(),
        repeat: 1,
        status: Status::Solved,
        length: Some(20),
        cost: Some(20.0),
        optimal_cost: Some(20.0),
        wall_ns: Some(wall_ns),
        peak_bytes: Some(2048),
        expanded: Some(600),
        generated: Some(1000),
        peak_states: Some(700),
        guarantee: "shortest".into(),
        threads: Some(1),
        time_limit_ns: Some(1_000_000_000),
        instance: number,
        ..Record::default()
    }
}

pub fn ended(status: Status, solver: &str, number: u64) -> Record {
    Record {
        status,
        length: None,
        cost: None,
        optimal_cost: None,
        ..solved(solver, number, 1_000_000_000)
    }
}

pub fn gather(records: impl IntoIterator<Item = Record>) -> Results {
    let mut results = Results::new();
    records.into_iter().for_each(|record| results.add(&record));
    results
}

/// Whether `new` passes against `base`, and the verdict.
pub fn judge(base: &[Record], new: &[Record], rules: &Rules) -> (bool, String) {
    let (base, new) = (gather(base.to_vec()), gather(new.to_vec()));
    let comparison = Comparison::new(&base, &new, rules).unwrap();
    (comparison.passes(), comparison.text())
}

#[track_caller]
pub fn assert_verdict((passes, verdict): (bool, String), should_pass: bool, words: &str) {
    assert_eq!(passes, should_pass, "{verdict}");
    assert_eq!(verdict.starts_with("PASS"), should_pass, "{verdict}");
    assert_contains(&verdict, words);
}

/// Asserts that `words` stand in `text`, wherever its lines break.
#[track_caller]
pub fn assert_contains(text: &str, words: &str) {
    let flowed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(flowed.contains(words), "{words:?} is not in:\n{text}");
}

/// Asserts that a line of `text` reads `line`, whatever its spacing.
#[track_caller]
pub fn assert_line(text: &str, line: &str) {
    let matches = |candidate: &str| candidate.split_whitespace().eq(line.split_whitespace());
    assert!(text.lines().any(matches), "no line {line:?} in:\n{text}");
}
