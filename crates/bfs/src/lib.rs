//! Breadth-first searches for sliding-tile puzzles, one to a file, and the census of a whole state
//! space. [`fast`] is the fast path of [`Bfs`], and [`beam`] has that of [`Beam`].

pub mod beam;
mod bfs;
mod census;
pub mod fast;

pub use beam::Beam;
pub use bfs::Bfs;
pub use census::census;
