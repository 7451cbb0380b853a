//! Averages, and the confidence intervals around them.

mod intervals;
mod means;

pub use intervals::{Estimate, mean_ratio, trimmed_ratio};
pub use means::{effective_branching_factor, geometric_mean, logarithm, mean, median};

#[cfg(test)]
mod tests;
