//! The pipes to and from a program. Each has a thread, so that the program never waits for us.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How long a process that has left the program's group may keep a pipe open after the end.
const FOR_STRAGGLERS: Duration = Duration::from_secs(1);

/// A pipe from which `input` can be read.
pub fn feed(input: String) -> io::Result<PipeReader> {
    let (reader, mut writer) = io::pipe()?;
    // A program need not read its input.
    thread::Builder::new().spawn(move || drop(writer.write_all(input.as_bytes())))?;
    Ok(reader)
}

/// What a program writes to one stream.
pub struct Capture {
    name: &'static str,
    most: usize,
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Disconnects when the stream has ended.
    ending: Receiver<()>,
}

impl Capture {
    /// Keeps little more than `most` bytes of what is written to the pipe.
    pub fn start(name: &'static str, most: usize) -> io::Result<(Self, PipeWriter)> {
        let ((mut reader, writer), (is_open, ending)) = (io::pipe()?, mpsc::channel());
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let kept = Arc::clone(&bytes);
        thread::Builder::new().spawn(move || {
            let (_is_open, mut chunk) = (is_open, [0; 1 << 14]);
            loop {
                match reader.read(&mut chunk) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Ok(0) | Err(_) => return,
                    Ok(_) if lock(&kept).len() > most => {}
                    Ok(length) => lock(&kept).extend(&chunk[..length]),
                }
            }
        })?;
        Ok((Self { name, most, bytes, ending }, writer))
    }

    /// The complaint, if too much has been written.
    pub fn excess(&self) -> Option<String> {
        let Self { name, most, .. } = *self;
        let complaint = || format!("too much output: over {} MiB on {name}", most >> 20);
        (lock(&self.bytes).len() > most).then(complaint)
    }

    /// All that was written, once the program has ended.
    pub fn text(&self) -> String {
        let _ = self.ending.recv_timeout(FOR_STRAGGLERS);
        String::from_utf8_lossy(&lock(&self.bytes)).into()
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}
