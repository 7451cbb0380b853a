//! Starting a journal, afresh or from where an earlier process stopped.

use super::{Index, Journal, State, files, rows};
use crate::grid::Grid;
use crate::{Error, provenance};
use slidebench_results::Metadata;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// What to do when the results file is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IfExists {
    /// Leave it alone, and fail.
    Refuse,
    /// Start it afresh.
    Overwrite,
    /// Keep its rows, and add those that it lacks.
    Resume,
}

impl Journal {
    /// A journal in a nameless file, for results that go to a stream in the end.
    ///
    /// # Errors
    /// If the folder for temporary files cannot be written.
    pub fn temporary(metadata: &Metadata) -> Result<Self, Error> {
        let folder = tempfile::env::temp_dir();
        let file =
            tempfile::tempfile().map_err(Error::file("make a temporary file in", &folder))?;
        Self::fresh(file, &folder, metadata)
    }

    /// A journal in the file `path`, with `metadata` beside it.
    ///
    /// # Errors
    /// If another process has the file, or `if_exists` does not let us have it.
    pub fn open(path: &Path, metadata: &Metadata, if_exists: IfExists) -> Result<Self, Error> {
        // Metadata whose results were deleted is worth nothing. Any other file of that name stays.
        let beside = Metadata::path_for(path);
        if if_exists != IfExists::Overwrite && !path.exists() && beside.exists() {
            provenance::read(path).map_err(|_| Error::Exists(beside))?;
        }
        let existed = path.exists();
        let file = files::claim(path)?;
        match if_exists {
            IfExists::Refuse if existed => return Err(Error::Exists(path.into())),
            IfExists::Resume if !is_barely_begun(&file, path)? => {
                return Self::resume(file, path, metadata);
            }
            _ => {}
        }
        // In this order, no kill leaves rows beside metadata that is not theirs.
        file.set_len(0).map_err(Error::file("write to", path))?;
        provenance::write(path, metadata)?;
        Self::fresh(file, path, metadata)
    }

    fn fresh(file: File, path: &Path, metadata: &Metadata) -> Result<Self, Error> {
        let index = Index::new(Grid::of(metadata));
        let state = State { file, written: 0, pending: rows::header(), index }.into();
        let journal = Self { path: path.into(), warnings: Vec::new(), state };
        journal.flush()?;
        Ok(journal)
    }

    fn resume(file: File, path: &Path, ours: &Metadata) -> Result<Self, Error> {
        let reader = rows::Reader::new(&file, path)?;
        let stored = provenance::read(path)?;
        let shard = |metadata: &Metadata| [("shard", metadata.shard.map(String::from))];
        let other_shard = provenance::differences(shard(&stored), shard(ours)).next();
        if let Some(difference) = provenance::conflict(&stored, ours).or(other_shard) {
            return Err(Error::CannotResume { path: path.into(), difference });
        }
        let warnings = provenance::doubts(&stored, ours)
            .map(|doubt| format!("{} was begun with {doubt}", path.display()))
            .collect();
        let metadata = widened(stored, ours);
        let mut index = Index::new(Grid::of(&metadata));
        let written = index.insert_all(reader)?;
        file.set_len(written).map_err(Error::file("write to", path))?;
        provenance::write(path, &metadata)?;
        let state = State { file, written, pending: Vec::new(), index }.into();
        Ok(Self { path: path.into(), warnings, state })
    }
}

/// Whether `file` holds nothing but a part of our header, as a kill at the very start leaves it.
fn is_barely_begun(file: &File, path: &Path) -> Result<bool, Error> {
    let (header, mut start) = (rows::header(), Vec::new());
    file.take(header.len() as u64).read_to_end(&mut start).map_err(Error::file("read", path))?;
    Ok(start.len() < header.len() && header.starts_with(&start))
}

/// `stored`, grown to cover our runs too. No row is dropped for not being asked for again.
fn widened(mut stored: Metadata, ours: &Metadata) -> Metadata {
    if stored.solvers.iter().all(|solver| ours.solvers.contains(solver)) {
        stored.solvers.clear();
        stored.command.clone_from(&ours.command);
    }
    for solver in &ours.solvers {
        if !stored.solvers.contains(solver) {
            stored.solvers.push(solver.clone());
        }
    }
    stored.programs.extend(ours.programs.clone());
    Metadata { repeats: stored.repeats.max(ours.repeats), instances: ours.instances, ..stored }
}
