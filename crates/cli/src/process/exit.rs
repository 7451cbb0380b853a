//! How a command ends.

use crate::output::console;
use std::io;
use std::process::ExitCode;

/// The exit codes, which users' scripts rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The work is done. An unsolvable board is a result, and in `run` so is a limit.
    Done = 0,
    /// A wrong answer, a failed solver or a regression.
    Failed = 1,
    /// Bad usage or bad input. A command gets this by returning an error.
    BadInput = 2,
    /// In `solve` or `label`, a search reached a limit or gave up.
    Limit = 3,
    /// Ctrl-C, or a request to terminate.
    Interrupted = 130,
}

impl Exit {
    /// Prints `error` with its causes, unless the user has cancelled or our reader has gone away.
    pub fn after_error(error: &anyhow::Error) -> Self {
        if matches!(error.downcast_ref(), Some(slidebench_harness::Error::Interrupted)) {
            return Self::Interrupted;
        }
        let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
        if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
            return Self::Done;
        }
        console::note(format_args!("error: {error:#}"));
        Self::BadInput
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
