//! The regression gate.
//!
//! [`pairing`] matches the rows of two sides into groups, [`boards`] judges each pair on what is
//! deterministic, [`timing`] and [`instructions`] judge a group's speed, [`comparison`] decides,
//! and [`verdict`] puts it all in words.

mod boards;
mod comparison;
mod instructions;
mod notes;
mod pairing;
mod reproduce;
mod rules;
mod timing;
mod verdict;

pub use comparison::Comparison;
pub use rules::Rules;
