//! Racing a program that is written in any language.
//!
//! We do not start the program ourselves. A fresh copy of our executable, the [`supervisor`], gets
//! an order, runs the program and sends back a report. There are two reasons. A child's
//! peak memory starts at the size of the process that forked it, which for us may be gigabytes.
//! And the supervisor ends the program when our end of its stdin closes, so that not even
//! `kill -9` leaves a program running.

mod answer;
mod convention;
mod family;
mod launch;
mod messages;
mod streams;
mod supervisor;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(not(unix), path = "system/portable.rs")]
mod system;

pub use convention::{AnswerForm, Convention, Pattern};
pub use launch::Program;
pub use supervisor::supervise;
