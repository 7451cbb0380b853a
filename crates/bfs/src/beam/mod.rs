//! Beam search.
//!
//! - [`Beam`] is the plain search, and [`TunedBeam`] chooses between it and the fast path.
//! - The fast path is [`Layers`], which a [`Guide`] gives its boards and their scores.
//! - Its parts: `select` picks the best children without sorting them, `recent` drops the boards
//!   that were kept before, and `ancestry` holds all paths in half a byte a board.

mod ancestry;
mod guide;
mod layers;
mod plain;
mod recent;
mod select;
mod tuned;

pub use guide::{Brood, Guide, NO_CHILD, Score};
pub use layers::Layers;
pub use plain::Beam;
pub use select::Pick;
pub use tuned::TunedBeam;
