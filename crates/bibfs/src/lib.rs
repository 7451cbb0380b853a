//! Bidirectional breadth-first search for sliding-tile puzzles, and its fast path.

mod bibfs;
mod fast;

pub use bibfs::BidirectionalBfs;
pub use fast::FastBidirectionalBfs;
