//! Heuristics and solvers that users add.

use crate::boards::example;
use crate::support::{outcome, prepare, puzzle, solve, solver};
use slidebench::{Board, HeuristicFault, NamedGoal, Registry, Stop, check_heuristic};

fn out_of_place(board: &Board, goal: &Board) -> u32 {
    board
        .tiles()
        .iter()
        .zip(goal.tiles())
        .filter(|(tile, wanted)| **tile != 0 && tile != wanted)
        .count() as u32
}

fn registry_with(estimate: fn(&Board, &Board) -> u32) -> Registry {
    let mut registry = Registry::default();
    let towards = move |goal: &Board, _: &_| {
        let goal = goal.clone();
        Ok(move |board: &Board| estimate(board, &goal))
    };
    registry.add_heuristic("mine", "", towards).unwrap();
    registry
}

#[test]
fn a_users_heuristic_searches_exactly_as_its_built_in_twin() {
    let (registry, puzzle) = (registry_with(out_of_place), example());
    for name in ["astar", "greedy", "idastar", "bae"] {
        let (mine, twin) = (
            registry.solver(&format!("{name}:mine")).unwrap(),
            solver(&format!("{name}:misplaced")),
        );
        assert_eq!(solve(&*mine, &puzzle), solve(&*twin, &puzzle), "{name}");
        assert_eq!(
            outcome(&*mine, &puzzle).counters.generated,
            outcome(&*twin, &puzzle).counters.generated
        );
    }
}

#[test]
fn a_search_with_a_broken_heuristic_fails_and_says_why() {
    let puzzle = puzzle("1 2 3/0 5 6/4 7 8", NamedGoal::BlankLast);
    let cases = [
        (registry_with(|board, goal| 3 * out_of_place(board, goal)), "not consistent"),
        (registry_with(|_, _| 2), "is 2 at the goal"),
        (registry_with(|board, goal| u32::MAX * u32::from(board != goal)), "far too high"),
    ];
    for (registry, why) in cases {
        for spec in ["astar:mine", "idastar:mine", "bae:mine"] {
            let result = outcome(&*registry.solver(spec).unwrap(), &puzzle).result;
            assert!(
                matches!(&result, Err(Stop::Failed(message)) if message.contains(why)),
                "{spec}: {result:?}"
            );
        }
    }
}

#[test]
fn the_check_names_a_board_where_a_heuristic_fails() {
    let goal = NamedGoal::BlankLast.board("2x3".parse().unwrap());
    let fault = |heuristic: &(dyn Fn(&Board) -> u32 + Sync)| {
        check_heuristic(&heuristic, &goal).map_err(|fault| fault.to_string())
    };
    assert_eq!(fault(&|board| out_of_place(board, &goal)), Ok(()));
    assert_eq!(
        fault(&|board| 2 * out_of_place(board, &goal)).unwrap_err(),
        "not admissible: it is 2 at 1 2 0/4 5 3, which is 1 from the goal"
    );
    let patchy = fault(&|board| out_of_place(board, &goal) * (board.blank() as u32 % 2));
    assert!(patchy.unwrap_err().starts_with("not consistent: it is "));
    let large = NamedGoal::BlankLast.board("4x4".parse().unwrap());
    assert_eq!(
        check_heuristic(&|_: &Board| 0, &large),
        Err(HeuristicFault::TooLarge(large.shape()))
    );
}

#[test]
fn a_name_that_is_taken_or_no_spec_could_hold_is_refused() {
    let mut registry = Registry::default();
    let mut refusal =
        |name| registry.add_heuristic(name, "", |_, _| Ok(|_: &Board| 0)).unwrap_err().to_string();
    assert!(refusal("Manhattan").contains("taken") && refusal("a:b").contains("letters"));
    let taken = registry.add_solver_with_options("BFS", "", |_| Ok(batched()));
    assert!(taken.unwrap_err().to_string().contains("taken"));
}

fn batched() -> impl slidebench::Solver {
    slidebench_idastar::BatchedIdaStar::new(Default::default())
}

#[test]
fn a_users_name_wins_over_one_that_is_newer_than_the_first_release() {
    let (mut registry, puzzle) = (Registry::default(), puzzle("1 2/0 3", NamedGoal::BlankLast));
    for name in ["ucs", "ids"] {
        registry.add_solver_with_options(name, "mine", |_| Ok(batched())).unwrap();
        assert!(registry.add_solver_with_options(name, "", |_| Ok(batched())).is_err());
    }
    for name in ["zero", "hamming"] {
        registry.add_heuristic(name, "", |_, _| Ok(|_: &Board| 7)).unwrap();
    }
    let estimate = |spec| prepare(&*registry.solver(spec).unwrap(), &puzzle).start_heuristic();
    let specs = ["ucs", "ids", "dijkstra", "greedy:zero", "greedy:hamming"];
    assert_eq!(specs.map(estimate), [Some(1), Some(1), None, Some(7), Some(7)]);
    let listed: Vec<_> = registry.list_solvers().filter(|(name, _)| *name == "ucs").collect();
    assert_eq!(listed, [("ucs", "mine")]);
    assert_eq!(
        ["ucs", "astar:zero", "astar:pdb"].map(|name| registry.is_built_in(name)),
        [false, false, true]
    );
}

#[test]
fn a_table_named_after_its_goal_serves_both_ends() {
    let mut registry = Registry::default();
    let towards = |goal: &Board, tables: &slidebench::Tables| {
        let goal = tables.get_or_build(&format!("mine {goal}"), || Ok(goal.clone()))?;
        Ok(move |board: &Board| out_of_place(board, &goal))
    };
    registry.add_heuristic("mine", "", towards).unwrap();
    let puzzle = example();
    assert_eq!(solve(&*registry.solver("bae:mine").unwrap(), &puzzle).len(), 19);
}
