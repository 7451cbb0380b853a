//! The work of the commands, for a program that embeds them: the Python package. This is no part
//! of the stable API.
//!
//! A [`Reading`] turns a [`Source`] into boards, and a [`Workbench`] searches them within an
//! [`Allowance`]. [`verify`], [`report`] and [`compare`] search nothing. What a command would say
//! on stderr, the caller gets by [`collecting`] it.

mod allowance;
mod checks;
mod reading;
mod workbench;

pub use crate::output::console::collecting;
pub use crate::process::environment::cap_vector_level;
pub use allowance::Allowance;
pub use checks::{compare, report, verify};
pub use reading::{Reading, Source};
pub use workbench::{Draw, Race, Workbench};
