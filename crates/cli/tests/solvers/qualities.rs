//! Heuristics that are inconsistent or inadmissible, that take batches, or that fail.

use crate::boards::ALL;
use crate::support::{outcome, puzzle, solve};
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;
use slidebench::{BatchHeuristic, Board, Guarantee, Metric, NamedGoal, NamedHeuristic, Puzzle};
use slidebench::{Quality, Registry, Stop};
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

static HARD: LazyLock<Puzzle> = LazyLock::new(|| puzzle("8 6 7/2 5 4/3 0 1", NamedGoal::BlankLast));

fn manhattan(board: &Board, homes: &[usize], metric: Metric) -> f64 {
    let cost = |(cell, &tile): (usize, &u8)| {
        board.shape().distance(cell, homes[usize::from(tile)]) as f64 * metric.cost(tile)
    };
    board.tiles().iter().enumerate().map(cost).sum()
}

/// Manhattan distance times a factor that is drawn for each board from `factors`.
fn registry_with(quality: Quality, factors: &'static [f64]) -> Registry {
    let mut registry = Registry::default();
    let heuristic = NamedHeuristic::new("mine", "", quality, move |goal, _| {
        let homes = goal.cells_by_tile();
        Ok(move |board: &Board| {
            let factor = factors[(FxBuildHasher.hash_one(board) % 1009) as usize % factors.len()];
            (manhattan(board, &homes, Metric::Unit) * factor) as u32
        })
    });
    registry.add_named_heuristic(heuristic).unwrap();
    registry
}

/// Every solver that takes a user's heuristic, with that heuristic.
fn informed_specs(registry: &Registry) -> Vec<String> {
    let names =
        registry.list_solvers().map(|(name, _)| name).filter(|&name| name != "idastar-batch");
    let specs =
        names.chain(["astar:batch=7", "astar:weight=1.3"]).map(|name| format!("{name}:mine"));
    specs.filter(|spec| registry.solver(spec).is_ok()).collect()
}

#[test]
fn guarantees_hold_with_a_randomly_weakened_heuristic() {
    let registry = registry_with(Quality::Admissible, &[1.0, 1.0, 0.8, 0.0]);
    for spec in informed_specs(&registry) {
        let solver = registry.solver(&spec).unwrap();
        let is_main = ["astar:mine", "idastar:mine"].contains(&&*spec);
        assert!(!is_main || solver.guarantee() == Guarantee::Shortest);
        ALL.par_iter().step_by(if is_main { 1500 } else { 12_000 }).for_each(
            |(puzzle, distance)| {
                let length = solve(&*solver, puzzle).len();
                assert!(solver.guarantee().allows(length, *distance), "{spec} on {puzzle:?}");
            },
        );
    }
}

#[test]
fn that_heuristic_does_need_reopening() {
    let registry = registry_with(Quality::Admissible, &[1.0, 1.0, 0.8, 0.0]);
    let [reopening, closed] =
        ["astar:mine", "astar:mine:reopen=false"].map(|spec| registry.solver(spec).unwrap());
    assert!(outcome(&*reopening, &HARD).counters.reexpanded > Some(0));
    assert_eq!(outcome(&*closed, &HARD).counters.reexpanded, Some(0));
    assert!(
        ALL.iter()
            .step_by(1500)
            .any(|(puzzle, distance)| solve(&*closed, puzzle).len() > *distance)
    );
    assert_eq!(closed.guarantee(), Guarantee::None);
    assert_eq!(registry.solver("bae:mine").unwrap().guarantee(), Guarantee::None);
}

#[test]
fn an_inadmissible_heuristic_gives_paths_and_no_guarantee() {
    let registry = registry_with(Quality::Inadmissible, &[1.5, 2.0, 3.0]);
    for spec in informed_specs(&registry) {
        let solver = registry.solver(&spec).unwrap();
        assert_eq!(solver.guarantee(), Guarantee::None, "{spec}");
        assert!(solve(&*solver, &HARD).len() >= 31);
        assert_eq!(outcome(&*solver, &HARD).counters.necessary, None, "{spec}");
    }
}

#[test]
fn only_a_search_with_a_guarantee_holds_a_heuristic_to_its_word() {
    let registry = registry_with(Quality::Consistent, &[5.0]);
    for spec in informed_specs(&registry) {
        let solver = registry.solver(&spec).unwrap();
        let outcome = outcome(&*solver, &HARD);
        if solver.guarantee() == Guarantee::None {
            assert_eq!(HARD.replay(&outcome.result.unwrap()), Ok(()), "{spec}");
        } else {
            assert!(outcome.result.unwrap_err().to_string().contains("not consistent"), "{spec}");
            assert!(outcome.counters.expanded <= 2, "{spec} must stop at once");
        }
    }
    let boasting = registry_with(Quality::Admissible, &[5.0]).solver("astar:mine").unwrap();
    let message = outcome(&*boasting, &HARD).result.unwrap_err().to_string();
    assert!(
        message.starts_with("the heuristic is not admissible: it is 105 at 8 6 7/"),
        "{message}"
    );
}

/// Manhattan distance in batches, which fails once it has had `calls_left` calls.
struct Model {
    homes: Vec<usize>,
    metric: Metric,
    calls_left: Arc<AtomicUsize>,
}

impl BatchHeuristic for Model {
    fn estimate_all(&self, boards: &[Board], estimates: &mut [f64]) -> Result<(), String> {
        if self.calls_left.fetch_sub(1, Relaxed) == 0 {
            return Err("out of patience".into());
        }
        for (board, estimate) in boards.iter().zip(estimates) {
            *estimate = manhattan(board, &self.homes, self.metric);
        }
        Ok(())
    }
}

fn registry_with_model(calls: usize) -> (Registry, Arc<AtomicUsize>) {
    let (mut registry, calls_left) = (Registry::default(), Arc::new(AtomicUsize::new(calls)));
    let shared = calls_left.clone();
    let model =
        NamedHeuristic::batched("model", "", Quality::Consistent, move |goal, metric, _| {
            Ok(Model { homes: goal.cells_by_tile(), metric, calls_left: shared.clone() })
        });
    registry.add_named_heuristic(model).unwrap();
    (registry, calls_left)
}

#[test]
fn a_model_is_called_once_a_batch_in_every_metric() {
    for &metric in Metric::ALL {
        for spec in ["astar:batch=200", "beam:width=200"] {
            let (registry, calls_left) = registry_with_model(usize::MAX);
            let puzzle = HARD.clone().with_metric(metric);
            let [mine, twin] = [format!("{spec}:model"), spec.into()]
                .map(|spec| outcome(&*registry.solver(&spec).unwrap(), &puzzle));
            assert_eq!(
                (mine.result.unwrap(), mine.counters.generated),
                (twin.result.unwrap(), twin.counters.generated)
            );
            let calls = (usize::MAX - calls_left.load(Relaxed)) as u64;
            assert!(calls * 50 < mine.counters.expanded, "{spec}: {calls} calls");
        }
    }
}

#[test]
fn a_model_that_fails_ends_the_search_with_its_message() {
    for spec in
        ["astar:model", "astar:model:batch=10", "greedy:model", "idastar:model", "bae:model"]
    {
        let outcome = outcome(&*registry_with_model(8).0.solver(spec).unwrap(), &HARD);
        assert_eq!(
            outcome.result,
            Err(Stop::Failed("the heuristic failed: out of patience".into()))
        );
        assert!(outcome.counters.expanded < 100, "{spec}");
    }
}
