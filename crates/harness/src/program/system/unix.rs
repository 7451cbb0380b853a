//! Process groups and the account of children, on Unix.
#![allow(unsafe_code)]

use rustix::process::{self, Pid, Signal};
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

pub fn in_own_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// Forces a real `fork`. The quicker `posix_spawn` borrows our address space until `exec`, and the
/// child's peak would then start at our whole resident set, not at the few pages we have written.
pub fn with_own_memory_count(command: &mut Command) -> &mut Command {
    // SAFETY: the closure does nothing, so it does nothing that is forbidden after a fork.
    unsafe { command.pre_exec(|| Ok(())) }
}

pub fn is_in_group(member: u32, leader: u32) -> bool {
    // rustix assumes that no group is 0, but that of the kernel's threads is.
    // SAFETY: `getpgid` takes any number, and touches no memory.
    unsafe { libc::getpgid(member as libc::pid_t) == leader as libc::pid_t }
}

pub fn kill_group(leader: u32) {
    if let Some(leader) = pid(leader) {
        // This fails when the group is already empty.
        let _ = process::kill_process_group(leader, Signal::KILL);
    }
}

pub fn was_terminated(status: ExitStatus) -> bool {
    // A shell or a Java runtime passes on a signal as an exit code.
    let signal = status.signal().or(status.code().map(|code| code - 128));
    matches!(signal, Some(libc::SIGTERM | libc::SIGINT))
}

/// Whether the machine was out of processes, memory or files, so that nothing could have started.
pub fn is_shortage(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(libc::EAGAIN | libc::ENOMEM | libc::EMFILE | libc::ENFILE))
}

/// The resident set of `member`, with each page split among the processes that share it. Only
/// Linux tells this.
pub fn proportional_bytes(member: u32) -> Option<u64> {
    let account = std::fs::read_to_string(format!("/proc/{member}/smaps_rollup")).ok()?;
    let line = account.lines().find_map(|line| line.strip_prefix("Pss:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

/// The processor time and the largest resident set of all descendants that have been waited for.
pub fn usage_of_children() -> Option<(Duration, u64)> {
    const RESIDENT_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let mut usage = MaybeUninit::<libc::rusage>::zeroed();
    // SAFETY: the pointer is to a whole `rusage`, for which zeros are a valid value too.
    let usage = unsafe {
        (libc::getrusage(libc::RUSAGE_CHILDREN, usage.as_mut_ptr()) == 0)
            .then(|| usage.assume_init())?
    };
    let time = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    Some((time(usage.ru_utime) + time(usage.ru_stime), usage.ru_maxrss as u64 * RESIDENT_UNIT))
}

fn pid(number: u32) -> Option<Pid> {
    Pid::from_raw(number.try_into().ok()?)
}
