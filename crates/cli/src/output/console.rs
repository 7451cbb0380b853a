//! Messages on stderr. Unlike `eprintln!`, these do not panic when stderr is closed.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a line for the user.
pub fn note(message: impl Display) {
    // With stderr gone there is nobody left to tell.
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// Prints a line about something that does not stop the command.
pub fn warn(message: impl Display) {
    note(format_args!("warning: {message}"));
}
