//! The files in the cache folder. Only those with our endings are ours to list or remove.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const TABLE: &str = ".slidebench-table";
const LOCK: &str = ".slidebench-lock";
/// The first release ended its drafts so.
const PARTIAL: &str = ".slidebench-partial";

/// A table in the cache folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CachedTable {
    /// The table's name.
    pub name: String,
    /// The size of its file.
    pub bytes: u64,
}

pub(super) fn table_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{TABLE}"))
}

pub(super) fn lock_file(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    File::create(folder.join(format!("{name}{LOCK}")))
}

/// The tables in `folder`, by name. A missing folder has none.
///
/// # Errors
/// If the folder cannot be read.
pub fn list(folder: &Path) -> io::Result<Vec<CachedTable>> {
    let mut tables = Vec::new();
    for entry in entries(folder)? {
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(TABLE) {
            tables.push(CachedTable { name: name.into(), bytes: entry.metadata()?.len() });
        }
    }
    tables.sort();
    Ok(tables)
}

/// Removes the tables in `folder` and what their builds left behind, but nothing else.
///
/// # Errors
/// If the folder cannot be read or a file cannot be removed.
pub fn clear(folder: &Path) -> io::Result<()> {
    let is_ours = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_draft = name.contains(TABLE) && name.ends_with(slidebench_results::DRAFT_SUFFIX);
        is_draft || [TABLE, LOCK, PARTIAL].iter().any(|ending| name.ends_with(ending))
    };
    entries(folder)?.into_iter().filter(is_ours).try_for_each(|entry| fs::remove_file(entry.path()))
}

fn entries(folder: &Path) -> io::Result<Vec<fs::DirEntry>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries?.collect(),
    }
}
