//! What this process gets from the system, and how it ends.

pub mod environment;
pub mod exit;
pub mod provenance;
pub mod signals;
