//! Answers and node counts from the literature.

use crate::boards::cheap_korf_boards;
use crate::support::{outcome, puzzle, rows, solve, solver};
use slidebench_core::{Budget, NamedGoal};

#[test]
fn bfs_and_numeric_give_the_contest_answers() {
    let answers = rows(include_str!("data/contest-answers.csv"));
    assert_eq!(answers.len(), 205);
    for row in answers {
        let tiles = row["board"].replace('x', "0");
        let start = format!("{}/{}/{}", &tiles[..5], &tiles[6..11], &tiles[12..]);
        for spec in ["bfs", "numeric"] {
            let result = outcome(&*solver(spec), &puzzle(&start, NamedGoal::BlankLast)).result;
            let answer = result.map_or("unsolvable".into(), |path| path.to_string());
            assert_eq!(answer, row[spec], "{spec} on {start}");
        }
    }
}

#[test]
fn idastar_generates_exactly_what_korf_reported() {
    let boards = cheap_korf_boards(5_000_000);
    assert!(boards.len() >= 15);
    for (puzzle, length, generated) in boards {
        let outcome = outcome(&*solver("idastar"), &puzzle);
        assert_eq!(
            (outcome.result.unwrap().len(), outcome.counters.generated),
            (length, generated)
        );
    }
}

#[test]
fn astar_finds_korfs_lengths() {
    for (puzzle, length, _) in cheap_korf_boards(2_000_000) {
        assert_eq!(solve(&*solver("astar"), &puzzle).len(), length);
    }
}

#[test]
fn the_census_gives_the_published_counts() {
    const MOST_BOARDS_IN_A_LAYER: u64 = 200_000;
    let rows = rows(include_str!("data/depth-counts.csv"));
    let size = |row: &std::collections::HashMap<String, String>| {
        format!("{}x{}", row["rows"], row["cols"])
    };
    for table in rows.chunk_by(|one, next| size(one) == size(next)) {
        let counts = table.iter().map(|row| row["states"].parse::<u64>().unwrap());
        let expected: Vec<_> =
            counts.take_while(|&states| states < MOST_BOARDS_IN_A_LAYER).collect();
        let goal = NamedGoal::BlankLast.board(size(&table[0]).parse().unwrap());
        // Where the table is whole, one more layer is asked for, and there must be none.
        let layers = expected.len() + usize::from(goal.shape().cells() <= 10);
        let counted: Result<Vec<_>, _> =
            slidebench_bfs::census(&goal, &Budget::unlimited()).take(layers).collect();
        assert_eq!(counted.unwrap(), expected, "{}", goal.shape());
    }
}

#[test]
fn expansions_are_those_of_an_independent_implementation() {
    let (boards, theirs) =
        (rows(slidebench_corpus::KORF100), rows(include_str!("data/korf100-expansions.csv")));
    // The easiest few are enough for the tests. `scripts/check-published` does all seventeen.
    let totals = |spec: &str, algorithm: &str| {
        let rows = theirs.iter().filter(|row| row["algorithm"] == algorithm).take(6);
        rows.fold((0, 0), |(ours, reference), row| {
            let board = boards.iter().find(|board| board["id"] == row["id"]).unwrap();
            let outcome = outcome(&*solver(spec), &puzzle(&board["board"], NamedGoal::BlankFirst));
            assert_eq!(outcome.result.unwrap().len().to_string(), row["length"]);
            if spec == "astar" {
                assert_eq!(outcome.counters.necessary, row["necessary_expanded"].parse().ok());
            }
            (ours + outcome.counters.expanded, reference + row["expanded"].parse::<u64>().unwrap())
        })
    };
    for (spec, algorithm) in
        [("astar", "astar"), ("mm", "mme"), ("nbs", "nbs"), ("bae", "bae-alternate")]
    {
        let (ours, reference) = totals(spec, algorithm);
        assert!(ours * 4 <= reference * 5, "{spec}: {ours} against {reference}");
    }
}
