//! Sliding-tile puzzle solvers behind one trait, and the command line that races them.
//!
//! A [`Registry`] gives a [`Solver`] for a spec. The solver prepares a [`Search`] for a
//! [`Puzzle`], and the search runs within a [`Budget`]:
//!
//! ```
//! use slidebench::{Budget, Puzzle, Registry, Tables};
//!
//! let puzzle = Puzzle::new("2 3 4/1 5 0/7 6 8".parse()?, "1 2 3/4 5 6/7 8 0".parse()?)?;
//! let solver = Registry::default().solver("astar:linear-conflict")?;
//! let outcome = solver.prepare(&puzzle, &Tables::default())?.run(&Budget::unlimited());
//! assert_eq!(outcome.result?.len(), 19);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To race a [`Solver`] or a [`Heuristic`] of your own, add it to the registry, install the
//! [`CountingAllocator`], and call [`main`]. The package's examples do so.

#[cfg(feature = "cli")]
mod arguments;
#[cfg(feature = "cli")]
mod cluster;
#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod output;
#[cfg(feature = "cli")]
mod process;
mod solvers;

#[cfg(feature = "cli")]
pub use commands::main;
pub use slidebench_core::meter::CountingAllocator;
pub use slidebench_core::{
    Board, BoardError, Budget, Cancellation, Counters, Guarantee, Limits, Metric, Move, NamedGoal,
    Outcome, Path, PathError, PrepareError, Puzzle, ReplayError, Search, Shape, Solver, Stop,
    Tables,
};
pub use slidebench_heuristics::{Heuristic, HeuristicFault, check_heuristic};
pub use solvers::registry::Registry;
pub use solvers::spec::SpecError;
