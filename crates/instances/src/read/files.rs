//! Brings the bytes of a stream, a file or a folder.

use super::{Collector, read};
use crate::limits::MAX_INPUT_BYTES;
use crate::{Corpus, Fault, ReadError, ReadOptions, Warning};
use slidebench_results::Metadata;
use std::borrow::Cow;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

/// How the names start of what people and their systems keep beside the boards of a folder.
const NOT_BOARDS: [&str; 7] =
    [".", "~$", "readme", "license", "licence", "desktop.ini", "thumbs.db"];

impl Corpus {
    /// Reads `input` to its end. It is UTF-8, or UTF-16 with a byte order mark.
    ///
    /// # Errors
    /// As [`from_text`](Self::from_text), or if `input` fails or is too long.
    pub fn from_reader(
        name: &str,
        input: impl Read,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let mut collector = Collector::new(options);
        read_stream(name, input, &mut collector)?;
        Ok(collector.into_corpus(name))
    }

    /// Reads a file, or the files of a folder in the order of their names, which give the ids.
    ///
    /// # Errors
    /// As [`from_reader`](Self::from_reader), for the first file that fails.
    pub fn from_path(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self, ReadError> {
        let (path, mut collector) = (path.as_ref(), Collector::new(options));
        if path.is_dir() {
            read_folder(path, &mut collector)?;
            let whole = path::absolute(path).unwrap_or_else(|_| path.into());
            Ok(collector.into_corpus(&text(whole.file_name().or(Some(path.as_os_str())))))
        } else {
            read_file(path, &mut collector)?;
            Ok(collector.into_corpus(&text(path.file_stem())))
        }
    }
}

fn text(name: Option<&OsStr>) -> Cow<'_, str> {
    name.unwrap_or_default().to_string_lossy()
}

fn read_stream(name: &str, input: impl Read, collector: &mut Collector) -> Result<(), ReadError> {
    let (mut input, mut bytes) = (input.take(MAX_INPUT_BYTES + 1), Vec::new());
    input.read_to_end(&mut bytes).map_err(|error| ReadError::of_whole(name, error.into()))?;
    if input.limit() == 0 {
        return Err(ReadError::of_whole(name, Fault::TooLarge));
    }
    read(name, &encoding_rs::UTF_8.decode(&bytes).0, collector)
}

fn read_file(path: &Path, collector: &mut Collector) -> Result<(), ReadError> {
    let name = path.to_string_lossy();
    let file = File::open(path).map_err(|error| ReadError::of_whole(&name, error.into()))?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_INPUT_BYTES) {
        return Err(ReadError::of_whole(&name, Fault::TooLarge));
    }
    read_stream(&name, file, collector)
}

fn read_folder(folder: &Path, collector: &mut Collector) -> Result<(), ReadError> {
    let refusal = |fault| ReadError::of_whole(&folder.to_string_lossy(), fault);
    let entries = entries(folder).map_err(|error| refusal(error.into()))?;
    let (folders, files): (Vec<_>, Vec<_>) = entries.into_iter().partition(|path| path.is_dir());
    if files.is_empty() {
        return Err(refusal(Fault::NoFiles));
    }
    if !folders.is_empty() {
        collector.warn(Warning::InnerFolders);
    }
    let stems: HashSet<_> = files.iter().map(|file| file.file_stem()).collect();
    for file in &files {
        read_file(file, collector)?;
        let name =
            text(if stems.len() == files.len() { file.file_stem() } else { file.file_name() });
        collector.end_file(&name);
    }
    Ok(())
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let name = text(path.file_name()).to_lowercase();
        // A run may keep its results beside its boards.
        let is_results = name.ends_with(".meta.json") || Metadata::path_for(path).exists();
        !is_results && !NOT_BOARDS.iter().any(|start| name.starts_with(start))
    });
    paths.sort();
    Ok(paths)
}
