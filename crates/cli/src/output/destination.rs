//! Where results go, and the summary that follows them.

use crate::output::console;
use crate::process::exit::Exit;
use anyhow::{Context, Result, ensure};
use same_file::Handle;
use slidebench_core::Cancellation;
use slidebench_harness::{Error, IfExists, Journal};
use slidebench_report::Results;
use slidebench_results::{Metadata, Record, Status, is_stream};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Where a results CSV goes.
pub enum Destination {
    /// A file, which takes rows as they come and has its metadata beside it.
    File(PathBuf),
    /// Stdout, a pipe or a device, which gets the finished CSV in the end.
    Stream(Box<dyn Write>),
}

impl Destination {
    /// What `-o` names, which must not be one of `inputs`.
    pub fn new(output: Option<&Path>, inputs: &[PathBuf]) -> Result<Self> {
        let Some(path) = output.filter(|&path| path != "-") else {
            return Ok(Self::Stream(Box::new(io::stdout())));
        };
        if is_stream(path) {
            let stream = File::options().append(true).open(path);
            let stream = stream.with_context(|| format!("cannot write to {}", path.display()))?;
            return Ok(Self::Stream(Box::new(stream)));
        }
        for written in [path, &Metadata::path_for(path)] {
            let is_input = inputs.iter().any(|input| is_read_from(written, input));
            ensure!(!is_input, "{} is an input, and is never overwritten", written.display());
        }
        Ok(Self::File(path.into()))
    }

    /// The journal that collects the rows.
    pub fn open(&self, metadata: &Metadata, if_exists: IfExists) -> Result<Journal, Error> {
        match self {
            Self::File(path) => Journal::open(path, metadata, if_exists),
            Self::Stream(_) => Journal::temporary(metadata),
        }
    }

    /// The same, but a file stays as it is until the journal is finished.
    pub fn open_all_or_nothing(
        &self,
        metadata: &Metadata,
        if_exists: IfExists,
    ) -> Result<Journal, Error> {
        match self {
            Self::File(path) => Journal::replacing(path, metadata, if_exists),
            Self::Stream(_) => Journal::temporary(metadata),
        }
    }

    /// Delivers the finished CSV and prints its summary. Any wrong or failed run fails the command.
    pub fn finish(self, journal: Journal, cancellation: &Cancellation) -> Result<Exit, Error> {
        let mut summary = Summary::default();
        let observe = |record: &Record| summary.add(record);
        match self {
            Self::File(_) => journal.finish_in_place(cancellation, observe)?,
            Self::Stream(mut stream) => journal.finish_to(&mut stream, observe)?,
        }
        Ok(summary.print())
    }
}

/// Whether reading `input`, which may be `-` or a folder, reads the file `path`.
fn is_read_from(path: &Path, input: &Path) -> bool {
    let Ok(file) = Handle::from_path(path) else { return false };
    if input == "-" {
        return Handle::stdin().is_ok_and(|stdin| stdin == file);
    }
    let entries = input.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    // Opening a pipe that has been read to its end would wait for ever.
    let mut files = entries.chain([input.into()]).filter(|input| input.is_file());
    files.any(|input| Handle::from_path(input).is_ok_and(|input| input == file))
}

/// The table of all runs, and the first of each kind of row that needs the user's attention.
#[derive(Default)]
struct Summary {
    results: Results,
    failures: u64,
    first_failure: Option<String>,
    first_unsupported: Option<String>,
    first_below_optimal: Option<String>,
}

impl Summary {
    fn add(&mut self, record: &Record) {
        self.results.add(record);
        let Record { solver, corpus, id, message, .. } = record;
        let describe = || format!("{solver} on board {id} of {corpus}: {message}");
        match (record.status, record.length.zip(record.optimal_length)) {
            (Status::Wrong | Status::Error, _) => {
                self.failures += 1;
                self.first_failure.get_or_insert_with(describe);
            }
            (Status::Unsupported, _) => _ = self.first_unsupported.get_or_insert_with(describe),
            (Status::Solved, Some((length, optimal))) if length < optimal => {
                self.first_below_optimal.get_or_insert_with(|| {
                    format!("board {id} of {corpus} has a path of {length} moves, not {optimal}")
                });
            }
            _ => {}
        }
    }

    fn print(self) -> Exit {
        console::note(self.results.summary().trim_end());
        if let Some(first) = self.first_unsupported {
            console::note(format_args!("note: the first unsupported run is {first}"));
        }
        if let Some(first) = self.first_below_optimal {
            console::warn(format_args!("the corpus's optimal_length is false: {first}"));
        }
        let Some(first) = self.first_failure else { return Exit::Done };
        let count = self.failures;
        console::note(format_args!("error: wrong or failed runs: {count}. The first is {first}"));
        Exit::Failed
    }
}
