//! What a user's solver gets from the library.

use crate::boards::example;
use crate::support::{TABLES, every_spec, limited, outcome, prepare, puzzle, solver, watch};
use slidebench::toolkit::{Algorithm, Estimator, Problem};
use slidebench::{Budget, Guarantee, Limits, Metric, Move, NamedGoal, NamedHeuristic};
use slidebench::{Path, PrepareError, Puzzle, Quality, Registry, Search, Solver, Stop, Tables};

/// Always takes a move that lowers h, and gives up where there is none.
#[derive(Clone)]
struct HillClimbing {
    most_moves: usize,
}

impl Algorithm for HillClimbing {
    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::None
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let (mut node, mut path) = (problem.start(), Vec::new());
        while !problem.is_goal(&node) && path.len() < self.most_moves {
            let next = problem.expand(&node)?.find(|child| child.h() < node.h());
            node = next.ok_or(Stop::GaveUp)?;
            path.extend(node.last_move());
            problem.budget().report_counter("moves made", path.len() as u64);
        }
        if problem.is_goal(&node) { Ok(path.into()) } else { Err(Stop::GaveUp) }
    }
}

#[test]
fn an_algorithm_takes_options_and_any_heuristic_and_may_give_up() {
    let mut registry = Registry::default();
    let build = |options: &mut slidebench::Options| {
        Ok(HillClimbing { most_moves: options.number("moves", 99, 1..=99)? })
    };
    registry.add_algorithm("hill", "", build).unwrap();
    let run = |spec| outcome(&*registry.solver(spec).unwrap(), &example());

    let exact = run("hill:pdb");
    assert_eq!(
        (exact.result.unwrap().len(), exact.extra.to_string()),
        (19, "moves_made=19".into())
    );
    assert_eq!(run("hill:manhattan").result, Err(Stop::GaveUp));
    assert_eq!(run("hill:pdb:moves=18").result, Err(Stop::GaveUp));
    assert_eq!(registry.solver("HILL:Moves=05:pdb").unwrap().name(), "hill:pdb:moves=5");
    assert!(registry.solver("hill:moves=0").err().unwrap().to_string().contains("from 1 to 99"));
}

/// A solver with a table of its own, beside that of its heuristic.
struct WithTable(NamedHeuristic);

impl Solver for WithTable {
    fn name(&self) -> String {
        "with-table".into()
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::None
    }

    fn prepare(&self, puzzle: &Puzzle, tables: &Tables) -> Result<Search, PrepareError> {
        let search = self.0.prepare(&HillClimbing { most_moves: 99 }, puzzle, tables)?;
        let bytes = search.table_bytes() + 1000;
        Ok(search.with_table_bytes(bytes))
    }
}

#[test]
fn a_solver_takes_options_and_reports_its_tables_but_no_metric_unless_it_says_so() {
    let mut registry = Registry::default();
    registry
        .add_solver_with_options("own", "", |options| Ok(WithTable(options.heuristic()?)))
        .unwrap();
    let own = registry.solver("own:pdb").unwrap();
    let bytes = |solver: &dyn Solver| prepare(solver, &example()).table_bytes();
    assert_eq!((own.name(), bytes(&*own)), ("own:pdb".into(), bytes(&*solver("astar:pdb")) + 1000));
    assert!(!own.supports_metric(Metric::Heavy));
    assert!(own.prepare(&example().with_metric(Metric::Heavy), &TABLES).is_err());
}

fn run_within_nodes(search: &mut Search, nodes: u64) -> slidebench::Outcome {
    search.run(&limited(|limits| limits.nodes = Some(nodes)))
}

#[test]
fn an_offered_path_is_the_answer_at_a_limit_but_not_after_it() {
    let (early, late): (Path, Path) = ("ud".parse().unwrap(), "lr".parse().unwrap());
    let offers = [(5, early.clone()), (50, late)];
    let mut search = Search::new(move |budget, counters| {
        for (generated, path) in offers.clone() {
            counters.generated = generated;
            budget.offer(path, counters)?;
        }
        Err(Stop::Interrupted)
    });
    let cut = run_within_nodes(&mut search, 10);
    assert_eq!(
        (cut.result, cut.cut_short, cut.incumbents.len()),
        (Ok(early), Some(Stop::NodeLimit), 1)
    );
    assert_eq!(run_within_nodes(&mut search, 4).result, Err(Stop::NodeLimit));
    let interrupted = run_within_nodes(&mut search, 99);
    assert_eq!((interrupted.result, interrupted.incumbents.len()), (Err(Stop::Interrupted), 2));
}

#[test]
fn the_paths_that_an_inner_search_offers_are_not_the_outer_ones() {
    let mut inner = prepare(&*solver("arastar"), &example());
    let mut outer = Search::new(move |budget, _| {
        assert!(!inner.run(budget).incumbents.is_empty());
        Err(Stop::GaveUp)
    });
    assert_eq!(outer.run(&Budget::unlimited()).result, Err(Stop::GaveUp));
}

#[test]
fn an_observer_sees_every_expansion_and_changes_nothing() {
    let puzzle = puzzle("4 1 3/7 2 6/0 5 8", NamedGoal::BlankLast);
    // These do not expand one board after another.
    let is_plain = |spec: &String| {
        !["idastar-batch", "pincer", "quick"].iter().any(|name| spec.starts_with(name))
    };
    for spec in &every_spec()
        .into_iter()
        .filter(is_plain)
        .chain(["beam:learned".into()])
        .collect::<Vec<_>>()
    {
        let (watched, seen) = watch(&*solver(spec), &puzzle);
        let alone = outcome(&*solver(spec), &puzzle);
        assert_eq!(
            (watched.result, seen.len() as u64),
            (alone.result, alone.counters.expanded),
            "{spec}"
        );
        if spec == "astar" {
            assert_eq!((&seen[0].board, seen[0].g, seen[0].h), (puzzle.start(), 0.0, 6.0));
            assert_eq!((seen[1].last_move, seen[1].g, seen[1].h), (Some(Move::Up), 1.0, 5.0));
        }
        let is_bidirectional =
            ["bibfs", "bae", "mm", "nbs"].iter().any(|name| spec.starts_with(name));
        assert_eq!(seen.iter().any(|expansion| expansion.is_backward), is_bidirectional, "{spec}");
    }
}

#[test]
fn one_call_solves_a_puzzle_in_any_metric() {
    assert_eq!(slidebench::solve(&example()).unwrap().len(), 19);
    let heavy = example().with_metric(Metric::Heavy);
    let cost = |path: Path| heavy.cost(&path);
    assert_eq!(
        cost(slidebench::solve(&heavy).unwrap()),
        cost(outcome(&*solver("ucs"), &heavy).result.unwrap())
    );
    assert_eq!(slidebench::solve(&puzzle("2 1/3 0", NamedGoal::BlankLast)), Err(Stop::Unsolvable));

    let mut limits = Limits::default();
    limits.memory = Some(20_000);
    let frugal = slidebench::solve_within(&heavy, limits).unwrap();
    assert_eq!(cost(frugal), cost(slidebench::solve(&heavy).unwrap()));
    limits.nodes = Some(10);
    assert_eq!(slidebench::solve_within(&example(), limits), Err(Stop::NodeLimit));
}
