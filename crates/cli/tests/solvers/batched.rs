//! The batched IDA*.

use crate::boards::cheap_korf_boards;
use crate::support::{outcome, puzzle, solve, solver};
use slidebench_core::{NamedGoal, Path, Puzzle, meter};
use slidebench_heuristics::{NamedHeuristic, pdb::Split};
use slidebench_idastar::BatchedIdaStar;
use slidebench_search::parts::VectorLevel;

#[test]
fn every_vector_level_gives_the_same_path_counters_and_memory() {
    // Gathers serve patterns of one size. Tables of three tiles have a row for each order.
    let drawn = [".aaa/bbaa/bbbc/cccc", ".aaa/bbcc/bdce/ddee"].map(|it| Split::drawn(it).unwrap());
    let patterns = drawn.into_iter().chain([Split::QUICK]).map(NamedHeuristic::patterns);
    for heuristic in patterns.chain([NamedHeuristic::default()]) {
        for (puzzle, length, _) in cheap_korf_boards(3_000_000) {
            let at = |level| {
                let outcome =
                    outcome(&BatchedIdaStar::new(heuristic.clone()).capped_at(level), &puzzle);
                (
                    outcome.result.unwrap(),
                    outcome.counters.expanded,
                    outcome.counters.generated,
                    outcome.counters.peak_states,
                    meter::peak_bytes(),
                )
            };
            let portable = at(VectorLevel::Portable);
            assert_eq!((portable.0.len(), puzzle.replay(&portable.0)), (length, Ok(())));
            VectorLevel::ALL[1..]
                .iter()
                .for_each(|&level| assert_eq!(at(level), portable, "{level}"));
        }
    }
}

#[test]
fn threads_find_korfs_lengths() {
    for spec in ["idastar-batch:threads=3", "idastar-batch:pdb:threads=2"] {
        for (puzzle, length, _) in cheap_korf_boards(3_000_000) {
            assert_eq!(solve(&*solver(spec), &puzzle).len(), length, "{spec}");
        }
    }
}

#[test]
fn a_slack_too_large_for_four_bits_is_no_trouble() {
    let far = puzzle("6 2 4 3 5/1 7 8 9 0", NamedGoal::BlankLast);
    assert_eq!(solve(&*solver("idastar-batch"), &far).len(), 36);
}

#[test]
fn boards_above_sixteen_cells_agree_with_the_textbook() {
    let goal = NamedGoal::BlankLast.board("5x5".parse().unwrap());
    let scramble: Path = "uulldrulurrddlluuldrdrrulldlurddruuruldl".parse().unwrap();
    let puzzle = Puzzle::new(goal.after(&scramble).unwrap(), goal).unwrap();
    let length = solve(&*solver("idastar:linear-conflict"), &puzzle).len();
    assert!(length > 22, "it must be deeper than two frontiers, not {length}");
    for spec in ["idastar-batch", "idastar-batch:threads=2", "idastar-batch:pdb"] {
        assert_eq!(solve(&*solver(spec), &puzzle).len(), length, "{spec}");
    }
}
