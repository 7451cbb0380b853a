//! The arguments that several commands share.

pub mod experiment;
pub mod feed;
pub mod hints;
pub mod input;
pub mod limits;
pub mod notation;
mod program_folder;
pub mod programs;
