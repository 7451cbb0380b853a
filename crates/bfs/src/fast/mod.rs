//! The fast path of breadth-first search, and the parts that the bidirectional one shares.
//!
//! It finds the same path with the same counters as the plain search. But it expands a [`Batch`] of
//! boards at a time, so that the waits for memory overlap, and it has its own [`Encoding`]s:
//! [`Packed`] on any shape, and the faster [`Ranked`] on small ones.

mod encoding;
mod packed;
mod prepare;
mod ranked;
mod search;

pub use encoding::{Batch, Encoding, Reached};
pub use packed::Packed;
pub use prepare::{ByLayers, prepare};
pub use ranked::Ranked;
pub use search::FastBfs;
