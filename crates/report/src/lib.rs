//! Reports and regression checks over slidebench results. Nothing here runs a solver.
//!
//! - [`Results`] gathers records, one by one or from files. Its [`summary`](Results::summary) is
//!   the table that ends a run.
//! - A [`Presentation`] chooses their title, names, mean and clock.
//! - A [`Report`] is the full account of some results, with charts, in HTML, Markdown or LaTeX.
//! - A [`Comparison`] holds new results against old ones under some [`Rules`].

mod builds;
mod charts;
mod cohort;
mod compare;
mod document;
mod github_benchmark;
mod history;
mod presentation;
mod provenance;
mod ranking;
mod reading;
mod report;
mod results;
mod sections;
mod statistics;
mod units;
mod words;
mod yardstick;

pub use compare::{Comparison, Rules};
pub use document::{Chart, Fragment};
pub use presentation::{Presentation, PresentationError};
pub use reading::ReadError;
pub use report::Report;
pub use results::{Clock, Mean, Results, UnknownSolver};
