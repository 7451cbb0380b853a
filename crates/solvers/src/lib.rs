//! The built-in solvers by name, and the grammar of a spec: `NAME[:HEURISTIC][:KEY=VALUE]...`.
//!
//! An [`Entry`] builds a solver from the [`Options`] in a spec. [`built_in`] is the one list of
//! ours, and so this is the crate in which each algorithm is compiled for each heuristic.

mod built_in;
mod catalogue;
mod compiled;
mod entry;
mod options;
mod sweep;

pub use built_in::{built_in, shared_account};
pub use catalogue::Catalogue;
pub use entry::Entry;
pub use options::Options;
pub use slidebench_idastar::Account;
pub use sweep::specs_in;
