//! Keeping two processes from writing one file.

use crate::Error;
use same_file::Handle;
use std::fs::{File, TryLockError};
use std::path::Path;

/// Opens or creates `path`, and keeps other slidebench processes out until the file is closed.
pub fn claim(path: &Path) -> Result<File, Error> {
    let failed = Error::file("open", path);
    let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let file = opened.map_err(&failed)?;
    // Some network file systems have no locks. That is no reason to refuse the work.
    let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    // The holder may have finished, and renamed a new file into place, since we opened the old one.
    let opened = file.try_clone().and_then(Handle::from_file).map_err(&failed)?;
    let is_replaced = opened != Handle::from_path(path).map_err(&failed)?;
    if is_held || is_replaced { Err(Error::Busy(path.into())) } else { Ok(file) }
}
