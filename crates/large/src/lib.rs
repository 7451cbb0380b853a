//! Solvers for sliding-tile boards that are too large for a shortest path.
//!
//! - `rows` is the hand method. It finishes one outer `line` after another, with the few things
//!   that a `hand` can do.
//! - `quick` has a path at once, and improves it while its budget lasts.

mod hand;
mod line;
mod quick;
mod rows;

pub use quick::Quick;
pub use rows::Rows;
