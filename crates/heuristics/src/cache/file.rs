//! One table as a file: a header of 64 bytes, then the words in this machine's byte order.
//!
//! The header is `slidebench table`, the format version in eight bytes, eight zeros, and a BLAKE3
//! hash of the words and the table's name.
#![allow(unsafe_code)]

use memmap2::Mmap;
use slidebench_results::Draft;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

const MAGIC: &[u8; 16] = b"slidebench table";
/// Raise this when the header or the meaning of any table's words changes.
const VERSION: u64 = 1;
const HEADER_BYTES: usize = 64;

/// A file whose checksum has been verified.
pub(super) struct Mapped(Mmap);

impl Mapped {
    pub(super) fn open(path: &Path, name: &str) -> io::Result<Self> {
        let file = File::open(path)?;
        // SAFETY: a mapping is sound while nobody changes the file. slidebench never writes to
        // one in place: it renames a new file over it, which leaves this one as it is.
        let bytes = unsafe { Mmap::map(&file) }?;
        let invalid = |cause: &str| Err(io::Error::new(io::ErrorKind::InvalidData, cause));
        match bytes.split_first_chunk::<HEADER_BYTES>() {
            Some((found, body)) if *found == header(name, body) => Ok(Self(bytes)),
            Some((found, _))
                if found.starts_with(MAGIC)
                    && !found[MAGIC.len()..].starts_with(&VERSION.to_ne_bytes()) =>
            {
                invalid("the file has another format version")
            }
            _ => invalid("the file is damaged"),
        }
    }

    #[inline]
    pub(super) fn words(&self) -> &[u64] {
        bytemuck::cast_slice(&self.0[HEADER_BYTES..])
    }
}

fn header(name: &str, body: &[u8]) -> [u8; HEADER_BYTES] {
    let hash = blake3::Hasher::new().update_rayon(body).update(name.as_bytes()).finalize();
    let mut header = [0; HEADER_BYTES];
    header[..16].copy_from_slice(MAGIC);
    header[16..24].copy_from_slice(&VERSION.to_ne_bytes());
    header[32..].copy_from_slice(hash.as_bytes());
    header
}

/// Writes the table beside `path` and renames it into place. It is not synced: a file that a
/// power cut has torn fails its checksum.
pub(super) fn save(path: &Path, name: &str, words: &[u64]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let (draft, body) = (Draft::of(path)?, bytemuck::cast_slice(words));
    draft.file().write_all(&header(name, body))?;
    draft.file().write_all(body)?;
    // Another node may have saved and mapped the table meanwhile. Over NFS, replacing that file
    // would pull it from under the mapping.
    if Mapped::open(path, name).is_ok() { Ok(()) } else { draft.put_in_place_unsynced() }
}
