//! Messages on stderr. Unlike `eprintln!`, these do not panic when stderr is closed.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, Write};

thread_local! {
    static COLLECTED: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Does `work`, and returns this thread's messages meanwhile instead of printing them.
pub fn collecting<Value>(work: impl FnOnce() -> Value) -> (Value, Vec<String>) {
    let outer = COLLECTED.replace(Some(Vec::new()));
    let value = work();
    (value, COLLECTED.replace(outer).unwrap_or_default())
}

/// Prints lines for the user. Nothing in them can steer the terminal.
pub fn note(message: impl Display) {
    let lines: String =
        message.to_string().split('\n').map(|line| printable(line) + "\n").collect();
    COLLECTED.with_borrow_mut(|collected| match collected {
        Some(messages) => messages.push(lines),
        // With stderr gone there is nobody left to tell.
        None => _ = io::stderr().write_all(lines.as_bytes()),
    });
}

/// Users' text, such as an id, with spaces for what would start a line or steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Prints a line about something that does not stop the command.
pub fn warn(message: impl Display) {
    note(format_args!("warning: {message}"));
}
