//! Splits a table into rows and cells.

use crate::Fault;
use crate::error::Located;
use crate::limits::MAX_ROW_BYTES;
use crate::names::is_space;
use csv::StringRecord;
use std::io::{Read, Take};

/// Yields each row that is not empty, with its offset.
pub(super) struct Rows<'a> {
    text: &'a str,
    reader: csv::Reader<Take<&'a [u8]>>,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(delimiter);
        Self { text, reader: builder.from_reader(text.as_bytes().take(0)) }
    }

    /// Reads into `row`, and returns the row's offset and text.
    pub(super) fn read(
        &mut self,
        row: &mut StringRecord,
    ) -> Result<Option<(usize, &'a str)>, Located> {
        loop {
            let start = self.reader.position().byte() as usize;
            self.reader.get_mut().set_limit(MAX_ROW_BYTES);
            // Rows of any length, in valid UTF-8 and in memory, fail only by being cut off.
            let is_read = self.reader.read_record(row).unwrap_or(false);
            if self.reader.get_ref().limit() == 0 {
                return Err(Fault::RowTooLong.at(start));
            } else if !is_read {
                return Ok(None);
            } else if !row.as_slice().chars().all(is_space) {
                let end = self.reader.position().byte() as usize;
                let source = self.text[start..end].trim_start_matches('\n');
                return Ok(Some((end - source.len(), source.trim_end_matches('\n'))));
            }
        }
    }
}

impl Iterator for Rows<'_> {
    type Item = (usize, StringRecord);

    fn next(&mut self) -> Option<Self::Item> {
        let mut row = StringRecord::new();
        self.read(&mut row).ok()?.map(|(offset, _)| (offset, row))
    }
}
