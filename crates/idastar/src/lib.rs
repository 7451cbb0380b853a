//! IDA* and other depth-first searches for sliding-tile puzzles, one to a file.
//!
//! [`TunedIdaStar`] picks among [`IdaStar`], its fast path, and a controlled form for costs that
//! vary. [`BatchedIdaStar`] gives up the textbook's order for speed, and [`Pincer`] spares it
//! most of a hard board's nodes. [`TunedRbfs`] is [`Rbfs`] with a fast path beside it.

mod batch;
mod controlled;
mod dfs;
mod fast;
mod fast_rbfs;
mod idastar;
mod iddfs;
mod pincer;
mod rbfs;
mod tuned;

pub use batch::BatchedIdaStar;
pub use dfs::Dfs;
pub use fast_rbfs::TunedRbfs;
pub use idastar::IdaStar;
pub use iddfs::Iddfs;
pub use pincer::{Account, Beams, Pincer, Shelf};
pub use rbfs::Rbfs;
pub use tuned::TunedIdaStar;
