//! A trace is the search itself.

use crate::boards::example;
use crate::support::{TABLES, every_spec, outcome, rows, solver, watch};
use slidebench::toolkit::{Algorithm, Estimator, OpenList, Problem, StateTable};
use slidebench::{Board, Budget, Cancellation, Counters, Guarantee, Metric, Move, Path};
use slidebench::{PrepareError, Puzzle, Quality, Registry, Search, Solver, Stop, Tables};
use slidebench_trace::{MOST_STEPS, Side, Trace, TraceError, write_csv};
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

/// The puzzle of undoing `moves` from `goal`.
fn scrambled(goal: &str, moves: &str) -> Puzzle {
    let goal: Board = goal.parse().unwrap();
    Puzzle::new(goal.after(&moves.parse::<Path>().unwrap()).unwrap(), goal).unwrap()
}

fn record(solver: &dyn Solver, puzzle: &Puzzle, steps: u32) -> Result<Trace, TraceError> {
    Trace::record(solver, puzzle, steps, (&TABLES, &Cancellation::default()))
}

fn trace(spec: &str, puzzle: &Puzzle) -> Trace {
    record(&*solver(spec), puzzle, MOST_STEPS).unwrap()
}

fn table(trace: &Trace) -> Vec<HashMap<String, String>> {
    let mut csv = Vec::new();
    write_csv(std::slice::from_ref(trace), &mut csv).unwrap();
    rows(str::from_utf8(&csv).unwrap())
}

fn watchable_specs() -> Vec<String> {
    let more = ["beam:learned:width=9", "beam:width=9", "dfs:depth=14"].map(String::from);
    every_spec().into_iter().chain(more).filter(|spec| solver(spec).can_be_watched()).collect()
}

#[test]
fn every_trace_has_the_rows_the_counters_and_the_path_of_its_search() {
    let plain = scrambled("1 2 3/4 5 0", "ulldrurdlu");
    let other_goal = scrambled("5 1/0 2/3 4", "urddlurul");
    let puzzles =
        [plain.clone(), other_goal.with_metric(Metric::Heavy), plain.with_metric(Metric::Inverse)];
    for (spec, puzzle) in watchable_specs().iter().flat_map(|it| [it; 3].into_iter().zip(&puzzles))
    {
        if solver(spec).supports_metric(puzzle.metric()) {
            let (trace, unwatched) = (trace(spec, puzzle), outcome(&*solver(spec), puzzle));
            let Counters { expanded, generated, .. } = unwatched.counters;
            assert_eq!(
                (&trace.result, trace.steps.len() as u64, trace.steps.last().unwrap().generated),
                (&unwatched.result, expanded, generated),
                "{spec} on {puzzle:?}"
            );
            assert_rows_are_the_expansions(spec, &trace);
            assert_rows_follow_from_their_parents(spec, &trace);
        }
    }
}

fn assert_rows_are_the_expansions(spec: &str, trace: &Trace) {
    let (_, seen) = watch(&*solver(spec), &trace.puzzle);
    for (row, expansion) in table(trace).iter().zip(seen) {
        let is =
            |column: &str, cost: f64| (row[column].parse::<f64>().unwrap() - cost).abs() < 2e-6;
        assert_eq!(row["board"], expansion.board.to_string(), "{spec}");
        // This one keeps no g.
        let has_costs = is("g", expansion.g) && is("f", expansion.g + expansion.h);
        assert!(
            is("h", expansion.h) && (has_costs || spec.starts_with("numeric")),
            "{spec} {row:?}"
        );
    }
}

fn assert_rows_follow_from_their_parents(spec: &str, trace: &Trace) {
    let (rows, puzzle) = (table(trace), &trace.puzzle);
    let board = |row: &HashMap<_, String>| row["board"].parse::<Board>().unwrap();
    let g = |row: &HashMap<_, String>| row["g"].parse::<f64>().unwrap();
    for (index, row) in rows.iter().enumerate() {
        assert_eq!(row["step"], (index + 1).to_string());
        let Ok(parent) = row["parent"].parse::<usize>() else {
            let side = trace.tree[trace.steps[index].node].side;
            let root = if side == Side::Start { puzzle.start() } else { puzzle.goal() };
            assert_eq!((&board(row), g(row)), (root, 0.0), "{spec}");
            continue;
        };
        let parent = &rows[..index][parent - 1];
        let (before, after) = (board(parent), board(row));
        assert!(Move::ALL.iter().any(|&step| before.moved(step) == Some(after.clone())), "{spec}");
        let cost = puzzle.metric().cost(after.tiles()[before.blank()]);
        assert!((g(parent) + cost - g(row)).abs() < 2e-6, "{spec}");
    }
}

#[test]
fn a_trace_is_cut_at_its_cap_and_no_sooner() {
    for spec in watchable_specs() {
        let puzzle = scrambled("1 2 3/4 5 0", "ulldrurdlu");
        let whole = trace(&spec, &puzzle);
        let steps = whole.steps.len();
        assert!(!record(&*solver(&spec), &puzzle, steps as u32).unwrap().is_cut, "{spec}");
        let cut = record(&*solver(&spec), &puzzle, steps as u32 - 1).unwrap();
        assert!(cut.is_cut, "{spec}");
        assert_eq!(table(&cut), table(&whole)[..steps - 1], "{spec}");
    }
}

