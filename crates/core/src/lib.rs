//! The vocabulary that every other crate of slidebench shares. It does no I/O.
//!
//! - A [`Puzzle`] is a start and a goal, each a [`Board`] of some [`Shape`], and a [`Metric`]. A
//!   [`Path`] of [`Move`]s solves it.
//! - A [`Solver`] prepares a [`Search`] for one puzzle, fetching shared [`Tables`] on the way.
//! - The search runs within a [`Budget`], and gives an [`Outcome`]: a path or the reason to
//!   [`Stop`], with the [`Counters`] either way.
//! - A [`Watch`] shows another thread how far it has come.
//! - [`meter`] counts memory.

mod board;
mod budget;
mod cancellation;
mod counters;
mod expansion;
mod extra;
mod goal;
mod guarantee;
pub mod meter;
mod metric;
mod moves;
mod observer;
mod outcome;
mod pace;
mod puzzle;
mod search;
mod shape;
mod solver;
mod stop;
mod tables;
mod watch;

pub use board::Board;
pub use budget::{Budget, Limits};
pub use cancellation::Cancellation;
pub use counters::Counters;
pub use expansion::Expansion;
pub use extra::Extra;
pub use goal::NamedGoal;
pub use guarantee::Guarantee;
pub use metric::Metric;
pub use moves::{Move, Path, PathError};
pub use observer::{Memory, Observer, Outlook};
pub use outcome::{Incumbent, Outcome};
pub use pace::Pace;
pub use puzzle::{Puzzle, ReplayError};
pub use search::Search;
pub use shape::{BoardError, MAX_CELLS, Shape};
pub use solver::Solver;
pub use stop::{PrepareError, Stop};
pub use tables::{TableEvent, Tables};
pub use watch::{Forecast, Watch};
