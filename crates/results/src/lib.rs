//! The stored form of results: what the harness writes and reports read.
//!
//! A results file is a CSV of [`Record`]s, with one [`Metadata`] in a JSON file beside it.

mod metadata;
mod record;
mod shard;
pub mod shell;
pub mod spreadsheet_text;

pub use metadata::{FORMAT_VERSION, Metadata};
pub use record::{MemoryKind, Record, Status};
pub use shard::Shard;
