//! A Python function as a solver.

use crate::referee::Referee;
use pyo3::prelude::*;
use slidebench::{Budget, Counters, Guarantee, Metric, Path, PrepareError, Puzzle};
use slidebench::{Search, Solver, Stop, Tables};
use slidebench_instances::Notation;
use std::{sync::Arc, time::Instant};

/// A `slidebench.Solver`.
#[derive(FromPyObject)]
pub struct Declared {
    name: String,
    guarantee: String,
    metric: String,
    /// Takes the start's tiles, rows, columns and the goal's tiles, and returns an `Attempt`.
    #[pyo3(attribute("_prepare"))]
    prepare: Py<PyAny>,
}

/// That solver in one call.
pub struct Entered {
    declared: Declared,
    guarantee: Guarantee,
    metric: Metric,
    referee: Arc<Referee>,
}

impl Declared {
    pub fn entered(self, referee: Arc<Referee>) -> anyhow::Result<Entered> {
        let guarantee = self.guarantee.parse().map_err(anyhow::Error::msg)?;
        let metric = self.metric.parse().map_err(anyhow::Error::msg)?;
        Ok(Entered { declared: self, guarantee, metric, referee })
    }
}

impl Solver for Entered {
    fn name(&self) -> String {
        self.declared.name.clone()
    }

    fn guarantee(&self) -> Guarantee {
        self.guarantee
    }

    fn supports_metric(&self, metric: Metric) -> bool {
        metric == self.metric
    }

    fn prepare(&self, puzzle: &Puzzle, _: &Tables) -> Result<Search, PrepareError> {
        let (start, shape, goal) = (puzzle.start(), puzzle.shape(), puzzle.goal());
        let arguments = (start.tiles(), shape.rows(), shape.columns(), goal.tiles());
        let attempt = Python::attach(|py| self.declared.prepare.call1(py, arguments));
        let attempt = attempt.map_err(|error| PrepareError::Unsupported(error.to_string()))?;
        let referee = Arc::clone(&self.referee);
        Ok(Search::new(move |budget, counters| {
            Python::attach(|py| search(attempt.bind(py), &referee, budget, counters))
        }))
    }
}

fn search(
    attempt: &Bound<'_, PyAny>,
    referee: &Referee,
    budget: &Budget,
    counters: &mut Counters,
) -> Result<Path, Stop> {
    let py = attempt.py();
    let deadline = budget.time_left().and_then(|left| Instant::now().checked_add(left));
    let moves = referee.give_turn(py, deadline, || attempt.call_method0("run")?.extract());
    // What it counted before it was stopped is a result too.
    let counts = referee.give_turn(py, None, || attempt.call_method0("counts")?.extract());
    let counted = counts.map(|counts| record(counts, budget, counters));
    let moves: Option<String> = moves?;
    counted?;
    let path = Notation::Blank.read(&moves.ok_or(Stop::GaveUp)?);
    path.map_err(|cause| Stop::Failed(format!("the solver returned no path: {cause}")))
}

fn record(counts: Vec<(String, u64)>, budget: &Budget, counters: &mut Counters) {
    for (name, count) in counts {
        match name.as_str() {
            "expanded" => counters.expanded = count,
            "generated" => counters.generated = count,
            "peak_states" => counters.peak_states = count,
            "reexpanded" => counters.reexpanded = Some(count),
            own => budget.report_counter(own, count),
        }
    }
}
