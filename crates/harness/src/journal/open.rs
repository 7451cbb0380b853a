//! Starting a journal, afresh or from where an earlier process stopped.

use super::claim::claim;
use super::state::Journal;
use super::stored::for_each_row;
use crate::grid::Grid;
use crate::{Error, provenance};
use slidebench_results::{Draft, FORMAT_VERSION, Metadata, header};
use std::fs::File;
use std::io::{Read, Seek};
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
        refuse_stranger_beside(path, if_exists)?;
        let existed = path.exists();
        let file = claim(path)?;
        Draft::remove_stale(path);
        match if_exists {
            IfExists::Refuse if existed => return Err(Error::Exists(path.into())),
            IfExists::Resume if !is_barely_begun(&file, path)? => {
                return Self::resume(&file, path, metadata);
            }
            _ => {}
        }
        // In this order, no kill leaves rows beside metadata that is not theirs.
        file.set_len(0).map_err(Error::file("write to", path))?;
        provenance::write(path, metadata)?;
        Self::fresh(file, path, metadata)
    }

    /// A journal that leaves `path` and its metadata as they are until it is finished in place.
    ///
    /// # Errors
    /// If another process has the file, or it exists and is not to be overwritten.
    pub fn replacing(path: &Path, metadata: &Metadata, if_exists: IfExists) -> Result<Self, Error> {
        refuse_stranger_beside(path, if_exists)?;
        let old = path.exists().then(|| claim(path)).transpose()?;
        if old.is_some() && if_exists != IfExists::Overwrite {
            return Err(Error::Exists(path.into()));
        }
        Draft::remove_stale(path);
        // The folder of the results has room for them, where that of temporary files may not.
        let file = tempfile::tempfile_in(Path::new(".").join(path).with_file_name(""));
        let mut journal = Self::fresh(file.map_err(Error::file("write", path))?, path, metadata)?;
        journal.postponed = Some((metadata.clone(), old));
        Ok(journal)
    }

    /// Copies the whole rows of `old` into a new file, which is in the present format whatever
    /// `old` was in. Until all are accepted, `old` stays as it is.
    fn resume(old: &File, path: &Path, ours: &Metadata) -> Result<Self, Error> {
        // If this is no results file at all, that says more than its missing metadata.
        let blame_rows_first = |error| for_each_row(old, path, |_| Ok(Ok(()))).and(Err(error));
        let stored = provenance::read(path).or_else(blame_rows_first)?;
        let shard = |metadata: &Metadata| [("shard", metadata.shard.map(String::from))];
        let other_shard = provenance::differences(shard(&stored), shard(ours)).next();
        if let Some(difference) = provenance::conflict(&stored, ours).or(other_shard) {
            return Err(Error::CannotResume { path: path.into(), difference });
        }
        let failed = Error::file("write", path);
        let draft = Draft::of(path).map_err(&failed)?;
        let file = draft.file().try_clone().map_err(&failed)?;
        // Our claim must pass to the new file. Some network file systems have no locks.
        let _ = file.try_lock();

        let mut metadata = widened(stored.clone(), ours);
        let mut journal = Self::fresh(file, path, &metadata)?;
        for_each_row(old, path, |record| journal.append(record))?;
        journal.flush()?;
        let grid = Grid::of(ours);
        let adds_rows = journal.count_within(&grid) < grid.runs_of(ours.shard);
        if adds_rows && !metadata.commands.contains(&ours.command) {
            metadata.commands.push(ours.command.clone());
        }
        provenance::write(path, &metadata)?;
        draft.put_in_place().map_err(failed)?;
        let warning = |doubt| format!("{} was begun with {doubt}", path.display());
        journal.warnings = provenance::doubts(&stored, ours).map(warning).collect();
        Ok(journal)
    }
}

/// Refuses to write metadata over a file of the same name that holds something else. Metadata whose
/// results were deleted may be replaced.
fn refuse_stranger_beside(path: &Path, if_exists: IfExists) -> Result<(), Error> {
    let beside = Metadata::path_for(path);
    if if_exists != IfExists::Overwrite && !path.exists() && beside.exists() {
        provenance::read(path).map_err(|_| Error::Exists(beside))?;
    }
    Ok(())
}

/// Whether `file` holds nothing but a part of our header, as a kill at the very start leaves it.
fn is_barely_begun(mut file: &File, path: &Path) -> Result<bool, Error> {
    let (header, mut start) = (header().as_bytes(), Vec::new());
    let read = file.take(header.len() as u64).read_to_end(&mut start).and_then(|_| file.rewind());
    read.map_err(Error::file("read", path))?;
    Ok(start.len() < header.len() && header.starts_with(&start))
}

/// `stored`, grown to cover our runs too. Solvers and repeats that `ours` leaves out are kept.
fn widened(mut stored: Metadata, ours: &Metadata) -> Metadata {
    stored.commands = stored.every_command().to_vec();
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
    stored.program_flags.extend(ours.program_flags.clone());
    stored.guarantees.extend(ours.guarantees.clone());
    let repeats = stored.repeats.max(ours.repeats);
    Metadata { format_version: FORMAT_VERSION, repeats, instances: ours.instances, ..stored }
}
