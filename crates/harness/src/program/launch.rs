//! Our side of one run: the order, the wait, and the verdict.

use super::answer::{Printed, Reply};
use super::convention::Convention;
use super::messages::{Ending, Order, POLL, Report, Usage};
use super::system;
use crate::Error;
use crate::attempt::{Attempt, Effort};
use crate::judge::Judge;
use slidebench_core::{Cancellation, Guarantee, Limits, Puzzle, Stop};
use slidebench_instances::Instance;
use slidebench_results::{MemoryKind, Status};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};
use tempfile::TempPath;

/// An outside program that reads a board and prints an answer.
pub struct Program {
    /// What the `solver` column says.
    pub name: String,
    /// The executable and its arguments.
    pub words: Vec<String>,
    /// What its user promises on its behalf.
    pub guarantee: Guarantee,
    /// How it reads and writes. Under any but the default, `words` may hold placeholders.
    pub convention: Convention,
    /// An executable, and the argument that has it call [`supervise`](crate::supervise).
    pub supervisor: (PathBuf, &'static str),
}

impl Program {
    /// Runs on `instance`, solvable or not, and has the answer judged.
    pub(crate) fn attempt(
        &self,
        instance: &Instance,
        limits: Limits,
        cancellation: &Cancellation,
    ) -> Result<Attempt, Error> {
        let (order, _file) = self.order(instance.puzzle(), limits)?;
        let prevented = |cause: String| Error::Supervision { program: self.name.clone(), cause };
        let Report { ending, usage, last_words } = self
            .obtain_report(&order, cancellation)
            .map_err(|cause| prevented(cause.to_string()))?;
        let (judge, effort) = (Judge { instance, guarantee: self.guarantee, limits }, usage.into());
        let saying = last_words.map(|line| format!(", after saying {line:?}")).unwrap_or_default();
        let stop = match ending {
            Ending::Printed(output) => return self.verdict(judge, &output, &saying, effort),
            Ending::Failed(_) | Ending::Prevented(_) if cancellation.is_cancelled() => {
                Stop::Interrupted
            }
            Ending::Terminated(_) if is_cancelled_soon(cancellation) => Stop::Interrupted,
            Ending::Failed(cause) | Ending::Terminated(cause) => Stop::Failed(cause + &saying),
            Ending::TimeLimit => Stop::TimeLimit,
            Ending::MemoryLimit => Stop::MemoryLimit,
            Ending::Prevented(cause) => return Err(prevented(cause)),
        };
        judge.verdict(Err(stop).into(), effort)
    }

    fn verdict(
        &self,
        judge: Judge<'_>,
        output: &str,
        saying: &str,
        effort: Effort,
    ) -> Result<Attempt, Error> {
        let printed = Printed::new(output, &self.convention, judge.instance.puzzle());
        let mut attempt = match printed.reply() {
            Ok(Reply::Path(path)) => judge.verdict(Ok(path).into(), effort)?,
            Ok(Reply::Length(length)) => judge.verdict_on_length(length, effort),
            Ok(Reply::Unsolvable) => judge.verdict(Err(Stop::Unsolvable).into(), effort)?,
            // It may have put its answer, or its complaint, on the wrong stream.
            Err(fault) if printed.is_empty() => {
                Attempt::without_path(Status::Wrong, fault + saying, effort)
            }
            Err(fault) => Attempt::without_path(Status::Wrong, fault, effort),
        };
        if attempt.status == Status::Wrong {
            attempt.message.extend(printed.hint().map(|hint| format!("; {hint}")));
        }
        Ok(attempt)
    }

    /// The order, and the file that it names, if the command asks for one.
    fn order(&self, puzzle: &Puzzle, limits: Limits) -> Result<(Order, Option<TempPath>), Error> {
        let (convention, mut words) = (&self.convention, self.words.clone());
        let input = convention.input_for(puzzle);
        let mut file = None;
        if *convention != Convention::default() {
            let wants_file = words.iter().any(|word| word.contains("{file}"));
            file = wants_file.then(|| temporary_file(&input)).transpose()?;
            let path = file.as_ref().map(|path| path.to_string_lossy()).unwrap_or_default();
            words.iter_mut().for_each(|word| *word = convention.fill(word, puzzle, &path));
        }
        let environment = vec![
            ("SLIDEBENCH_SIZE".into(), puzzle.shape().to_string()),
            ("SLIDEBENCH_GOAL".into(), convention.fill("{goal}", puzzle, "")),
            ("SLIDEBENCH_METRIC".into(), puzzle.metric().to_string()),
        ];
        let (time_limit, memory_limit) = (limits.time, limits.memory);
        Ok((Order { words, environment, input, time_limit, memory_limit }, file))
    }

    fn obtain_report(&self, order: &Order, cancellation: &Cancellation) -> io::Result<Report> {
        let (executable, argument) = &self.supervisor;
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
                Err(RecvTimeoutError::Timeout) => lifeline.take_if(|_| cancellation.is_cancelled()),
                received => break received.map_err(io::Error::other)??,
            };
        };
        let status = output.status;
        match serde_json::from_slice(&output.stdout) {
            _ if system::was_terminated(status) => Ok(Ending::terminated().into()),
            // The program may have killed it, which must not stop the others.
            Err(_) if status.code().is_none() => {
                Ok(Ending::Failed(format!("the program's supervisor ended with {status}")).into())
            }
            report => report.map_err(|_| io::Error::other(format!("it ended with {status}"))),
        }
    }
}

impl From<Usage> for Effort {
    fn from(Usage { wall, cpu, resident_bytes, expanded, generated }: Usage) -> Self {
        let peak = resident_bytes.map(|bytes| (bytes, MemoryKind::Resident));
        Self { wall, cpu, peak, expanded, generated, ..Self::default() }
    }
}

fn temporary_file(text: &str) -> Result<TempPath, Error> {
    let write = || {
        let mut file = tempfile::Builder::new().prefix("board-").suffix(".txt").tempfile()?;
        file.as_file_mut().write_all(text.as_bytes()).map(|()| file.into_temp_path())
    };
    write().map_err(Error::file("make a temporary file in", &tempfile::env::temp_dir()))
}

/// A scheduler signals all the processes of a job in turn, and may get to the program first.
/// So we wait a moment for our own signal, which makes the run interrupted and not failed.
fn is_cancelled_soon(cancellation: &Cancellation) -> bool {
    let began = Instant::now();
    while !cancellation.is_cancelled() && began.elapsed() < Duration::from_secs(1) {
        thread::sleep(POLL);
    }
    cancellation.is_cancelled()
}
