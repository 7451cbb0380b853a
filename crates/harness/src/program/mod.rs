//! Racing a program that is written in any language.
//!
//! We do not start the program ourselves. A fresh copy of our executable, the [`supervisor`], gets
//! an [`Order`], runs the program and sends back a [`Report`]. There are two reasons. A child's
//! peak memory starts at the size of the process that forked it, which for us may be gigabytes.
//! And the supervisor ends the program when our end of its stdin closes, so that not even
//! `kill -9` leaves a program running.

mod family;
mod supervisor;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(not(unix), path = "system/portable.rs")]
mod system;

pub use supervisor::supervise;

use crate::attempt::Effort;
use crate::judge::Judge;
use crate::{Attempt, Bench, Error};
use serde::{Deserialize, Serialize};
use slidebench_core::{Board, Guarantee, Path, Stop};
use slidebench_instances::Instance;
use slidebench_results::{MemoryKind, Status};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(10);

/// An outside program that reads a board and prints moves.
pub struct Program {
    /// What the `solver` column says.
    pub name: String,
    /// The executable and its arguments.
    pub words: Vec<String>,
    /// What its user promises on its behalf.
    pub guarantee: Guarantee,
    /// An executable, and the argument that has it call [`supervise`].
    pub supervisor: (PathBuf, &'static str),
}

#[derive(Serialize, Deserialize)]
struct Order {
    words: Vec<String>,
    environment: Vec<(String, String)>,
    input: String,
    time_limit: Option<Duration>,
    memory_limit: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Report {
    ending: Ending,
    usage: Option<Usage>,
}

#[derive(Serialize, Deserialize)]
enum Ending {
    Printed(String),
    Failed(String),
    /// It, or its supervisor, was asked to terminate.
    Terminated(String),
    TimeLimit,
    MemoryLimit,
}

impl Ending {
    fn terminated() -> Self {
        Self::Terminated("the program's supervisor was told to terminate".into())
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Usage {
    wall: Duration,
    cpu: Option<Duration>,
    resident_bytes: Option<u64>,
}

impl Bench {
    /// Runs `program` on `instance`, solvable or not, and checks its answer.
    pub(crate) fn attempt_outside(
        &self,
        program: &Program,
        instance: &Instance,
    ) -> Result<Attempt, Error> {
        let report = self.obtain_report(program, &self.order(program, instance));
        let Report { ending, usage } = report.unwrap_or_else(|cause| Report {
            ending: Ending::Failed(format!("cannot supervise the program: {cause}")),
            usage: None,
        });
        let cost = Effort {
            wall: usage.map(|usage| usage.wall),
            cpu: usage.and_then(|usage| usage.cpu),
            peak: usage.and_then(|usage| Some((usage.resident_bytes?, MemoryKind::Resident))),
            ..Effort::default()
        };
        let answer = match ending {
            Ending::Printed(text) => match read_answer(&text) {
                Ok(answer) => answer,
                Err(fault) => return Ok(Attempt::without_path(Status::Wrong, fault, cost)),
            },
            Ending::Failed(_) if self.cancellation.is_cancelled() => Err(Stop::Interrupted),
            Ending::Terminated(_) if self.is_cancelled_soon() => Err(Stop::Interrupted),
            Ending::Failed(cause) | Ending::Terminated(cause) => Err(Stop::Failed(cause)),
            Ending::TimeLimit => Err(Stop::TimeLimit),
            Ending::MemoryLimit => Err(Stop::MemoryLimit),
        };
        Judge { instance, guarantee: program.guarantee, limits: self.limits }
            .verdict(answer.into(), cost)
    }

    fn order(&self, program: &Program, instance: &Instance) -> Order {
        let puzzle = instance.puzzle();
        Order {
            words: program.words.clone(),
            environment: vec![
                ("SLIDEBENCH_SIZE".into(), puzzle.shape().to_string()),
                ("SLIDEBENCH_GOAL".into(), as_in_contests(puzzle.goal())),
            ],
            input: as_in_contests(puzzle.start()) + "\n",
            time_limit: self.limits.time,
            memory_limit: self.limits.memory,
        }
    }

    fn obtain_report(&self, program: &Program, order: &Order) -> io::Result<Report> {
        let (executable, argument) = &program.supervisor;
        let mut command = Command::new(executable);
        command.arg(argument).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut supervisor = system::in_own_group(&mut command).spawn()?;
        let mut lifeline = supervisor.stdin.take().expect("stdin is piped");
        // A supervisor that is not there to read this shows by its missing report.
        let _ = lifeline.write_all((serde_json::to_string(order)? + "\n").as_bytes());

        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(supervisor.wait_with_output()))?;
        let mut lifeline = Some(lifeline);
        let output = loop {
            match receiver.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {
                    lifeline.take_if(|_| self.cancellation.is_cancelled())
                }
                received => break received.map_err(io::Error::other)??,
            };
        };
        if system::was_terminated(output.status) {
            return Ok(Report { ending: Ending::terminated(), usage: None });
        }
        serde_json::from_slice(&output.stdout)
            .map_err(|_| io::Error::other(output.status.to_string()))
    }

    /// A scheduler signals all the processes of a job in turn, and may get to the program first.
    /// A run that is cut off so has not failed: it has not been run.
    fn is_cancelled_soon(&self) -> bool {
        let began = Instant::now();
        while !self.cancellation.is_cancelled() && began.elapsed() < Duration::from_secs(1) {
            thread::sleep(POLL);
        }
        self.cancellation.is_cancelled()
    }
}

/// `1 2 3 4 5 6 7 x 8`, as POJ 1077 has it.
fn as_in_contests(board: &Board) -> String {
    let word = |&tile: &u8| if tile == 0 { "x".into() } else { tile.to_string() };
    board.tiles().iter().map(word).collect::<Vec<_>>().join(" ")
}

/// What the program claims, or else why its output is no answer.
fn read_answer(output: &str) -> Result<Result<Path, Stop>, String> {
    let output = output.trim_start_matches('\u{feff}').trim();
    if output.eq_ignore_ascii_case("unsolvable") {
        return Ok(Err(Stop::Unsolvable));
    }
    output
        .parse()
        .map(Ok)
        .map_err(|cause| format!("the program printed {:?}, in which {cause}", abridged(output)))
}

/// Enough of `text` for a message.
fn abridged(text: &str) -> String {
    const LENGTH: usize = 200;
    text.char_indices()
        .nth(LENGTH)
        .map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}
