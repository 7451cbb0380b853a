//! `learned`: a small neural network that says which of two boards is nearer the goal.
//!
//! It sees each tile only as its *trip*: how many rows and columns it has yet to go. A board's score
//! is a sum over the tiles of a fixed score for the trip, and over all windows of 3x3 cells of
//!
//! ```text
//! sum = bias(where the window is) + Σ weights(trip, cell of the window)     32 numbers
//! score = Σ max(sum[i], 0) × sum[16 + i]
//! ```
//!
//! So it serves any shape and goal, and a move changes only 12 windows. All is in integers.
//!
//! - [`Weights`] are what was learned, and a [`Frame`] says which of them a board uses.
//! - A [`Network`] is the two together, and scores boards and moves.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod channels;
mod frame;
mod network;
mod weights;

pub use channels::CHANNELS;
use channels::Channels;
pub use frame::{Frame, SIDE};
pub use network::{Network, ONE};
pub use weights::{Weights, rows};
