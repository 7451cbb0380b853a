//! Results from files and folders.

use crate::builds::Builds;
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
        Self::read_labelling(paths, None)
    }

    /// Reads as [`read`](Self::read) does. But where files with no label hold the same solver
    /// from different builds, each build becomes a label, so that they are not taken for repeats.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_by_build(paths: &[impl AsRef<Path>]) -> Result<Self, ReadError> {
        // A path that cannot be read is reported when its turn comes.
        let files = |path: &Path| csv_files(path).unwrap_or_else(|_| vec![path.into()]);
        let files = paths.iter().flat_map(|path| files(path.as_ref()));
        let runs: Vec<Metadata> = files.flat_map(|path| Metadata::read_beside(&path)).collect();
        Self::read_labelling(paths, Builds::among(&runs))
    }

    fn read_labelling(
        paths: &[impl AsRef<Path>],
        builds: Option<Builds>,
    ) -> Result<Self, ReadError> {
        let is_one_file = matches!(paths, [only] if !only.as_ref().is_dir());
        let mut shelf =
            Shelf { results: Self::new(), originals: (!is_one_file).then(HashMap::new), builds };
        if shelf.builds.is_some() {
            shelf.results.warnings.push(
                "files with no label come from different builds, so each build is a label; to \
                 choose the names, use run --label"
                    .into(),
            );
        }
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
    /// What labels the files that have no label, if they need one.
    builds: Option<Builds>,
}

impl Shelf {
    fn add_folder(&mut self, folder: &Path) -> Result<(), ReadError> {
        let mut found = false;
        let mut paths = csv_files(folder).map_err(at(folder))?;
        // A folder gives no order of its own, and the names of commits tell none.
        paths.sort_by_cached_key(|path| {
            let run = Metadata::read_beside(path).ok()?;
            (run.label.is_some() || self.builds.is_some()).then_some(run.started)
        });
        for path in paths {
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
        let mut source = Source {
            path: path.into(),
            metadata: self.metadata_of(path),
            rows: 0,
            label: String::new(),
        };
        let added = if is_stdin {
            self.add_rows(io::stdin().lock(), &mut source)
        } else {
            self.add_rows(File::open(path).map_err(at(path))?, &mut source)
        };
        added.map_err(at(path))?;
        // Shards that were dealt no board are all alike, and yet no copies.
        if let (Some(originals), Some(hash), 1..) = (&mut self.originals, hash, source.rows) {
            originals.insert(hash, path.into());
        }
        self.results.sources.push(source);
        Ok(())
    }

    fn add_rows(&mut self, input: impl Read, source: &mut Source) -> Result<(), stored::ReadError> {
        let build = self.builds.as_ref().zip(source.metadata.as_ref());
        let build = build.map_or_else(String::new, |(builds, run)| builds.label(run));
        let (mut reader, earlier_parts) = (Reader::new(input)?, self.results.part);
        while reader.next_record()?.is_some() {
            let record = reader.record();
            source.label.clone_from(if record.label.is_empty() { &build } else { &record.label });
            self.results.part = earlier_parts + reader.headers();
            self.results.add_under(&source.label, record);
            source.rows += 1;
        }
        Ok(())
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
