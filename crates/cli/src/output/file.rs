//! Writing whole files and making folders, with errors that name them.

use anyhow::{Context, Result, ensure};
use slidebench_results::{Draft, is_stream, replace_file};
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path};

/// Has `fill` write the file `path`. If that fails, an older file stays as it was.
pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace_file(path, fill).with_context(|| cannot_write(path))
}

/// Fails where [`write()`] surely would, so that a long search is not done in vain.
pub fn check_writable(path: &Path) -> Result<()> {
    let is_folder = path.is_dir() || path.to_string_lossy().ends_with(path::is_separator);
    ensure!(!is_folder, "{}: it names a folder", cannot_write(path));
    // Opening and closing a pipe would end its reader's input.
    if !is_stream(path) {
        Draft::of(path).with_context(|| cannot_write(path))?;
    }
    Ok(())
}

/// Makes `folder` and those above it, unless they are there.
pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
