//! Whether every algorithm is built with the same care: the processor time that each takes for a
//! board, beside that of `astar` or `idastar`. A word on the command line picks the races whose
//! spec or metric holds it.
//!
//! The machine's speed drifts, so all solvers take turns on each board, and each keeps its best time.

#[allow(dead_code, reason = "only its registry is used")]
#[path = "../../crates/cli/examples/own_astar.rs"]
mod own_astar;
#[allow(dead_code, reason = "only its registry is used")]
#[path = "../../crates/cli/examples/own_idastar.rs"]
mod own_idastar;

use cpu_time::ThreadTime;
use slidebench::Metric::{self, Heavy, Inverse, Unit};
use slidebench::{Budget, Cancellation, Counters, Limits, Registry, Solver, Stop, Tables};
use slidebench_benches::{Case, easiest_of_korf};

#[global_allocator]
static ALLOCATOR: slidebench::CountingAllocator = slidebench::CountingAllocator;

/// A spec, its metric, and the most times as slow as the yardstick that it should be.
type Race = (&'static str, Metric, Option<f64>);

const BY_EXPANSION: &[Race] = &[
    ("astar:plain=true", Unit, None),
    ("my-astar", Unit, Some(2.0)),
    ("astar:weight=1.5", Unit, Some(3.0)),
    ("arastar", Unit, Some(3.0)),
    ("bae", Unit, Some(3.0)),
    ("mm", Unit, Some(3.0)),
    ("nbs", Unit, Some(3.0)),
    ("ees:weight=1.5", Unit, Some(5.0)),
    ("astar", Heavy, Some(5.0)),
    ("astar", Inverse, Some(5.0)),
    ("arastar", Heavy, Some(5.0)),
    ("arastar", Inverse, Some(5.0)),
    ("bae", Heavy, Some(5.0)),
    ("bae", Inverse, Some(5.0)),
    ("mm", Heavy, Some(5.0)),
    ("mm", Inverse, Some(5.0)),
    ("nbs", Heavy, Some(5.0)),
    ("nbs", Inverse, Some(5.0)),
    ("ees:weight=1.5", Heavy, Some(5.0)),
    ("ees:weight=1.5", Inverse, Some(5.0)),
];
const BY_GENERATED: &[Race] = &[
    ("idastar:plain=true", Unit, None),
    ("my-idastar", Unit, Some(3.0)),
    ("idastar:weight=1.5", Unit, Some(4.0)),
    ("iddfs", Unit, Some(4.0)),
    ("rbfs", Unit, Some(4.0)),
    ("rbfs:plain=true", Unit, None),
    ("idastar", Inverse, None),
];

/// Under a metric, and for `iddfs`, most boards would take far too long, so they stop here.
const NODE_LIMIT: u64 = 500_000;

struct Course {
    registry: Registry,
    tables: Tables,
    cases: Vec<Case>,
    rounds: usize,
    filter: String,
}

impl Course {
    fn race(
        &self,
        yardstick: &'static str,
        races: &[Race],
        unit: &str,
        count: fn(Counters) -> u64,
    ) {
        let is_wanted =
            |(spec, metric, _): &&Race| format!("{spec} {metric}").contains(&self.filter);
        let races: Vec<_> = [(yardstick, Unit, None)]
            .into_iter()
            .chain(races.iter().filter(is_wanted).copied())
            .collect();
        if races.len() == 1 {
            return;
        }
        let times = self.nanoseconds_each(&races, count);
        for ((spec, metric, most), time) in races.iter().zip(&times) {
            let ratio = time / times[0];
            let verdict = most.map_or(String::new(), |most| {
                format!(", {} {most}", if ratio <= most { "within" } else { "OVER" })
            });
            println!(
                "{spec:20} {metric:8} {time:7.1} ns {unit}: {ratio:5.2} times {yardstick}{verdict}"
            );
        }
    }

    /// For each race, the sum of its best times, divided by the boards that `count` gives.
    fn nanoseconds_each(&self, races: &[Race], count: fn(Counters) -> u64) -> Vec<f64> {
        let solvers: Vec<_> =
            races.iter().map(|race| self.registry.solver(race.0).unwrap()).collect();
        let mut totals = vec![(0.0, 0); races.len()];
        for case in &self.cases {
            let mut best = vec![(f64::INFINITY, 0); races.len()];
            for turn in (0..races.len()).cycle().take(self.rounds * races.len()) {
                let (seconds, counters) = self.time(&*solvers[turn], races[turn].1, case);
                best[turn] = (seconds.min(best[turn].0), count(counters));
            }
            for (total, best) in totals.iter_mut().zip(best) {
                *total = (total.0 + best.0, total.1 + best.1);
            }
        }
        totals.into_iter().map(|(seconds, boards)| 1e9 * seconds / boards as f64).collect()
    }

    fn time(
        &self,
        solver: &dyn Solver,
        metric: Metric,
        (puzzle, length): &Case,
    ) -> (f64, Counters) {
        let mut search = solver.prepare(&puzzle.clone().with_metric(metric), &self.tables).unwrap();
        let mut limits = Limits::default();
        limits.nodes = (metric != Unit || solver.name() == "iddfs").then_some(NODE_LIMIT);
        let began = ThreadTime::now();
        let outcome = search.run(&Budget::start(limits, &Cancellation::default()));
        let seconds = began.elapsed().as_secs_f64();
        match outcome.result {
            Ok(path) => {
                assert_eq!(puzzle.replay(&path), Ok(()));
                assert!(metric != Unit || solver.guarantee().allows(path.len(), *length));
            }
            Err(stop) => assert_eq!(stop, Stop::NodeLimit),
        }
        (seconds, outcome.counters)
    }
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let is_test = words.iter().any(|word| word == "--test");
    let mut registry = Registry::default();
    own_astar::add_to(&mut registry).unwrap();
    own_idastar::add_to(&mut registry).unwrap();
    let course = Course {
        registry,
        tables: Tables::default(),
        cases: easiest_of_korf(if is_test { 1 } else { 17 }),
        rounds: if is_test { 1 } else { 3 },
        filter: words.into_iter().find(|word| !word.starts_with('-')).unwrap_or_default(),
    };
    course.race("astar", BY_EXPANSION, "an expansion", |counters| counters.expanded);
    course.race("idastar", BY_GENERATED, "a generated board", |counters| counters.generated);
}
