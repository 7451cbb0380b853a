//! The whole 8-puzzle.

use crate::boards::ALL;
use crate::support::{every_spec, outcome, solve, solver};
use rayon::prelude::*;

fn assert_shortest(spec: &str, every: usize) {
    let solver = solver(spec);
    ALL.par_iter().rev().step_by(every).for_each(|(puzzle, distance)| {
        assert_eq!(solve(&*solver, puzzle).len(), *distance, "{spec} on {puzzle:?}");
    });
}

#[test]
fn the_oracle_agrees_with_the_literature() {
    let total: usize = ALL.iter().map(|(_, distance)| distance).sum();
    assert_eq!(ALL.len(), 181_440);
    assert_eq!(format!("{:.4}", total as f64 / ALL.len() as f64), "21.9724");
    assert_eq!(ALL.iter().filter(|(_, distance)| *distance == 31).count(), 2);
}

#[test]
fn bibfs_is_shortest_on_every_board() {
    assert_shortest("bibfs", 1);
}

#[test]
fn astar_is_shortest_on_every_board() {
    assert_shortest("astar", 1);
}

#[test]
fn idastar_is_shortest_on_every_board() {
    assert_shortest("idastar", 1);
}

#[test]
fn bfs_is_shortest_on_a_wide_sample() {
    assert_shortest("bfs", 100);
}

#[test]
fn misplaced_tiles_give_shortest_paths() {
    assert_shortest("astar:misplaced", 500);
    assert_shortest("idastar:misplaced", 2000);
}

#[test]
fn a_weight_bounds_the_length_and_saves_work() {
    let sample = || ALL.iter().step_by(150);
    let expanded = |spec| {
        let solver = solver(spec);
        sample().map(|(puzzle, _)| outcome(&*solver, puzzle).counters.expanded).sum::<u64>()
    };
    for weight in [1.15, 1.5, 3.0] {
        let solver = solver(&format!("astar:weight={weight}"));
        for (puzzle, distance) in sample() {
            assert!(
                solve(&*solver, puzzle).len() as f64 <= weight * *distance as f64,
                "{puzzle:?}"
            );
        }
    }
    assert!(expanded("astar:weight=2") < expanded("astar"));
}

#[test]
fn bfs_holds_nearly_every_board_before_it_reaches_the_last() {
    let counters = outcome(&*solver("bfs"), &ALL.last().unwrap().0).counters;
    assert!((181_438..181_440).contains(&counters.peak_states), "{counters:?}");
}

#[test]
fn bae_is_shortest_on_a_wide_sample() {
    assert_shortest("bae", 25);
    assert_shortest("bae:linear-conflict", 101);
}

#[test]
fn move_pruning_loses_no_board_at_its_true_depth() {
    // With the exact distance, the search fails unless a shortest path survives the pruning.
    assert_shortest("idastar-batch:pdb", 1);
    assert_shortest("idastar-batch", 200);
}

#[test]
fn astar_with_the_exact_distance_expands_only_its_path() {
    let solver = solver("astar:pdb");
    for (puzzle, distance) in ALL.iter().step_by(97) {
        assert_eq!(outcome(&*solver, puzzle).counters.expanded, *distance as u64);
    }
}

#[test]
fn every_solver_keeps_its_guarantee_on_a_wide_sample() {
    for spec in every_spec() {
        let (solver, is_informed) = (solver(&spec), solver(&spec).name().contains("manhattan"));
        // The samples differ with the spec. Without a heuristic, a board takes milliseconds.
        let sample =
            ALL.par_iter().skip(spec.len()).step_by(if is_informed { 601 } else { 20_011 });
        sample.for_each(|(puzzle, distance)| {
            let length = solve(&*solver, puzzle).len();
            assert!(solver.guarantee().allows(length, *distance), "{spec} on {puzzle:?}");
        });
    }
}
