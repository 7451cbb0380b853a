//! Bidirectional heuristic searches for sliding-tile puzzles, one to a file.
//!
//! Each runs a best-first search from either end, and keeps the cheapest meeting of the two. It
//! ends when a lower bound shows that none can be cheaper. They differ in which node they expand
//! next, and in that bound. `sides` is what they share.

mod bae;
mod histogram;
mod mm;
mod nbs;
mod sides;

pub use bae::Bae;
pub use mm::MeetInTheMiddle;
pub use nbs::Nbs;
