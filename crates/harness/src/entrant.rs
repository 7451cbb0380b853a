//! Who takes part in a race.

use crate::Program;
use slidebench_core::{Guarantee, Solver};
use std::sync::Arc;

/// A solver in this process, or a program outside it.
pub enum Entrant {
    /// One of slidebench's own solvers. If it promises the shortest path, the others are held to
    /// its cost.
    BuiltIn(Arc<dyn Solver>),
    /// A user's solver, which runs on one of our threads too.
    Solver(Arc<dyn Solver>),
    /// The same, but its memory does not come from our allocator, and so is unknown.
    Unmetered(Arc<dyn Solver>),
    /// An outside program, which is started afresh for each board.
    Program(Box<Program>),
}

impl Entrant {
    /// What the `solver` column says.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::BuiltIn(solver) | Self::Solver(solver) | Self::Unmetered(solver) => solver.name(),
            Self::Program(program) => program.name.clone(),
        }
    }

    /// How many threads a run uses, which for a program is unknown.
    pub(crate) fn threads(&self) -> Option<usize> {
        self.as_solver().map(|solver| solver.threads().max(1))
    }

    pub(crate) fn guarantee(&self) -> Guarantee {
        match self {
            Self::BuiltIn(solver) | Self::Solver(solver) | Self::Unmetered(solver) => {
                solver.guarantee()
            }
            Self::Program(program) => program.guarantee,
        }
    }

    /// Whether the cost of its path can be taken for the least.
    pub(crate) fn proves_optimality(&self) -> bool {
        matches!(self, Self::BuiltIn(solver) if solver.guarantee() == Guarantee::Shortest)
    }

    pub(crate) fn as_program(&self) -> Option<&Program> {
        if let Self::Program(program) = self { Some(program) } else { None }
    }

    pub(crate) fn as_solver(&self) -> Option<&dyn Solver> {
        match self {
            Self::BuiltIn(solver) | Self::Solver(solver) | Self::Unmetered(solver) => {
                Some(&**solver)
            }
            Self::Program(_) => None,
        }
    }
}
