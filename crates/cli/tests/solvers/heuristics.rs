//! The values of the heuristics.

use crate::any_shape::{SHAPES, seeded, shuffled, walk};
use crate::support::{TABLES, prepare, puzzle, solver};
use proptest::prelude::*;
use rayon::prelude::*;
use slidebench::check_heuristic;
use slidebench::toolkit::{Algorithm, Estimator, Problem};
use slidebench::{Budget, Guarantee, Move, NamedHeuristic, Path, Quality, Registry, Stop};
use slidebench_core::{Board, NamedGoal, PrepareError, Puzzle, Shape};

/// Not a search: a check of the heuristic, from a start that is the goal.
#[derive(Clone)]
enum Check {
    /// Each update along a walk against the value from scratch.
    AlongWalk(Vec<Board>),
    /// Its promises on every board.
    Everywhere,
}

impl Algorithm for Check {
    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::None
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        match self {
            Self::AlongWalk(boards) => along_walk(problem, boards),
            Self::Everywhere => everywhere(problem),
        }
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

fn everywhere<H: Estimator>(problem: &Problem<H>) {
    let goal = problem.puzzle().goal();
    let key = |board: &Board| board.tiles().iter().fold(0, |key, &tile| key << 4 | u64::from(tile));
    let (mut values, mut waiting) = (rustc_hash::FxHashMap::default(), vec![goal.clone()]);
    while let Some(board) = waiting.pop() {
        values.entry(key(&board)).or_insert_with(|| {
            waiting.extend(Move::ALL.into_iter().filter_map(|step| board.moved(step)));
            problem.node(&board).unwrap().h() as u32
        });
    }
    assert_eq!(check_heuristic(&|board: &Board| values[&key(board)], goal), Ok(()));
}

fn check(heuristic: &NamedHeuristic, how: &Check, goal: &Board) -> Result<(), PrepareError> {
    let puzzle = Puzzle::new(goal.clone(), goal.clone()).unwrap();
    heuristic.prepare(how, &puzzle, &TABLES)?.run(&Budget::unlimited()).result.unwrap();
    Ok(())
}

/// All that need no large tables.
fn quick_heuristics() -> Vec<NamedHeuristic> {
    let is_large = |kind: &NamedHeuristic| kind.name().starts_with("pdb-");
    NamedHeuristic::built_in().into_iter().filter(|kind| !is_large(kind)).collect()
}

#[test]
fn every_heuristic_is_admissible_and_consistent_on_the_eight_puzzle() {
    let goal = NamedGoal::BlankLast.board("3x3".parse().unwrap());
    quick_heuristics().par_iter().for_each(|kind| check(kind, &Check::Everywhere, &goal).unwrap());
}

#[test]
fn small_splits_are_admissible_and_consistent_for_every_goal_cell_of_the_blank() {
    let cases = [("3x3", ".aa/baa/bbb"), ("2x4", ".abb/aabb"), ("4x2", "ab/c./cb/da")];
    for (shape, picture) in cases {
        let (shape, kind) = (
            shape.parse::<Shape>().unwrap(),
            Registry::default().heuristic(&format!("pdb:split={picture}")).unwrap(),
        );
        (0..shape.cells()).into_par_iter().for_each(|blank| {
            let mut tiles: Vec<u8> = (0..shape.cells() as u8).collect();
            tiles.rotate_right(blank);
            check(&kind, &Check::Everywhere, &Board::new(shape, tiles).unwrap()).unwrap();
        });
    }
}

#[test]
fn an_update_equals_the_value_from_scratch_on_every_shape() {
    for shape in SHAPES {
        proptest!(seeded(1), |(goal in shuffled(shape), choices in prop::collection::vec(0..6_usize, 400))| {
            let boards = walk(&goal, &choices);
            for kind in quick_heuristics() {
                let shape = goal.shape();
                let serves = match kind.name() {
                    "walking-distance" => shape.rows().max(shape.columns()) <= 4,
                    "pdb" => shape.cells() <= 25,
                    _ => true,
                };
                assert_eq!(check(&kind, &Check::AlongWalk(boards.clone()), &goal).is_ok(), serves, "{kind:?} on {shape}");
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
    for row in crate::support::rows(slidebench_corpus::KORF100) {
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
    for row in crate::support::rows(slidebench_corpus::KORF100).iter().take(10) {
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
