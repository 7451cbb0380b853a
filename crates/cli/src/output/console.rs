//! Messages on stderr. Unlike `eprintln!`, these do not panic when stderr is closed.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints lines for the user. Nothing in them can steer the terminal.
pub fn note(message: impl Display) {
    let lines: String =
        message.to_string().split('\n').map(|line| printable(line) + "\n").collect();
    // With stderr gone there is nobody left to tell.
    let _ = io::stderr().write_all(lines.as_bytes());
}

/// Users' text, such as an id, with spaces for what would start a line or steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Prints a line about something that does not stop the command.
pub fn warn(message: impl Display) {
    note(format_args!("warning: {message}"));
}
