//! Solvers for sliding-tile boards that are too large for a shortest path.
//!
//! - `rows` is the hand method. It finishes one outer `line` after another, with the few things
//!   that a `hand` can do.
//! - `beam` is the fast beam with the learned network as its `guide`.
//! - `quick` has a path at once, and improves it by such beams while its budget lasts.
//!
//! The example `train` makes the network's weights.

mod beam;
mod guide;
mod hand;
mod line;
mod quick;
mod rows;

pub use beam::LearnedBeam;
pub use guide::{Learned, Scored};
pub use quick::Quick;
pub use rows::Rows;
