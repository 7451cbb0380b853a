//! The stored form of results: what the harness writes and reports read.
//!
//! A results file is a CSV of [`Record`]s, with one [`Metadata`] in a JSON file beside it. A
//! [`Writer`] writes the present format. A [`Reader`] reads every format, also as other programs
//! save it. [`replace_file`] is how slidebench replaces any file.

mod draft;
mod metadata;
mod metric_name;
mod read;
mod record;
mod shard;
pub mod shell;
pub mod spreadsheet_text;
mod write;

pub use draft::{DRAFT_SUFFIX, Draft, is_stream, replace_file};
pub use metadata::{FORMAT_VERSION, Metadata};
pub use read::{ReadError, Reader};
pub use record::{MemoryKind, Record, Status};
pub use shard::Shard;
pub use write::{Writer, header, output_error};
