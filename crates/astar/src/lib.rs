//! A* and other best-first searches for sliding-tile puzzles, one to a file.
//!
//! Each takes the best node from an open list and expands it. They differ in what is best, and in
//! what they do with a board that they have seen before. [`TunedAStar`] is [`AStar`] with a fast
//! path beside it.

mod arastar;
mod astar;
mod batched;
mod ees;
mod fast;
mod greedy;
mod numeric;
mod ucs;

pub use arastar::AraStar;
pub use astar::AStar;
pub use batched::BatchedAStar;
pub use ees::Ees;
pub use fast::TunedAStar;
pub use greedy::Greedy;
pub use numeric::Numeric;
pub use ucs::UniformCost;
