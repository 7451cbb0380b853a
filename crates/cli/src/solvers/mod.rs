//! Solvers by name, and the choice of one where the user names none.

#[cfg(feature = "cli")]
pub mod automatic;
mod ladders;
#[cfg(feature = "cli")]
pub mod oracle;
pub mod registry;
pub mod solve;
