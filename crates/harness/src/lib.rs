//! Runs solvers in parallel, measures them, judges their answers and records the results.
//!
//! - A [`Plan`] numbers the runs: every [`Entrant`] on every instance, so many times.
//! - A [`Bench`] makes one [`Attempt`] within the limits, or races a whole plan.
//! - A [`Journal`] takes the records as they come, and in the end puts them in plan order and
//!   holds each promise against the least cost that is known.
//! - [`Shards`] joins the files of machines that have each run a share of the plan.
//!
//! This crate knows the [`Solver`](slidebench_core::Solver) trait and no strategy.

mod attempt;
mod bench;
mod entrant;
mod error;
mod grid;
mod journal;
mod judge;
pub mod machine;
mod panics;
pub mod parallel;
mod pauses;
mod plan;
mod program;
mod progress;
mod promise;
pub mod provenance;
mod race;
mod shards;
mod warm_up;

pub use attempt::Attempt;
pub use bench::{Bench, Surrounding};
pub use entrant::Entrant;
pub use error::Error;
pub use journal::{IfExists, Journal};
pub use plan::Plan;
pub use program::{AnswerForm, Convention, Pattern, Program, supervise};
pub use progress::Progress;
pub use shards::{Shards, progress_of};
