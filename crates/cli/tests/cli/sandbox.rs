//! Runs the program in a folder of its own, away from the user's cache.
#![allow(dead_code)]

use slidebench_results::{MemoryKind, Reader, Record, shell};
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{fs, str, thread};

/// A temporary working folder, with its own table cache.
pub struct Sandbox(tempfile::TempDir);

/// What a finished command left behind.
#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program with the words of `line` as arguments, quoted as in a shell.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_slidebench"));
        command.args(shell::split(line).unwrap()).current_dir(&self.0).stdin(Stdio::null());
        command.env("SLIDEBENCH_CACHE", self.path("cache"));
        command
    }

    pub fn run(&self, line: &str) -> Finished {
        self.command(line).output().unwrap().into()
    }

    pub fn run_with_input(&self, line: &str, input: impl AsRef<[u8]>) -> Finished {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).unwrap();
        stdin.rewind().unwrap();
        self.command(line).stdin(stdin).output().unwrap().into()
    }
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        let text = |bytes| str::from_utf8(bytes).unwrap().to_owned();
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        Self { code: output.status.code(), stdout, stderr }
    }
}

impl Finished {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        self
    }

    /// Checks that stderr contains `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "{text:?} is not in: {}", self.stderr);
        self
    }
}

/// The rows of a results CSV.
pub fn records(csv: &str) -> Vec<Record> {
    let mut reader = Reader::new(csv.as_bytes()).unwrap();
    std::iter::from_fn(|| reader.next_record().unwrap().cloned()).collect()
}

/// The rows of a results CSV without times and resident sets, which vary from run to run.
pub fn untimed(csv: &str) -> Vec<Record> {
    let steady = |row: Record| {
        let peak_bytes = row.peak_bytes.filter(|_| row.memory_kind == Some(MemoryKind::Heap));
        Record { wall_ns: None, cpu_ns: None, peak_bytes, ..row }
    };
    records(csv).into_iter().map(steady).collect()
}

/// Waits for another process to bring `condition` about.
#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let began = Instant::now();
    while !condition() {
        assert!(began.elapsed() < Duration::from_secs(60), "waited in vain");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Sends the signal `name` to `child`.
#[cfg(unix)]
pub fn signal(child: &std::process::Child, name: &str) {
    let script = format!("kill -s {name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

/// Three 8-puzzles that take 1, 19 and 9 moves, and one that cannot be solved.
pub const BOARDS: &str =
    "1 2 3 4 5 6 7 x 8\n2 3 4 1 5 x 7 6 8\n1 2 3 6 8 x 4 7 5\n2 1 3 4 5 6 7 8 x\n";

/// A 24-puzzle that no search on Manhattan distance finishes.
pub const ENDLESS: &str = "0 24 23 22 21/20 19 18 17 16/15 14 13 12 11/10 9 8 7 6/5 4 3 2 1";
