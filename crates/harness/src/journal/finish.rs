//! The finishing pass: rows in plan order, each held against all that is known of its board.

use super::index::Evidence;
use super::state::Journal;
use crate::Error;
use crate::promise::Claim;
use slidebench_core::Cancellation;
use slidebench_results::{Draft, Record, Status, Writer, header};
use std::io::{BufWriter, Write};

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
    /// If the new file cannot be written, or the user cancels. The old file is then left as it was.
    pub fn finish_in_place(
        self,
        cancellation: &Cancellation,
        observe: impl FnMut(&Record),
    ) -> Result<(), Error> {
        let failed = Error::file("write", &self.path);
        let draft = Draft::of(&self.path).map_err(&failed)?;
        match self.copy_in_order(&mut draft.file(), cancellation, observe) {
            Err(Error::Output(cause)) => return Err(failed(cause)),
            copied => copied?,
        }
        if let Some((metadata, _)) = &self.postponed {
            // What can still fail or take long comes before the old metadata is lost.
            draft.file().sync_data().map_err(&failed)?;
            crate::provenance::write(&self.path, metadata)?;
        }
        draft.put_in_place().map_err(failed)
    }

    fn copy_in_order(
        &self,
        output: &mut dyn Write,
        cancellation: &Cancellation,
        mut observe: impl FnMut(&Record),
    ) -> Result<(), Error> {
        let mut reader = self.reader()?;
        let mut output = BufWriter::with_capacity(1 << 16, output);
        output.write_all(header().as_bytes()).map_err(Error::Output)?;
        let (mut writer, state) = (Writer::new(output), self.state());
        for offset in state.index.offsets() {
            if cancellation.is_cancelled() {
                return Err(Error::Interrupted);
            }
            let record = reader.record_at(offset).map_err(Error::rows(&self.path))?;
            let evidence = state.index.evidence(record);
            record.optimal_cost = evidence.optimal();
            if let Some(fault) = cross_check(record, evidence) {
                (record.status, record.message) = (Status::Wrong, fault);
            }
            writer.write(record).map_err(Error::Output)?;
            observe(record);
        }
        writer.finish().map(drop).map_err(Error::Output)
    }
}

/// Why `record` is false or breaks its guarantee, if it does.
fn cross_check(record: &Record, evidence: Evidence) -> Option<String> {
    let claim = Claim {
        guarantee: record.guarantee.parse().ok()?,
        metric: record.metric,
        cost: record.cost.filter(|_| record.status == Status::Solved)?,
        has_path: record.has_path(),
    };
    let beaten = evidence.cheapest().and_then(|cost| claim.beaten_by(cost, "another run found"));
    beaten.or_else(|| claim.fault_given(evidence.optimal()?, "the least possible is"))
}
