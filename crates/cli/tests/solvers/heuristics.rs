//! The values of the heuristics.

use crate::boards::{SHAPES, seeded, shuffled, walk};
use crate::support::{TABLES, prepare, puzzle, rows, solver};
use proptest::prelude::*;
use slidebench::toolkit::{Algorithm, Estimator, Problem};
use slidebench::{Budget, Guarantee, Move, NamedHeuristic, Path, Quality, Stop};
use slidebench_core::{Board, NamedGoal, PrepareError, Puzzle};

/// Not a search: it checks each update along a walk from the goal against the value from scratch.
#[derive(Clone)]
struct AlongWalk(Vec<Board>);

impl Algorithm for AlongWalk {
    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::None
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        along_walk(problem, &self.0);
        Ok(Path::default())
    }
}

fn along_walk<H: Estimator>(problem: &Problem<H>, boards: &[Board]) {
    let always_changes = problem.graph_for_fast_path().unwrap().heuristic.always_changes();
    let mut node = problem.start();
    assert_eq!(node.h(), 0);
    for after in &boards[1..] {
        let mut children = Move::ALL.into_iter().filter_map(|step| problem.child(&node, step));
        let next = children.find(|child| problem.board(child) == *after).unwrap();
        assert_eq!(next.estimate, problem.node(after).unwrap().estimate, "{after:?}");
        assert!((u64::from(always_changes)..=1).contains(&next.h().abs_diff(node.h())));
        node = next;
    }
}

fn check(heuristic: &NamedHeuristic, how: &AlongWalk, goal: &Board) -> Result<(), PrepareError> {
    let puzzle = Puzzle::new(goal.clone(), goal.clone()).unwrap();
    heuristic.prepare(how, &puzzle, &TABLES)?.run(&Budget::unlimited()).result.unwrap();
    Ok(())
}

/// All consistent ones that need no large tables.
fn quick_heuristics() -> Vec<NamedHeuristic> {
    let is_large = |heuristic: &NamedHeuristic| heuristic.name().starts_with("pdb-");
    NamedHeuristic::built_in()
        .into_iter()
        .filter(|heuristic| heuristic.quality() == Quality::Consistent && !is_large(heuristic))
        .collect()
}

#[test]
fn an_update_equals_the_value_from_scratch_on_every_shape() {
    for shape in SHAPES {
        proptest!(seeded(1), |(goal in shuffled(shape), choices in prop::collection::vec(0..6_usize, 400))| {
            let boards = walk(&goal, &choices);
            for heuristic in quick_heuristics() {
                let shape = goal.shape();
                let serves = match heuristic.name() {
                    "walking-distance" => shape.rows().max(shape.columns()) <= 4,
                    "pdb" => shape.cells() <= 25,
                    _ => true,
                };
                assert_eq!(check(&heuristic, &AlongWalk(boards.clone()), &goal).is_ok(), serves, "{heuristic:?} on {shape}");
            }
        });
    }
}

fn value(heuristic: &str, board: &str, goal: NamedGoal) -> u32 {
    prepare(&*solver(&format!("astar:{heuristic}")), &puzzle(board, goal))
        .start_heuristic()
        .unwrap()
}

#[test]
fn the_blank_does_not_count() {
    assert_eq!(value("misplaced", "1 0 2/3 4 5/6 7 8", NamedGoal::BlankFirst), 1);
    assert_eq!(value("manhattan", "1 0 2/3 4 5/6 7 8", NamedGoal::BlankFirst), 1);
}

#[test]
fn linear_conflict_counts_the_tiles_outside_the_longest_increasing_run() {
    let added = |board| {
        value("linear-conflict", board, NamedGoal::BlankLast)
            - value("manhattan", board, NamedGoal::BlankLast)
    };
    // Manhattan is 14. Two tiles leave the middle row, two the middle column and one the first
    // column. Adding 2 for each reversed pair would give 28, but 26 moves solve the board.
    assert_eq!(value("linear-conflict", "7 8 0/6 5 4/1 2 3", NamedGoal::BlankLast), 24);
    assert_eq!(added("2 1 4 3/5 6 7 8/9 10 11 12/13 14 15 0"), 4);
    assert_eq!(added("2 4 1 5 3/6 7 8 9 0"), 4);
}

#[test]
fn manhattan_is_as_published_and_the_others_are_no_weaker() {
    for row in rows(slidebench_corpus::KORF100) {
        let value = |heuristic| value(heuristic, &row["board"], NamedGoal::BlankFirst);
        assert_eq!(value("manhattan").to_string(), row["manhattan"]);
        for heuristic in ["linear-conflict", "walking-distance", "pdb-6-6-3"] {
            assert!(
                (value("manhattan")..=row["optimal_length"].parse().unwrap())
                    .contains(&value(heuristic))
            );
        }
    }
}

#[test]
fn a_drawn_split_is_used_as_drawn_wherever_its_blank_is() {
    for row in rows(slidebench_corpus::KORF100).iter().take(10) {
        let value = |heuristic| value(heuristic, &row["board"], NamedGoal::BlankFirst);
        assert_eq!(value("pdb:split=.AAA/BBCC/BBCC/BBCC"), value("pdb-6-6-3"));
        assert_eq!(value("pdb:split=ccbb/ccbb/ccbb/aaa."), value("pdb-6-6-3"));
    }
    // Tiles 1 and 2 must pass each other, which only a pattern that holds both can see.
    let value =
        |picture| value(&format!("pdb:split={picture}"), "2 1 3/5 4 0", NamedGoal::BlankLast);
    assert!(value("aab/cd.") > value("abc/de."));
    assert_eq!(value("abc/de."), 4);
}
