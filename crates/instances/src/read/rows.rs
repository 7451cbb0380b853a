//! Splits a table into rows and cells.

use crate::Fault;
use crate::error::Located;
use crate::limits::MAX_ROW_BYTES;
use crate::names::is_space;
use csv::StringRecord;
use std::io::{Read, Take};

/// Yields each row that is not empty, with its line and its text.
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

    /// Reads into `row`, and returns the row's line and text.
    pub(super) fn read(
        &mut self,
        row: &mut StringRecord,
    ) -> Result<Option<(usize, &'a str)>, Located> {
        loop {
            let start = self.reader.position().clone();
            self.reader.get_mut().set_limit(MAX_ROW_BYTES);
            // Rows of any length, in valid UTF-8 and in memory, fail only by being cut off.
            let is_read = self.reader.read_record(row).unwrap_or(false);
            if self.reader.get_ref().limit() == 0 {
                return Err(Fault::RowTooLong.at(start.line() as usize));
            } else if !is_read {
                return Ok(None);
            } else if !row.as_slice().chars().all(is_space) {
                let source =
                    &self.text[start.byte() as usize..self.reader.position().byte() as usize];
                let empty_lines = source.bytes().take_while(|&byte| byte == b'\n').count();
                return Ok(Some((start.line() as usize + empty_lines, source.trim_matches('\n'))));
            }
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = (usize, &'a str, StringRecord);

    fn next(&mut self) -> Option<Self::Item> {
        let mut row = StringRecord::new();
        self.read(&mut row).ok()?.map(|(line, source)| (line, source, row))
    }
}
