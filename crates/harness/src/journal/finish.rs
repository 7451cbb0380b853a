//! The finishing pass: rows in plan order, each held against the other solvers' paths.

use super::{Journal, replace_file, rows};
use crate::Error;
use crate::attempt::broken_promise;
use slidebench_core::Cancellation;
use slidebench_results::{Record, Status};
use std::io::{self, Write};

impl Journal {
    /// Writes the finished CSV to `output`, and shows each row to `observe`.
    ///
    /// # Errors
    /// If the journal cannot be read or `output` written.
    pub fn finish_to(
        self,
        output: &mut dyn Write,
        observe: impl FnMut(&Record),
    ) -> Result<(), Error> {
        self.copy_in_order(output, &Cancellation::default(), observe)
    }

    /// Replaces the journal's file by the finished CSV, and shows each row to `observe`.
    ///
    /// # Errors
    /// If the new file cannot be written, or the user cancels. The journal is then left as it was.
    pub fn finish_in_place(
        self,
        cancellation: &Cancellation,
        observe: impl FnMut(&Record),
    ) -> Result<(), Error> {
        replace_file(&self.path, |output| self.copy_in_order(output, cancellation, observe))
    }

    fn copy_in_order(
        &self,
        output: &mut dyn Write,
        cancellation: &Cancellation,
        mut observe: impl FnMut(&Record),
    ) -> Result<(), Error> {
        self.flush()?;
        let state = self.state();
        let mut reader = rows::Reader::new(&state.file, &self.path)?;
        output.write_all(&rows::header()).map_err(Error::Output)?;
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder.has_headers(false).buffer_capacity(1 << 16).from_writer(output);
        for offset in state.index.offsets() {
            if cancellation.is_cancelled() {
                return Err(Error::Interrupted);
            }
            let mut record = reader.record_at(offset)?;
            let written = match cross_check(&record, state.index.shortest(&record)) {
                Some(fault) => {
                    (record.status, record.message) = (Status::Wrong, fault);
                    writer.serialize(&record)
                }
                None => writer.write_byte_record(reader.cells()),
            };
            written.map_err(output_error)?;
            observe(&record);
        }
        writer.flush().map_err(Error::Output)
    }
}

/// Keeps the kind of the error, by which callers tell a closed pipe from a full disk.
fn output_error(error: csv::Error) -> Error {
    Error::Output(match error.into_kind() {
        csv::ErrorKind::Io(cause) => cause,
        other => io::Error::other(format!("{other:?}")),
    })
}

/// Why `record` breaks its guarantee, if it does, given a valid path of `shortest` moves.
fn cross_check(record: &Record, shortest: Option<u32>) -> Option<String> {
    let length = record.length.filter(|_| record.status == Status::Solved)?;
    let guarantee = record.guarantee.parse().ok()?;
    broken_promise(guarantee, length as usize, shortest? as usize, "another run found")
}
