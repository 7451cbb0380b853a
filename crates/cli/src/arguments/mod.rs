//! The arguments that several commands share.

pub mod experiment;
pub mod input;
pub mod limits;
pub mod notation;
mod program_folder;
pub mod programs;
