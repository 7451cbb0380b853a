//! Results from files and folders.

mod columns;
mod rows;

use crate::Results;
use crate::document::printable;
use crate::provenance::{self, Source};
use slidebench_results::Metadata;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Why some results cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct ReadError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("this folder holds no CSV of results")]
    EmptyFolder,
    #[error("there are no rows of results")]
    NoRows,
    #[error("these are not results of `slidebench run`: no header has the columns {0}")]
    NotResults(String),
    #[error("line {0}: {1}")]
    Line(u64, String),
}

impl Results {
    /// Reads and combines CSV files, the CSV files in folders, and `-` for standard input.
    ///
    /// # Errors
    /// If a path cannot be read, holds no results, or has a row that cannot be understood.
    pub fn read(paths: &[impl AsRef<Path>]) -> Result<Self, ReadError> {
        let mut results = Self::new();
        for path in paths.iter().map(AsRef::as_ref) {
            if path.is_dir() { results.read_folder(path)? } else { results.read_file(path)? }
        }
        results.warnings.extend(provenance::doubts(&results));
        results.warnings.iter_mut().for_each(|warning| *warning = printable(warning));
        Ok(results)
    }

    fn read_folder(&mut self, folder: &Path) -> Result<(), ReadError> {
        let fail = |problem| ReadError { path: folder.into(), problem };
        let mut found = false;
        for path in csv_files(folder).map_err(|error| fail(error.into()))? {
            match self.read_file(&path) {
                Err(error @ ReadError { problem: Problem::NotResults(_), .. }) => {
                    self.warnings.push(format!("skipped {error}"));
                }
                result => found = result.map(|()| true)?,
            }
        }
        if found { Ok(()) } else { Err(fail(Problem::EmptyFolder)) }
    }

    fn read_file(&mut self, path: &Path) -> Result<(), ReadError> {
        if let Some(original) =
            self.sources.iter().find(|source| have_equal_contents(&source.path, path))
        {
            let (copy, original) = (path.display(), original.path.display());
            self.warnings.push(format!("{copy} repeats {original}, so it counts once"));
            return Ok(());
        }
        let earlier_parts = self.part;
        let outcome = if path == Path::new("-") {
            rows::read(io::stdin().lock(), self)
        } else {
            File::open(path).map_err(Problem::from).and_then(|file| rows::read(file, self))
        };
        let rows = outcome.map_err(|problem| ReadError { path: path.into(), problem })?;
        let metadata = self.read_metadata(&Metadata::path_for(path));
        let corpora = self.corpora.iter().filter(|corpus| corpus.latest_part > earlier_parts);
        let corpora = corpora.map(|corpus| corpus.name.clone()).collect();
        self.sources.push(Source { path: path.into(), metadata, corpora, rows });
        Ok(())
    }

    /// A report stands on the CSV alone, so metadata that is missing or damaged does not stop it.
    fn read_metadata(&mut self, path: &Path) -> Option<Metadata> {
        let parsed = serde_json::from_slice(&fs::read(path).ok()?);
        parsed
            .map_err(|error| self.warnings.push(format!("ignored {}: {error}", path.display())))
            .ok()
    }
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

/// Two runs never agree on every time, so equal files are one run, which must not pass for repeats.
fn have_equal_contents(left: &Path, right: &Path) -> bool {
    let size = |path| fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len());
    size(left).is_some() && size(left) == size(right) && fs::read(left).ok() == fs::read(right).ok()
}
