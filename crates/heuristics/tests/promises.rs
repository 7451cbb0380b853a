//! Every heuristic that says so is admissible and consistent on every board of small puzzles.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use slidebench_core::{
    Board, Budget, Guarantee, Move, NamedGoal, Path, Puzzle, Shape, Stop, Tables,
};
use slidebench_heuristics::{NamedHeuristic, check_heuristic, pdb::Split};
use slidebench_search::{Algorithm, Estimator, Problem, Quality};

/// Not a search: it checks the heuristic's value from scratch on every board.
#[derive(Clone)]
struct Everywhere;

impl Algorithm for Everywhere {
    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::None
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        check_values(problem.puzzle().goal(), &|board| problem.node(board).unwrap().h() as u32);
        Ok(Path::default())
    }
}

/// The check asks for each board several times, and a value from scratch is slow.
fn check_values(goal: &Board, value: &dyn Fn(&Board) -> u32) {
    let (mut values, mut waiting) = (FxHashMap::default(), vec![goal.clone()]);
    while let Some(board) = waiting.pop() {
        values.entry(board).or_insert_with_key(|board| {
            waiting.extend(Move::ALL.into_iter().filter_map(|step| board.moved(step)));
            value(board)
        });
    }
    assert_eq!(check_heuristic(&|board: &Board| values[board], goal), Ok(()));
}

fn check(heuristic: &NamedHeuristic, goal: Board) {
    let puzzle = Puzzle::new(goal.clone(), goal).unwrap();
    let mut search = heuristic.prepare(&Everywhere, &puzzle, &Tables::default()).unwrap();
    search.run(&Budget::unlimited()).result.unwrap();
}

#[test]
fn every_heuristic_is_admissible_and_consistent_on_the_eight_puzzle() {
    let mut heuristics = NamedHeuristic::built_in();
    heuristics.retain(|heuristic| !heuristic.name().starts_with("pdb-"));
    heuristics.retain(|heuristic| heuristic.quality() == Quality::Consistent);
    let goal = NamedGoal::BlankLast.board("3x3".parse().unwrap());
    heuristics.par_iter().for_each(|heuristic| check(heuristic, goal.clone()));
}

#[test]
fn small_splits_are_admissible_and_consistent_for_every_goal_cell_of_the_blank() {
    let cases = [
        ("3x3", ".aa/baa/bbb"),
        ("2x4", ".abb/aabb"),
        ("4x2", ".abc/dabc"),
        ("2x4", "ab/c./cb/da"),
    ];
    for (shape, picture) in cases {
        let shape: Shape = shape.parse().unwrap();
        let heuristic = NamedHeuristic::patterns(Split::drawn(picture).unwrap());
        (0..shape.cells()).into_par_iter().for_each(|blank| {
            let mut tiles: Vec<u8> = (0..shape.cells() as u8).collect();
            tiles.rotate_right(blank);
            check(&heuristic, Board::new(shape, tiles).unwrap());
        });
    }
}
