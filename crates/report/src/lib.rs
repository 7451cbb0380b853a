//! Reports and regression checks over slidebench results. Nothing here runs a solver.
//!
//! - [`Results`] gathers records, one by one or from files. Its [`summary`](Results::summary) is
//!   the table that ends a run.
//! - A [`Report`] is the full account of some results, with charts, in HTML, Markdown or LaTeX.
//! - A [`Comparison`] holds new results against old ones under some [`Rules`].

mod charts;
mod cohort;
mod compare;
mod document;
mod github_benchmark;
mod provenance;
mod reading;
mod report;
mod results;
mod sections;
mod statistics;
mod units;
mod words;
mod yardstick;

pub use compare::{Comparison, Rules};
pub use document::Chart;
pub use reading::ReadError;
pub use report::Report;
pub use results::{Results, UnknownSolver};
