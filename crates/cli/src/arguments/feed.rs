//! Hands out the boards of a pipe or a terminal as they come.
//!
//! When the input pauses, we read all of it so far, and hand out the boards that are settled. An
//! input that ends without a pause is read once, as a file is. The reading at the end has the last
//! word: it finds any fault, and must agree with what was handed out.

use crate::arguments::input::{STDIN, prompt_for_boards, with_warnings_shown};
use anyhow::{Context, Result, ensure};
use slidebench_core::Cancellation;
use slidebench_instances::{Corpus, Instance, MAX_INPUT_BYTES, ReadOptions};
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// The first silence that counts as a pause. A writer that has finished closes its pipe sooner.
const FIRST_PAUSE: Duration = Duration::from_millis(50);
/// An input that never pauses is looked at this often, or less once it is large.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// The boards of stdin.
pub struct Feed {
    options: ReadOptions,
    chunks: Receiver<io::Result<Vec<u8>>>,
    bytes: Vec<u8>,
    /// Every instance that has been handed out.
    instances: Vec<Instance>,
    /// How long a silence counts as a pause. It grows with the input, so that reading all of it
    /// again never takes most of the time.
    pause: Duration,
    has_ended: bool,
}

impl Feed {
    /// Starts to listen, unless stdin is a file, which has all its boards at once.
    pub fn of_stdin(options: ReadOptions) -> Result<Option<Self>> {
        let metadata = same_file::Handle::stdin().and_then(|stdin| stdin.as_file().metadata());
        if metadata.is_ok_and(|metadata| metadata.is_file()) {
            return Ok(None);
        }
        prompt_for_boards("and end with");
        let (sender, chunks) = mpsc::channel();
        let listen = move || {
            let (mut stdin, mut buffer) = (io::stdin().take(MAX_INPUT_BYTES + 1), vec![0; 1 << 16]);
            loop {
                match stdin.read(&mut buffer) {
                    Ok(0) => break,
                    Ok(length) => drop(sender.send(Ok(buffer[..length].to_vec()))),
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Err(error) => break drop(sender.send(Err(error))),
                }
            }
        };
        thread::Builder::new().spawn(listen).context("cannot start a thread to read stdin")?;
        let (bytes, instances) = (Vec::new(), Vec::new());
        Ok(Some(Self { options, chunks, bytes, instances, pause: FIRST_PAUSE, has_ended: false }))
    }

    /// Waits for the next boards, which may be none. Nothing comes after the end.
    pub fn next(&mut self, cancellation: &Cancellation) -> Result<Option<&[Instance]>> {
        if self.has_ended {
            return Ok(None);
        }
        self.wait_for_pause(cancellation)?;
        let (handed_out, began) = (self.instances.len(), Instant::now());
        let instances = if self.has_ended {
            let corpus = Corpus::from_reader(STDIN, &self.bytes[..], &self.options)?;
            with_warnings_shown(corpus).into_instances()
        } else {
            Corpus::settled_instances(STDIN, &self.bytes, &self.options)?
        };
        self.pause = began.elapsed();
        if self.has_ended || instances.len() > handed_out {
            ensure!(
                instances.starts_with(&self.instances),
                "{STDIN}: later lines change how the boards above them are read, so the answers \
                 so far are void; give the boards as a file"
            );
            self.instances = instances;
        }
        Ok(Some(&self.instances[handed_out..]))
    }

    /// Takes in bytes until there are some and they pause, or until the end.
    fn wait_for_pause(&mut self, cancellation: &Cancellation) -> Result<()> {
        let mut first_arrival = None;
        while !self.has_ended {
            ensure!(!cancellation.is_cancelled(), slidebench_harness::Error::Interrupted);
            match self.chunks.recv_timeout(first_arrival.map_or(FIRST_PAUSE, |_| self.pause)) {
                Ok(chunk) => {
                    self.bytes.extend(chunk.context(STDIN)?);
                    let waited = first_arrival.get_or_insert_with(Instant::now).elapsed();
                    if waited > LONGEST_WAIT.max(10 * self.pause) {
                        break;
                    }
                }
                Err(RecvTimeoutError::Timeout) if first_arrival.is_some() => break,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => self.has_ended = true,
            }
        }
        Ok(())
    }
}
