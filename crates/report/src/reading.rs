//! Results from files and folders.

use crate::provenance;
use crate::results::{Results, Source};
use crate::words::printable;
use slidebench_results::{self as stored, Metadata, Reader};
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Why some results cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{}", printable(&format!("{}: {problem}", path.display())))]
pub struct ReadError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Stored(#[from] stored::ReadError),
    #[error("this folder holds no CSV of results")]
    EmptyFolder,
}

impl Results {
    /// Reads and combines CSV files, the CSV files in folders, and `-` for standard input.
    ///
    /// # Errors
    /// If a path cannot be read or holds no results, if a row cannot be understood, or if there is
    /// no row at all.
    pub fn read(paths: &[impl AsRef<Path>]) -> Result<Self, ReadError> {
        let is_one_file = matches!(paths, [only] if !only.as_ref().is_dir());
        let mut shelf =
            Shelf { results: Self::new(), originals: (!is_one_file).then(HashMap::new) };
        for path in paths.iter().map(AsRef::as_ref) {
            if path.is_dir() { shelf.add_folder(path)? } else { shelf.add_file(path)? }
        }
        let mut results = shelf.results;
        if let (None, [first, ..]) = (results.corpora().next(), paths) {
            return Err(at(first.as_ref())(stored::ReadError::Empty));
        }
        results.warnings.extend(provenance::doubts(&results));
        results.warnings.iter_mut().for_each(|warning| *warning = printable(warning));
        Ok(results)
    }
}

/// The files that have been read so far.
struct Shelf {
    results: Results,
    /// The first file with each hash of its contents, unless there is only one file to read. Two
    /// runs never agree on every time, so equal files are one run, and must not pass for repeats.
    originals: Option<HashMap<blake3::Hash, PathBuf>>,
}

impl Shelf {
    fn add_folder(&mut self, folder: &Path) -> Result<(), ReadError> {
        let mut found = false;
        for path in csv_files(folder).map_err(at(folder))? {
            match self.add_file(&path) {
                Err(
                    error @ ReadError {
                        problem: Problem::Stored(stored::ReadError::NotResults(_)),
                        ..
                    },
                ) => self.results.warnings.push(format!("skipped {error}")),
                result => found = result.map(|()| true)?,
            }
        }
        if found { Ok(()) } else { Err(at(folder)(Problem::EmptyFolder)) }
    }

    fn add_file(&mut self, path: &Path) -> Result<(), ReadError> {
        let is_stdin = path == Path::new("-");
        let is_wanted = self.originals.is_some() && !is_stdin && path.is_file();
        let hash = is_wanted.then(|| hash_of(path)).transpose().map_err(at(path))?;
        if let Some(original) = hash.and_then(|hash| self.originals.as_ref()?.get(&hash)) {
            let (copy, original) = (path.display(), original.display());
            self.results.warnings.push(format!("{copy} repeats {original}, so it counts once"));
            return Ok(());
        }
        let rows = if is_stdin {
            self.add_rows(io::stdin().lock())
        } else {
            self.add_rows(File::open(path).map_err(at(path))?)
        };
        let rows = rows.map_err(at(path))?;
        // Shards that were dealt no board are all alike, and yet no copies.
        if let (Some(originals), Some(hash), 1..) = (&mut self.originals, hash, rows) {
            originals.insert(hash, path.into());
        }
        let metadata = self.metadata_of(path);
        self.results.sources.push(Source { path: path.into(), metadata, rows });
        Ok(())
    }

    /// Adds the rows of one file, and tells how many they were.
    fn add_rows(&mut self, input: impl Read) -> Result<usize, stored::ReadError> {
        let (mut reader, earlier_parts, mut rows) = (Reader::new(input)?, self.results.part, 0);
        while reader.next_record()?.is_some() {
            self.results.part = earlier_parts + reader.headers();
            self.results.add(reader.record());
            rows += 1;
        }
        Ok(rows)
    }

    /// A report stands on the CSV alone, so metadata that is missing or damaged does not stop it.
    fn metadata_of(&mut self, results: &Path) -> Option<Metadata> {
        let (metadata, path) = (Metadata::read_beside(results), Metadata::path_for(results));
        if let (Err(error), true) = (&metadata, path.exists()) {
            self.results.warnings.push(format!("ignored {}: {error}", path.display()));
        }
        metadata.ok()
    }
}

fn at<Cause: Into<Problem>>(path: &Path) -> impl Fn(Cause) -> ReadError {
    move |cause| ReadError { path: path.into(), problem: cause.into() }
}

/// In order of name, without the hidden files that editors and macOS leave.
fn csv_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.ends_with(".csv") && !name.starts_with('.') && entry.path().is_file() {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn hash_of(path: &Path) -> io::Result<blake3::Hash> {
    Ok(blake3::Hasher::new().update_reader(File::open(path)?)?.finalize())
}
