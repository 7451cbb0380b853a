//! The rows that another process wrote, in any format.

use super::index::Index;
use super::state::Journal;
use crate::Error;
use crate::grid::Grid;
use slidebench_results::{Metadata, ReadError, Reader, Record};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// How many of the runs that `metadata` plans the results file `path` holds. It may still be growing.
pub fn count_runs(path: &Path, metadata: &Metadata) -> Result<usize, Error> {
    let (mut index, file) = (Index::of(metadata), open(path)?);
    // Nothing is read back, so any offset will do.
    for_each_row(file, path, |record| Ok(index.insert(record, 1)))?;
    Ok(index.count_within(&Grid::of(metadata)))
}

impl Journal {
    /// Appends every whole row of the results file `path`.
    pub(crate) fn append_file(&self, path: &Path) -> Result<(), Error> {
        for_each_row(open(path)?, path, |record| self.append(record))
    }
}

fn open(path: &Path) -> Result<File, Error> {
    File::open(path).map_err(Error::file("read", path))
}

/// Shows `visit` each whole row, which it may refuse with a reason. The rows will be written again,
/// so a file with any other layout than ours, which would be lost, is refused.
pub fn for_each_row(
    file: impl Read,
    path: &Path,
    mut visit: impl FnMut(&Record) -> Result<Result<(), String>, Error>,
) -> Result<(), Error> {
    const FOREIGN: &str = "this is not the header that slidebench writes. Is the file from \
        another program, or has one saved it?";
    let bad_row =
        |line, cause: &str| Error::BadRow { path: path.into(), line, cause: cause.into() };
    let mut reader = match Reader::new(file) {
        Err(ReadError::Empty) => return Ok(()),
        Err(ReadError::NotResults(_)) => return Err(bad_row(1, FOREIGN)),
        opened => opened.map_err(Error::rows(path))?,
    };
    while reader.is_as_written() {
        let Some(record) = reader.next_whole_record().map_err(Error::rows(path))? else {
            return Ok(());
        };
        visit(record)?.map_err(|refusal| bad_row(reader.line(), &refusal))?;
    }
    Err(bad_row(reader.line(), FOREIGN))
}
