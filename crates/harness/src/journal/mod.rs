//! The results file while it is being written.
//!
//! Rows are appended in the order in which runs end, so that a kill loses next to nothing. The
//! index remembers where each lies, in 8 bytes a run. The finishing pass reads them back in plan
//! order and cross-checks them.

mod check;
mod claim;
mod finish;
mod index;
mod open;
mod state;
mod stored;

pub use open::IfExists;
pub use state::Journal;
pub(crate) use stored::count_runs;
