//! Heuristics and pattern databases for sliding-tile puzzles.
//!
//! - A [`NamedHeuristic`] is a heuristic that is not yet tied to a goal. It prepares any algorithm
//!   of the toolkit for a puzzle.
//! - For one goal it becomes an `Estimator`, which updates its value move by move. Each is a type
//!   of its own, so that a search is compiled for it.
//! - A user's [`Heuristic`] or [`BatchHeuristic`] is one method, and [`check_heuristic`] tests the
//!   promises of the first.
//! - Tables that take long to build are kept in the [`cache`].

mod adapter;
pub mod cache;
mod check;
mod custom;
pub mod learned;
mod linear_conflict;
mod named;
pub mod pdb;
mod tile_costs;
mod walking_distance;

pub use check::{HeuristicFault, check_heuristic};
pub use custom::{BatchHeuristic, Heuristic};
pub use named::{Kind, NamedHeuristic};
pub use tile_costs::{Charge, TileCosts};
