//! Replacing a file in one step, so that a failure or a kill leaves the old one whole.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// How the name of a draft ends. It begins with a dot and the name of its target.
pub const DRAFT_SUFFIX: &str = ".slidebench";
const RANDOM_LETTERS: usize = 6;

/// Has `fill` write a new file, which then takes the place of `path`. A pipe or a device is simply
/// written to.
///
/// # Errors
/// If anything fails. The old file then stays as it was.
pub fn replace_file(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let write_to = |file: &File| {
        let mut output = BufWriter::new(file);
        fill(&mut output).and_then(|()| output.flush())
    };
    if is_stream(path) {
        return write_to(&File::options().append(true).open(path)?);
    }
    let draft = Draft::of(path)?;
    write_to(draft.file())?;
    draft.put_in_place()
}

/// Whether `path` names a pipe, a device or an open descriptor, which cannot be replaced.
pub fn is_stream(path: &Path) -> bool {
    let is_descriptor =
        ["/dev/stdout", "/dev/stderr", "/dev/fd"].map(|name| path.starts_with(name));
    is_descriptor.contains(&true) || (path.exists() && !path.is_file())
}

/// A hidden file beside the one that it is to replace. It is removed unless it is put in place.
#[derive(Debug)]
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// An empty draft of `path`. Several processes may each have one at once.
    ///
    /// # Errors
    /// If the folder cannot be written.
    pub fn of(path: &Path) -> io::Result<Self> {
        let target = behind_links(path);
        let (folder, prefix) = place_of_drafts(&target);
        // Opened here, because tempfile would let only the owner read it.
        let file = tempfile::Builder::new()
            .prefix(&prefix)
            .rand_bytes(RANDOM_LETTERS)
            .suffix(DRAFT_SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        Ok(Self { file, target })
    }

    /// Removes the drafts of `path` that killed processes left. Nobody else may be writing one.
    pub fn remove_stale(path: &Path) {
        let target = behind_links(path);
        let (folder, prefix) = place_of_drafts(&target);
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            let name = entry.file_name();
            let rest = name.as_encoded_bytes().strip_prefix(prefix.as_encoded_bytes());
            let letters = rest.and_then(|rest| rest.strip_suffix(DRAFT_SUFFIX.as_bytes()));
            if letters.is_some_and(|letters| letters.len() == RANDOM_LETTERS) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// The file to fill, which can be read too.
    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Waits until the draft is on the disk, and renames it over its target.
    ///
    /// # Errors
    /// If either fails. The target then stays as it was.
    pub fn put_in_place(self) -> io::Result<()> {
        self.file().sync_data()?;
        self.put_in_place_unsynced()
    }

    /// The same without the wait, for a file whose reader notices if a power cut has torn it.
    ///
    /// # Errors
    /// If the renaming fails. The target then stays as it was.
    pub fn put_in_place_unsynced(self) -> io::Result<()> {
        if let Ok(old) = fs::metadata(&self.target) {
            // Not every file system keeps permissions.
            let _ = self.file().set_permissions(old.permissions());
        }
        self.file.persist(self.target).map(drop).map_err(|failure| failure.error)
    }
}

/// Renaming onto a symbolic link would replace the link, and not its file, which may not exist yet.
fn behind_links(path: &Path) -> PathBuf {
    let linked = |_| fs::read_link(path).map(|target| path.with_file_name("").join(target));
    fs::canonicalize(path).or_else(linked).unwrap_or_else(|_| path.into())
}

/// The folder of the drafts of `target`, and how their names begin.
fn place_of_drafts(target: &Path) -> (&Path, OsString) {
    let folder = target.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let name = target.file_name().unwrap_or_default();
    (folder, [".".as_ref(), name, ".".as_ref()].into_iter().collect())
}
