//! A results CSV of any format, as slidebench wrote it or as another program saved it.

mod cells;
mod columns;
mod error;
mod format_1;
mod reader;
mod source;

pub use error::ReadError;
pub use reader::Reader;
