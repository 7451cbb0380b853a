//! Solvers by name, and the choice of one where the user names none.

#[cfg(feature = "cli")]
pub mod automatic;
#[cfg(feature = "cli")]
pub mod costs;
#[cfg(feature = "cli")]
pub mod depths;
mod ladders;
#[cfg(feature = "cli")]
pub mod method;
#[cfg(feature = "cli")]
pub mod oracle;
#[cfg(feature = "cli")]
pub mod quick;
pub mod registry;
pub mod solve;
