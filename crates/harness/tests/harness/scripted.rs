//! Solvers that do as a test tells them.

use slidebench_core::{
    Budget, Cancellation, Guarantee, Limits, Metric, Path, PrepareError, Puzzle, Search, Solver,
    Stop, Tables,
};
use slidebench_harness::{Bench, Entrant, Journal, Plan};
use slidebench_instances::{Corpus, ReadOptions};
use slidebench_results::Record;
use std::sync::Arc;

/// The move `r` solves it.
pub const ONE_MOVE: &str = "1 2/0 3\n";

type Script = dyn Fn(&Budget) -> Result<Path, Stop> + Send + Sync;

pub struct Scripted {
    pub name: &'static str,
    pub guarantee: Guarantee,
    pub threads: usize,
    pub script: Arc<Script>,
}

impl Scripted {
    pub fn new(
        name: &'static str,
        script: impl Fn(&Budget) -> Result<Path, Stop> + Send + Sync + 'static,
    ) -> Self {
        Self { name, guarantee: Guarantee::Shortest, threads: 1, script: Arc::new(script) }
    }

    pub fn answering(moves: &'static str) -> Self {
        Self::new(moves, move |_| path(moves))
    }
}

impl Solver for Scripted {
    fn name(&self) -> String {
        self.name.into()
    }

    fn guarantee(&self) -> Guarantee {
        self.guarantee
    }

    fn threads(&self) -> usize {
        self.threads
    }

    fn supports_metric(&self, metric: Metric) -> bool {
        metric == Metric::Unit || self.name != "plain"
    }

    fn prepare(&self, _: &Puzzle, _: &Tables) -> Result<Search, PrepareError> {
        assert!(self.name != "unprepared", "no tables");
        if self.name == "choosy" {
            return Err(PrepareError::Unsupported("too small".into()));
        }
        let script = Arc::clone(&self.script);
        Ok(Search::new(move |budget, _| script(budget)))
    }
}

pub fn path(moves: &str) -> Result<Path, Stop> {
    Ok(moves.parse().unwrap())
}

pub fn plan(boards: &str, solvers: Vec<Scripted>, repeats: u32) -> Plan {
    plan_under(Metric::Unit, boards, solvers, repeats)
}

pub fn plan_under(metric: Metric, boards: &str, solvers: Vec<Scripted>, repeats: u32) -> Plan {
    let options = ReadOptions::default().with_metric(metric);
    let corpus = Corpus::from_text("test", boards, &options).unwrap();
    let solvers = solvers.into_iter().map(|solver| Entrant::Solver(Arc::new(solver))).collect();
    Plan::new(vec![corpus], solvers, repeats).unwrap()
}

pub fn bench(limits: Limits) -> Bench {
    Bench::new(limits, Tables::default(), Cancellation::default())
}

/// The finished rows of `plan`, run four at a time.
pub fn race(plan: &Plan, limits: Limits) -> Vec<Record> {
    let (journal, mut rows) = (Journal::temporary(&plan.metadata(limits)).unwrap(), Vec::new());
    bench(limits).race(plan, &journal, 4, |_| {}).unwrap();
    journal.finish_to(&mut std::io::sink(), |record| rows.push(record.clone())).unwrap();
    rows
}
