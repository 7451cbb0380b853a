//! The tuples in which the Python files hand over users' arguments.

use crate::referee::Referee;
use crate::{heuristic, solver};
use anyhow::Result;
use pyo3::prelude::*;
use slidebench::embedding::{Allowance, Reading, Source};
use slidebench::{Board, Instance, Registry};
use std::{collections::BTreeSet, path::PathBuf, sync::Arc};

/// Some text, and whether it is the items of a list or an array.
#[derive(FromPyObject)]
pub struct Boards(PathBuf, bool);

impl Boards {
    pub fn source(self) -> Source {
        match self {
            Self(lines, true) => Source::Items(lines.to_string_lossy().into()),
            Self(argument, false) => Source::Argument(argument),
        }
    }
}

/// The goal, the size and the metric.
#[derive(FromPyObject)]
pub struct Terms(Option<String>, Option<String>, String);

impl Terms {
    pub fn reading(self) -> Result<Reading> {
        Reading::new(self.0, self.1.as_deref(), &self.2)
    }
}

/// The limits on time, memory and nodes, and the jobs.
#[derive(FromPyObject)]
pub struct Limits(Option<String>, Option<String>, Option<i128>, Option<i128>);

impl Limits {
    pub fn allowance(self) -> Allowance {
        let Self(time_limit, memory_limit, node_limit, jobs) = self;
        Allowance { time_limit, memory_limit, node_limit, jobs }
    }
}

/// The user's own heuristics and solvers.
#[derive(FromPyObject)]
pub struct Plugins(Vec<heuristic::Declared>, Vec<solver::Declared>);

impl Plugins {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty() && !self.has_solvers()
    }

    pub fn has_solvers(&self) -> bool {
        !self.1.is_empty()
    }

    /// The built-in solvers and heuristics and these, for a call on `instances`.
    pub fn registry<'a>(
        self,
        instances: impl IntoIterator<Item = &'a Instance>,
        referee: &Arc<Referee>,
    ) -> Result<Registry> {
        let goals: BTreeSet<_> = instances.into_iter().map(|it| it.puzzle().goal()).collect();
        let goals: Arc<[Board]> = goals.into_iter().cloned().collect();
        let mut registry = Registry::default();
        for heuristic in self.0 {
            registry.add_named_heuristic(heuristic.named(goals.clone(), referee.clone())?)?;
        }
        for solver in self.1 {
            registry.add_unmetered_solver(solver.entered(referee.clone())?)?;
        }
        Ok(registry)
    }
}
