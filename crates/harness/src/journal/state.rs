//! Appending rows.

use super::index::Index;
use crate::Error;
use crate::grid::{Grid, Run};
use slidebench_results::{Metadata, Reader, Record, Writer, header};
use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A results file that is being written. Many threads may append to it.
pub struct Journal {
    pub(super) path: PathBuf,
    pub(super) warnings: Vec<String>,
    /// For a journal that leaves `path` alone until it is finished: the metadata to write then, and
    /// the claim on the old file, if there is one.
    pub(super) postponed: Option<(Metadata, Option<File>)>,
    state: Mutex<State>,
}

pub(super) struct State {
    file: File,
    /// The bytes in the file.
    written: u64,
    /// The bytes that follow them at the next flush.
    pending: Vec<u8>,
    pub index: Index,
}

impl Journal {
    /// A journal in the empty `file`, which messages call `path`.
    pub(super) fn fresh(file: File, path: &Path, metadata: &Metadata) -> Result<Self, Error> {
        let state =
            State { file, written: 0, pending: header().into(), index: Index::of(metadata) };
        let journal =
            Self { path: path.into(), warnings: Vec::new(), postponed: None, state: state.into() };
        journal.flush()?;
        Ok(journal)
    }

    /// How the rows that were there already differ from ours, short of forbidding the mix.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Whether `run` has its row. Here `solver` may have another place than in the plan.
    pub(crate) fn holds(&self, run: Run, solver: &str) -> bool {
        self.state().index.holds(run.repeat, run.instance, solver)
    }

    /// How many runs of `grid` have their row.
    pub(crate) fn count_within(&self, grid: &Grid) -> usize {
        self.state().index.count_within(grid)
    }

    /// Appends `record`, or else tells why it does not belong here.
    pub(crate) fn append(&self, record: &Record) -> Result<Result<(), String>, Error> {
        const MOST_PENDING: usize = 1 << 20;
        let mut writer = Writer::new(Vec::new());
        let row = writer.write(record).and_then(|()| writer.finish()).map_err(Error::Output)?;
        let mut state = self.state();
        let offset = state.written + state.pending.len() as u64;
        if let Err(refusal) = state.index.insert(record, offset) {
            return Ok(Err(refusal));
        }
        state.pending.extend(row);
        let is_full = state.pending.len() >= MOST_PENDING;
        drop(state);
        if is_full { self.flush().map(Ok) } else { Ok(Ok(())) }
    }

    /// Hands the pending rows to the operating system, where they outlive this process.
    pub(crate) fn flush(&self) -> Result<(), Error> {
        let State { file, written, pending, .. } = &mut *self.state();
        // A write that fails may have written a part. Starting at the same place mends that.
        let result = file.seek(SeekFrom::Start(*written)).and_then(|_| file.write_all(pending));
        result.map_err(Error::file("write to", &self.path))?;
        *written += pending.len() as u64;
        pending.clear();
        Ok(())
    }

    /// A reader of all rows so far. It shares our place in the file, so nothing may be appended
    /// while it is in use.
    pub(super) fn reader(&self) -> Result<Reader<File>, Error> {
        self.flush()?;
        let file = self.state().file.try_clone().map_err(Error::file("read", &self.path))?;
        Reader::for_jumping(file).map_err(Error::rows(&self.path))
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
