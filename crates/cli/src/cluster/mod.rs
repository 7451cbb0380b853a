//! An experiment as a Slurm job array: its [`Folder`], what is [`Frozen`] there, and [`slurm`].

mod folder;
mod frozen;
pub mod request;
pub mod slurm;

pub use folder::{Folder, Stage};
pub use frozen::{Frozen, Scripts};
