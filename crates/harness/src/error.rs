//! Why the harness could not do its work. A solver's failure is a record, not one of these.

use slidebench_results::ReadError;
use std::io;
use std::path::{Path, PathBuf};

/// Why the harness could not do its work.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum Error {
    #[error("interrupted")]
    Interrupted,
    #[error("cannot {action} {}", path.display())]
    File { action: &'static str, path: PathBuf, source: io::Error },
    #[error("cannot write the results")]
    Output(#[source] io::Error),
    #[error("cannot start the threads: {0}")]
    Threads(String),
    #[error("cannot watch over the program {program}: {cause}")]
    Supervision { program: String, cause: String },
    #[error("the solver {0} is named twice")]
    RepeatedSolver(String),
    #[error("{} already exists: add --force to overwrite it", .0.display())]
    Exists(PathBuf),
    #[error("{} is being written by another slidebench process", .0.display())]
    Busy(PathBuf),
    #[error("{}, line {line}: {cause}", path.display())]
    BadRow { path: PathBuf, line: u64, cause: String },
    #[error("a run does not fit its plan: {0}")]
    Unplanned(String),
    #[error("cannot resume {}: it was made with {difference}", path.display())]
    CannotResume { path: PathBuf, difference: String },
    #[error("{} does not belong with {}: it was made with {difference}", path.display(), other.display())]
    CannotMerge { path: PathBuf, other: PathBuf, difference: String },
    #[error("{} is in a later format: use a later slidebench", .0.display())]
    LaterFormat(PathBuf),
    #[error("the shards overlap: together they hold only {done} of the {planned} runs")]
    Overlap { done: usize, planned: usize },
}

impl Error {
    /// For `map_err`: says what could not be done to which file.
    pub(crate) fn file(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::File { action, path: path.into(), source }
    }

    /// For `map_err`: says in which file rows could not be read.
    pub(crate) fn rows(path: &Path) -> impl Fn(ReadError) -> Self {
        move |error| match error {
            ReadError::Line(line, cause) => Self::BadRow { path: path.into(), line, cause },
            other => Self::file("read", path)(io::Error::other(other)),
        }
    }
}
