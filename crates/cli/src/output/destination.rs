//! Where results go, and the summary that follows them.

use crate::output::console;
use crate::output::protection::spare_inputs;
use crate::output::summary::Summary;
use crate::process::exit::Exit;
use anyhow::{Context, Result};
use slidebench_core::Cancellation;
use slidebench_harness::{Error, IfExists, Journal};
use slidebench_results::{Metadata, Record, is_stream};
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// Where a results CSV goes.
pub enum Destination {
    /// A file, which takes rows as they come and has its metadata beside it.
    File(PathBuf),
    /// Stdout, a pipe or a device, which gets the finished CSV in the end.
    Stream(Box<dyn Write>),
    /// Nowhere: thousands of rows would only push the summary off the screen.
    Terminal,
}

impl Destination {
    /// What `-o` names, which must not be one of `inputs`.
    pub fn new(output: Option<&Path>, inputs: &[PathBuf]) -> Result<Self> {
        if output.is_none() && io::stdout().is_terminal() && io::stderr().is_terminal() {
            return Ok(Self::Terminal);
        }
        let Some(path) = output.filter(|&path| path != "-") else {
            return Ok(Self::Stream(Box::new(io::stdout())));
        };
        if is_stream(path) {
            let stream = File::options().append(true).open(path);
            let stream = stream.with_context(|| format!("cannot write to {}", path.display()))?;
            return Ok(Self::Stream(Box::new(stream)));
        }
        spare_inputs(path, inputs)?;
        spare_inputs(&Metadata::path_for(path), inputs)?;
        Ok(Self::File(path.into()))
    }

    /// The journal that collects the rows.
    pub fn open(&self, metadata: &Metadata, if_exists: IfExists) -> Result<Journal, Error> {
        match self {
            Self::File(path) => Journal::open(path, metadata, if_exists),
            Self::Stream(_) => Journal::temporary(metadata),
            Self::Terminal => {
                console::note("note: only a summary follows. To keep the rows, add -o FILE.csv");
                Journal::temporary(metadata)
            }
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
            _ => self.open(metadata, if_exists),
        }
    }

    /// Delivers the finished CSV and prints its summary. Any wrong or failed run fails the command.
    pub fn finish(self, journal: Journal, cancellation: &Cancellation) -> Result<Exit, Error> {
        let mut summary = Summary::default();
        let observe = |record: &Record| summary.add(record);
        match self {
            Self::File(_) => journal.finish_in_place(cancellation, observe)?,
            Self::Stream(mut stream) => journal.finish_to(&mut stream, observe)?,
            Self::Terminal => journal.finish_to(&mut io::sink(), observe)?,
        }
        Ok(summary.print())
    }
}
