//! Records a search as it runs, and writes it as a CSV or as a page that plays it.
//!
//! - [`Trace::record`] runs a solver under an observer, which notes what it is shown.
//! - Those notes are then grown into a [`Tree`], with a [`Step`] for each expansion.
//! - [`write_csv`] gives a row for each step. A [`Page`] holds traces, or solutions alone, with
//!   the script and the style in this package's folder `page`.

mod growth;
mod packing;
mod page;
mod recorder;
mod table;
mod trace;
mod tree;

pub use growth::{Iteration, Step};
pub use page::Page;
pub use table::{holds_only_traces, write_csv};
pub use trace::{DEFAULT_STEPS, MOST_STEPS, Trace, TraceError};
pub use tree::{Node, Side, Tree};
