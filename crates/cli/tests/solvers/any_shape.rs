//! Every solver on shapes of every encoding, with shuffled goals.

use crate::boards::{SHAPES, seeded, shuffled, walk};
use crate::support::{TABLES, assert_guarantee, distances, every_spec, outcome, solve, solver};
use proptest::prelude::*;
use slidebench_core::{Board, Move, NamedGoal, PrepareError, Puzzle, Shape, Solver, Stop};
use std::{cell::RefCell, collections::HashSet, sync::Arc};

/// Every solver, and the main ones with the other heuristics that serve every shape.
fn solvers_for(shape: Shape) -> Vec<Arc<dyn Solver>> {
    let others = ["astar:misplaced", "astar:linear-conflict", "idastar:misplaced", "idastar:zero"];
    let specs = every_spec().into_iter().chain(others.map(String::from));
    // Their tables take a while for each new shape, so the larger ones have tests of their own.
    let has_tables =
        |spec: &String| spec.starts_with("idastar-batch") || spec.starts_with("pincer");
    let is_slow = |spec: &String| has_tables(spec) && shape.cells() > 9;
    specs.filter(|spec| !is_slow(spec)).map(|spec| solver(&spec)).collect()
}

fn for_each_shape(cases: u32, check: impl Fn(&Board, &[usize])) {
    for shape in SHAPES {
        proptest!(seeded(cases), |(goal in shuffled(shape), choices in prop::collection::vec(0..6_usize, 0..16))| {
            check(&goal, &choices);
        });
    }
}

#[test]
fn every_solver_keeps_its_guarantee_by_the_oracle() {
    for_each_shape(4, |goal, choices| {
        let near = distances(goal, 6);
        let (start, distance) = &near[choices.iter().sum::<usize>() * 37 % near.len()];
        let puzzle = Puzzle::new(start.clone(), goal.clone()).unwrap();
        for solver in solvers_for(goal.shape()) {
            assert_guarantee(&*solver, &puzzle, *distance);
        }
    });
}

#[test]
fn informed_solvers_agree_with_bibfs_further_out() {
    for_each_shape(8, |goal, choices| {
        let puzzle = Puzzle::new(walk(goal, choices).pop().unwrap(), goal.clone()).unwrap();
        let length = solve(&*solver("bibfs"), &puzzle).len();
        let is_informed = |solver: &Arc<dyn Solver>| {
            solver.name().contains(":manhattan")
                || solver.name().contains(":linear")
                || solver.name().contains(":misplaced")
        };
        for solver in solvers_for(goal.shape()).into_iter().filter(is_informed) {
            assert_guarantee(&*solver, &puzzle, length);
        }
    });
}

#[test]
fn a_puzzle_is_solvable_exactly_if_the_oracle_reaches_it() {
    for shape in ["1x2", "1x4", "4x1", "2x2", "2x3", "3x2"] {
        proptest!(seeded(40), |(start in shuffled(shape), goal in shuffled(shape))| {
            let distance = distances(&goal, usize::MAX).into_iter().find(|(board, _)| *board == start);
            let puzzle = Puzzle::new(start, goal).unwrap();
            assert_eq!(puzzle.is_solvable(), distance.is_some());
            for solver in solvers_for(puzzle.shape()) {
                match &distance {
                    Some((_, distance)) => assert!(solver.guarantee().allows(solve(&*solver, &puzzle).len(), *distance)),
                    None => assert_eq!(outcome(&*solver, &puzzle).result, Err(Stop::Unsolvable)),
                }
            }
        });
    }
}

#[test]
fn a_search_recurses_deeper_than_its_thread_has_stack() {
    // Turning the outer ring by one side leaves Manhattan distance exact, so there is no search.
    let goal = NamedGoal::BlankFirst.board("16x16".parse().unwrap());
    let lap = [Move::Right, Move::Down, Move::Left, Move::Up].map(|step| [step; 15]).concat();
    let puzzle = Puzzle::new(goal.after(&lap.repeat(14)).unwrap(), goal).unwrap();
    let search = move || {
        ["idastar", "idastar:plain=true", "rbfs"].map(|spec| solve(&*solver(spec), &puzzle).len())
    };
    let thread = std::thread::Builder::new().stack_size(200 << 10).spawn(search).unwrap();
    assert_eq!(thread.join().unwrap(), [14 * 60; 3]);
}

#[test]
fn every_informed_solver_with_every_heuristic_agrees_with_bibfs() {
    const HEURISTICS: [&str; 6] =
        ["misplaced", "manhattan", "linear-conflict", "walking-distance", "pdb", "pdb-6-6-3"];
    let registry = slidebench::Registry::default();
    let takes_heuristic = |name: &&str| registry.solver(&format!("{name}:pdb")).is_ok();
    let informed: Vec<_> =
        registry.list_solvers().map(|(name, _)| name).filter(takes_heuristic).collect();
    let served = RefCell::new(HashSet::new());
    for shape in ["1x4", "2x2", "3x2", "3x3", "2x4", "4x3", "4x4", "6x3"] {
        let cells = shape.parse::<Shape>().unwrap().cells();
        // The blank's goal is a corner, then an edge, then the middle.
        for blank in [cells - 1, 1, cells / 3 + 1] {
            proptest!(seeded(2), |(goal in shuffled(shape), choices in prop::collection::vec(0..6_usize, 12..24))| {
                let mut tiles = goal.tiles().to_vec();
                tiles.swap(goal.blank(), blank);
                let goal = Board::new(goal.shape(), tiles).unwrap();
                let puzzle = Puzzle::new(walk(&goal, &choices).pop().unwrap(), goal).unwrap();
                let length = solve(&*solver("bibfs"), &puzzle).len();
                for spec in informed.iter().flat_map(|name| HEURISTICS.map(|heuristic| format!("{name}:{heuristic}"))) {
                    if solver(&spec).prepare(&puzzle, &TABLES).is_ok() {
                        assert_guarantee(&*solver(&spec), &puzzle, length);
                        served.borrow_mut().insert((spec, shape));
                    }
                }
            });
        }
    }
    // Only the batched solver refuses a heuristic on 4x4: three of the six.
    assert_eq!(
        served.borrow().iter().filter(|(_, shape)| *shape == "4x4").count(),
        informed.len() * 6 - 3
    );
    assert_eq!(served.borrow().iter().filter(|(spec, _)| spec == "bae:pdb").count(), 8);
}

#[test]
fn a_solver_says_why_it_cannot_serve_a_board() {
    for (spec, shape, why) in [
        ("astar:walking-distance", "2x5", "walking-distance covers shapes up to 4x4, not 2x5"),
        ("bae:pdb-7-8", "3x3", "pdb-7-8 covers only 4x4 boards"),
        ("greedy:pdb", "6x6", "pdb covers only boards of up to 25 cells"),
        ("idastar-batch", "2x13", "idastar-batch covers up to 25 cells, not 2x13"),
        ("pincer", "6x6", "pincer covers up to 25 cells, not 6x6"),
        (
            "idastar-batch:misplaced",
            "3x3",
            "idastar-batch takes manhattan or a pattern database, not misplaced",
        ),
    ] {
        let goal = NamedGoal::Snail.board(shape.parse().unwrap());
        let refusal =
            solver(spec).prepare(&Puzzle::new(goal.clone(), goal).unwrap(), &TABLES).err();
        assert_eq!(refusal, Some(PrepareError::Unsupported(why.into())));
    }
}
