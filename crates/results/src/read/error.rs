//! Why results cannot be read.

use std::io;

/// Why results cannot be read. The caller adds which file it is.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("there are no rows of results")]
    Empty,
    #[error("these are not results of `slidebench run`: no header has the columns {0}")]
    NotResults(String),
    #[error("line {0}: {1}")]
    Line(u64, String),
    #[error(
        "line {0}: the file ends within this row; if its run was cut short, finish it with --resume"
    )]
    CutShort(u64),
}
