//! The small process that runs one program once, and holds it to the limits.

use super::family::Family;
use super::messages::{Ending, Order, POLL, Report, Usage, abridged};
use super::streams::{self, Capture};
use super::system;
use crate::pauses::Pauses;
use slidebench_core::Cancellation;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// Far more moves than even a simple method takes on the largest board.
const MOST_OUTPUT: usize = 2 << 20;
const MOST_DIAGNOSTICS: usize = 64 << 20;

/// Does the supervisor's work: reads an order from stdin, runs the program that it names, and
/// writes a report to stdout. The program is ended if stdin closes or `cancellation` is set.
///
/// # Errors
/// If stdin holds no order, or nobody is left to read the report.
pub fn supervise(cancellation: &Cancellation) -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let order: Order = serde_json::from_str(&line)?;
    let report = run(&order, cancellation);
    let report = report.unwrap_or_else(|cause| Ending::Prevented(cause.to_string()).into());
    writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)
}

/// An error is ours, or the machine's. Whatever is the program's fault is in the report.
fn run(order: &Order, cancellation: &Cancellation) -> io::Result<Report> {
    let (output, stdout) = Capture::start("stdout", MOST_OUTPUT)?;
    let (diagnostics, stderr) = Capture::start("stderr", MOST_DIAGNOSTICS)?;
    let mut command = command_for(order);
    command.stdin(streams::feed(order.input.clone())?).stdout(stdout).stderr(stderr);
    cancel_when_stdin_closes(cancellation.clone())?;
    let (pauses, (waiter, exits)) = (Pauses::watch()?, start_waiter()?);

    let began = Instant::now();
    let child = match command.spawn() {
        Err(cause) if system::is_shortage(&cause) => return Err(cause),
        Err(cause) => return Ok(Ending::Failed(failure_to_start(&order.words[0], &cause)).into()),
        Ok(child) => child,
    };
    // It holds our copies of the pipes, which would keep them from ending.
    drop(command);
    let mut family = Family::of(child.id());
    waiter.send(child).map_err(io::Error::other)?;

    let running_time = |now: Instant| now - began - pauses.within(began, now - began);
    let excess = || output.excess().or_else(|| diagnostics.excess()).map(Ending::Failed);
    let terminated = || cancellation.is_cancelled().then(Ending::terminated);
    let mut stopped = None;
    let (status, ended) = loop {
        if let Ok(exit) = exits.recv_timeout(POLL) {
            break exit;
        }
        let passed = limit_passed(order, family.sample(), running_time(Instant::now()));
        if let Some(reason) = terminated().or(passed).or_else(excess) {
            family.kill();
            stopped.get_or_insert(reason);
        }
    };
    let (cpu, resident_bytes) = family.totals();
    drop(family);

    let (printed, said, status) = (output.text(), diagnostics.text(), status?);
    let [expanded, generated] = ["expanded=", "generated="].map(|key| count_in(&said, key));
    Ok(Report {
        ending: stopped.or_else(terminated).or_else(excess).unwrap_or(ending_of(status, printed)),
        usage: Usage { wall: Some(running_time(ended)), cpu, resident_bytes, expanded, generated },
        last_words: said.trim().lines().next_back().map(abridged),
    })
}

fn command_for(order: &Order) -> Command {
    let mut command = Command::new(&order.words[0]);
    command.args(&order.words[1..]).envs(order.environment.iter().cloned());
    system::with_own_memory_count(system::in_own_group(&mut command));
    command
}

type Exit = (io::Result<ExitStatus>, Instant);

/// A thread that takes a child, and tells how and when it ended. All our threads start before the
/// program does, so that one which uses up the machine's processes cannot deny us them.
fn start_waiter() -> io::Result<(Sender<Child>, Receiver<Exit>)> {
    let ((waiter, children), (sender, exits)) = (mpsc::channel::<Child>(), mpsc::channel());
    let wait = move || children.recv().map(|mut child| sender.send((child.wait(), Instant::now())));
    thread::Builder::new().spawn(wait).map(|_| (waiter, exits))
}

fn cancel_when_stdin_closes(cancellation: Cancellation) -> io::Result<()> {
    let watch = move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        cancellation.cancel();
    };
    thread::Builder::new().spawn(watch).map(drop)
}

fn limit_passed(order: &Order, resident_bytes: u64, elapsed: Duration) -> Option<Ending> {
    if order.memory_limit.is_some_and(|limit| resident_bytes > limit) {
        return Some(Ending::MemoryLimit);
    }
    order.time_limit.is_some_and(|limit| elapsed > limit).then_some(Ending::TimeLimit)
}

fn failure_to_start(executable: &str, cause: &io::Error) -> String {
    if cause.kind() == io::ErrorKind::NotFound && Path::new(executable).is_file() {
        return format!(
            "cannot run {executable}: its interpreter is missing, or its first line ends as on Windows"
        );
    }
    format!("cannot run {executable}: {cause}")
}

/// How a program that exited by itself has done.
fn ending_of(status: ExitStatus, printed: String) -> Ending {
    let cause = format!("the program ended with {status}");
    match status {
        _ if status.success() => Ending::Printed(printed),
        _ if system::was_terminated(status) => Ending::Terminated(cause),
        _ => Ending::Failed(cause),
    }
}

/// The number after the last word of `text` that begins with `key`.
fn count_in(text: &str, key: &str) -> Option<u64> {
    let value = text.split_whitespace().rev().find_map(|word| word.strip_prefix(key))?;
    value.trim_end_matches([',', ';', '.']).parse().ok()
}
