//! The results file while it is being written.
//!
//! Rows are appended in the order in which runs end, so that a kill loses next to nothing. The
//! [`Index`] remembers where each lies, in 8 bytes a run. The finishing pass reads them back in
//! plan order and cross-checks them.

mod files;
mod finish;
mod index;
mod open;
mod rows;

pub(crate) use files::replace_file;
pub use open::IfExists;

use crate::Error;
use crate::grid::{Grid, Run};
use index::Index;
use slidebench_results::Record;
use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A results file that is being written. Many threads may append to it.
pub struct Journal {
    path: PathBuf,
    warnings: Vec<String>,
    state: Mutex<State>,
}

struct State {
    file: File,
    /// The bytes in the file.
    written: u64,
    /// The bytes that follow them at the next flush.
    pending: Vec<u8>,
    index: Index,
}

/// How many runs of `grid` the results file `path` holds. It may still be growing.
pub(crate) fn count_runs(path: &Path, grid: &Grid) -> Result<usize, Error> {
    let mut index = Index::new(grid.clone());
    let file = File::open(path).map_err(Error::file("read", path))?;
    index.insert_all(rows::Reader::new(&file, path)?)?;
    Ok(index.count_within(grid))
}

impl Journal {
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

    /// Appends every whole row of the results file `path`.
    pub(crate) fn append_file(&self, path: &Path) -> Result<(), Error> {
        let file = File::open(path).map_err(Error::file("read", path))?;
        rows::Reader::new(&file, path)?.scan(|record, _| self.append(&record)).map(drop)
    }

    /// Appends `record` if the plan has such a run, and returns whether it has.
    pub(crate) fn append(&self, record: &Record) -> Result<bool, Error> {
        const MOST_PENDING: usize = 1 << 20;
        let row = rows::encode(record);
        let mut state = self.state();
        let offset = state.written + state.pending.len() as u64;
        if !state.index.insert(record, offset) {
            return Ok(false);
        }
        state.pending.extend(row);
        let is_full = state.pending.len() >= MOST_PENDING;
        drop(state);
        if is_full { self.flush().map(|()| true) } else { Ok(true) }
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

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
