//! Where there are no process groups, a family is known by its parents and measured by samples.

use std::process::{Command, ExitStatus};
use std::time::Duration;

pub fn in_own_group(command: &mut Command) -> &mut Command {
    command
}

pub fn with_own_memory_count(command: &mut Command) -> &mut Command {
    command
}

pub fn is_in_group(_member: u32, _leader: u32) -> bool {
    false
}

pub fn kill_group(_leader: u32) {}

pub fn was_terminated(status: ExitStatus) -> bool {
    /// Windows's `STATUS_CONTROL_C_EXIT`.
    const CONTROL_C: u32 = 0xC000_013A;
    status.code() == Some(CONTROL_C as i32)
}

pub fn is_shortage(error: &std::io::Error) -> bool {
    error.kind() == std::io::ErrorKind::OutOfMemory
}

pub fn proportional_bytes(_member: u32) -> Option<u64> {
    None
}

pub fn usage_of_children() -> Option<(Duration, u64)> {
    None
}