#[test]
fn open_is_what_each_kind_of_search_still_has_waiting() {
    let (bfs, example) = (trace("bfs", &example()), example());
    // It holds each board that it has reached, which is all but the goal.
    let held = outcome(&*solver("bfs:plain=true"), &example).counters.peak_states;
    assert_eq!((bfs.steps.len() + bfs.steps.last().unwrap().open) as u64, held + 1);

    let open =
        |spec, puzzle| trace(spec, puzzle).steps.iter().map(|it| it.open).collect::<Vec<_>>();
    let near = scrambled("1 2 3/4 5 6/7 8 0", "ul");
    // The first move is r. IDDFS tries u, d and l before it, IDA* passes over u and l, and RBFS
    // keeps them all.
    assert_eq!(open("iddfs", &near), [4, 4, 5, 4, 3, 2]);
    assert_eq!(open("idastar", &near), [4, 3]);
    assert_eq!(open("rbfs", &near), [4, 5]);
    assert_eq!(open("bibfs", &near), [5, 5]);
    assert_eq!(open("dfs:depth=9", &example).last(), Some(&0));

    for spec in ["beam:width=7", "beam:learned:width=7"] {
        let beam = trace(spec, &example);
        let depth = |index: usize| beam.tree[beam.steps[index].node].g;
        for last in (0..beam.steps.len() - 1).filter(|&index| depth(index) < depth(index + 1)) {
            let next_layer = (last..beam.steps.len()).filter(|&it| depth(it) == depth(last + 1));
            assert_eq!(beam.steps[last].open, next_layer.count(), "{spec}");
        }
    }
}

#[test]
fn an_iterative_search_has_the_bounds_that_it_reported() {
    let heavy = example().with_metric(Metric::Heavy);
    for (spec, puzzle) in
        [("idastar", example()), ("idastar:weight=1.5", example()), ("idastar", heavy)]
    {
        let iterations = trace(spec, &puzzle).iterations;
        let names = iterations.iter().map(|it| format!("bound-{}", it.bound.unwrap()));
        let reported = outcome(&*solver(spec), &puzzle).extra;
        assert!(iterations.len() > 2 && names.eq(reported.iter().map(|(name, _)| name)), "{spec}");
    }
    let iddfs = trace("iddfs", &scrambled("1 2 3/4 5 6/7 8 0", "ul")).iterations;
    let found: Vec<_> = iddfs.iter().map(|it| (it.first_step, it.bound.unwrap())).collect();
    assert_eq!(found, [(1, 1.0), (2, 2.0)]);
}

/// A* that notes how many boards are in the textbook's OPEN after each expansion.
#[derive(Clone, Default)]
struct Counting(Arc<Mutex<Vec<usize>>>);

impl Algorithm for Counting {
    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::Shortest
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let (mut open, mut closed) = (OpenList::new(problem), StateTable::new(problem)?);
        let mut reached = HashSet::from([problem.board(&problem.start())]);
        open.push(problem.start(), 0)?;
        while let Some(node) = open.pop()? {
            if problem.is_goal(&node) {
                return Ok(closed.path_to(&node));
            } else if closed.add(&node)? {
                for child in problem.expand(&node)? {
                    reached.insert(problem.board(&child));
                    open.push(child, child.f())?;
                }
                self.0.lock().unwrap().push(reached.len() - closed.len());
            }
        }
        Err(Stop::GaveUp)
    }
}

#[test]
fn a_users_algorithm_is_traced_unasked() {
    let (mut registry, counting) = (Registry::default(), Counting::default());
    let counts = Arc::clone(&counting.0);
    registry.add_algorithm("mine", "", move |_| Ok(counting.clone())).unwrap();
    let trace = record(&*registry.solver("mine:misplaced").unwrap(), &example(), 9999).unwrap();
    assert_eq!(trace.result.unwrap().len(), 19);
    assert!(trace.steps.iter().map(|step| &step.open).eq(counts.lock().unwrap().iter()));
}

/// A solver that does without the toolkit.
struct Bare(fn(&Budget, &mut Counters) -> Result<Path, Stop>);

impl Solver for Bare {
    fn name(&self) -> String {
        "bare".into()
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::None
    }

    fn prepare(&self, _: &Puzzle, _: &Tables) -> Result<Search, PrepareError> {
        Ok(Search::new(self.0))
    }
}

#[test]
fn a_search_that_works_out_of_sight_is_refused() {
    let silent = Bare(|_, _| Ok("ullddrurdllurdruldr".parse().unwrap()));
    let endless = Bare(|budget, counters| {
        loop {
            counters.generated += 1000;
            budget.check(counters)?;
        }
    });
    for solver in [
        &silent as &dyn Solver,
        &endless,
        &*solver("quick"),
        &*solver("idastar-batch"),
        &*solver("pincer"),
    ] {
        let refusal = record(solver, &example(), 100).unwrap_err();
        assert_eq!(refusal, TraceError::Unwatchable(solver.name()));
    }
}

#[test]
fn a_wrong_path_or_a_panic_is_a_failure() {
    let faulty = [
        Bare(|_, _| Ok("u".parse().unwrap())),
        Bare(|_, _| Err(Stop::Unsolvable)),
        Bare(|_, _| panic!("on purpose")),
    ];
    for solver in faulty {
        assert!(matches!(record(&solver, &example(), 100).unwrap().result, Err(Stop::Failed(_))));
    }
}
