//! A Python function as a heuristic.

use crate::referee::Referee;
use pyo3::{prelude::*, types::PyBytes};
use slidebench::{BatchHeuristic, Board, Metric, NamedHeuristic, PrepareError, Quality};
use std::sync::Arc;

/// A `slidebench.Heuristic`.
#[derive(FromPyObject)]
pub struct Declared {
    name: String,
    #[pyo3(from_py_with = PyAnyMethods::is_truthy)]
    admissible: bool,
    #[pyo3(from_py_with = PyAnyMethods::is_truthy)]
    consistent: bool,
    #[pyo3(from_py_with = PyAnyMethods::is_truthy)]
    takes_goal: bool,
    metric: String,
    /// Takes tiles, rows, columns and the goal's tiles, and returns the bytes of an `f64` a board.
    #[pyo3(attribute("_estimate"))]
    estimate: Py<PyAny>,
}

/// That heuristic towards one goal.
struct Aimed {
    declared: Arc<Declared>,
    goal: Board,
    referee: Arc<Referee>,
}

impl Declared {
    /// The heuristic for a call whose puzzles have `goals`.
    pub fn named(
        self,
        goals: Arc<[Board]>,
        referee: Arc<Referee>,
    ) -> anyhow::Result<NamedHeuristic> {
        let own_metric: Metric = self.metric.parse().map_err(anyhow::Error::msg)?;
        let quality = match (self.consistent, self.admissible) {
            (true, _) => Quality::Consistent,
            (_, true) => Quality::Admissible,
            _ => Quality::Inadmissible,
        };
        let (name, declared) = (self.name.clone(), Arc::new(self));
        Ok(NamedHeuristic::batched(&name, "", quality, move |goal, metric, _| {
            if metric != own_metric {
                return Err(PrepareError::for_metric(&declared.name, metric));
            }
            declared.check_goal(goal, &goals)?;
            let (declared, referee) = (Arc::clone(&declared), Arc::clone(&referee));
            Ok(Aimed { declared, goal: goal.clone(), referee })
        }))
    }

    /// A function that is not told the goal can know only one for each shape.
    fn check_goal(&self, goal: &Board, goals: &[Board]) -> Result<(), PrepareError> {
        let is_other = |other: &Board| other.shape() == goal.shape() && other != goal;
        if self.takes_goal || !goals.iter().any(is_other) {
            return Ok(());
        }
        Err(PrepareError::Unsupported(format!(
            "a search from the goal, or a second goal, needs {} to estimate towards {goal}: give \
             it takes_goal=True",
            self.name
        )))
    }
}

impl BatchHeuristic for Aimed {
    fn estimate_all(&self, boards: &[Board], estimates: &mut [f64]) -> Result<(), String> {
        let asked = Python::attach(|py| {
            self.referee.give_turn(py, None, || self.ask(py, boards, estimates))
        });
        asked.map_err(|stop| stop.to_string())
    }
}

impl Aimed {
    fn ask(&self, py: Python<'_>, boards: &[Board], estimates: &mut [f64]) -> PyResult<()> {
        let shape = self.goal.shape();
        let tiles = PyBytes::new_with(py, boards.len() * shape.cells(), |tiles| {
            for (place, board) in tiles.chunks_exact_mut(shape.cells()).zip(boards) {
                place.copy_from_slice(board.tiles());
            }
            Ok(())
        })?;
        let arguments = (tiles, shape.rows(), shape.columns(), self.goal.tiles());
        let answer = self.declared.estimate.bind(py).call1(arguments)?;
        let (numbers, _) = answer.extract::<&[u8]>()?.as_chunks();
        for (estimate, &bytes) in estimates.iter_mut().zip(numbers) {
            *estimate = f64::from_ne_bytes(bytes);
        }
        Ok(())
    }
}
