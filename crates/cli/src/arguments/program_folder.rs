//! The programs in a folder, such as a class's submissions.

use crate::output::console;
use anyhow::{Result, ensure};
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

/// The name and the command of each program, in the order of their files. A name is the file's,
/// without its extension unless two would then be the same.
pub fn commands_in(folder: &str) -> Result<Vec<(String, Vec<String>)>> {
    let (files, others): (Vec<_>, Vec<_>) =
        visible_files(folder)?.into_iter().partition(|file| is_python(file) || is_executable(file));
    ensure!(!files.is_empty(), "it holds no executable file and no .py file");
    if !others.is_empty() {
        let names: Vec<_> = others.iter().flat_map(|file| file.file_name()).collect();
        let names = console::printable(&names.join(", ".as_ref()).to_string_lossy());
        console::note(format_args!("note: not executable, and so left out of {folder}: {names}"));
    }
    let stems: HashSet<_> = files.iter().map(|file| file.file_stem()).collect();
    let command = |file: &PathBuf| {
        let name = if stems.len() == files.len() { file.file_stem() } else { file.file_name() };
        let interpreter = is_python(file).then(|| "python3".into());
        let words = interpreter.into_iter().chain([file.to_string_lossy().into()]).collect();
        (name.unwrap_or_default().to_string_lossy().into(), words)
    };
    Ok(files.iter().map(command).collect())
}

fn visible_files(folder: &str) -> io::Result<Vec<PathBuf>> {
    // However it is spelled, a folder must give the same commands, or its results could not be resumed.
    let folder: PathBuf = Path::new(".").join(folder).components().collect();
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && !entry.path().is_dir() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

fn is_python(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
}

fn is_executable(file: &Path) -> bool {
    which::which(file).is_ok()
}
