//! Records to CSV and back.

use crate::Error;
use csv::{ByteRecord, ReaderBuilder, WriterBuilder};
use slidebench_results::Record;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

fn to_csv(record: &Record, with_header: bool) -> Vec<u8> {
    const USUAL_LENGTH: usize = 256;
    let mut builder = WriterBuilder::new();
    builder.has_headers(with_header).buffer_capacity(USUAL_LENGTH);
    let mut writer = builder.from_writer(Vec::with_capacity(USUAL_LENGTH));
    writer.serialize(record).expect("a record is flat");
    writer.into_inner().expect("a vector takes any bytes")
}

/// One line, with its line break.
pub fn encode(record: &Record) -> Vec<u8> {
    to_csv(record, false)
}

/// The first line, with its line break.
pub fn header() -> Vec<u8> {
    let mut lines = to_csv(&Record::default(), true);
    lines.truncate(lines.len() - encode(&Record::default()).len());
    lines
}

/// Reads back what the harness wrote. Rows will be added to it, so the columns must be ours.
pub struct Reader<'a> {
    csv: csv::Reader<&'a File>,
    path: &'a Path,
    header: ByteRecord,
    row: ByteRecord,
}

impl<'a> Reader<'a> {
    pub fn new(mut file: &'a File, path: &'a Path) -> Result<Self, Error> {
        // Each jump throws the buffer away, so it holds only a few rows.
        const BUFFER: usize = 1024;
        let failed = Error::file("read", path);
        file.rewind().map_err(&failed)?;
        let mut csv = ReaderBuilder::new().flexible(true).buffer_capacity(BUFFER).from_reader(file);
        let header = csv.byte_headers().map_err(|error| failed(error.into()))?.clone();
        let ours = self::header();
        let is_ours = header.iter().eq(ours.trim_ascii_end().split(|&byte| byte == b','));
        let reader = Self { csv, path, header, row: ByteRecord::new() };
        if is_ours || reader.header.is_empty() {
            return Ok(reader);
        }
        let cause = "this is not the header that slidebench writes. Is the file from another \
            program, or has one saved it?";
        Err(reader.bad_row(cause.into()))
    }

    /// Passes each whole row to `visit`, with its offset, and returns where the last one ends.
    /// `visit` says whether the row belongs in the file.
    /// Only the very last row may be torn, as a kill or a full disk leaves it.
    pub fn scan(
        mut self,
        mut visit: impl FnMut(Record, u64) -> Result<bool, Error>,
    ) -> Result<u64, Error> {
        let (length, ends_a_line) = self.ending().map_err(Error::file("read", self.path))?;
        loop {
            let offset = self.csv.position().byte();
            if !self.advance()? {
                return Ok(length);
            }
            let is_last = self.csv.position().byte() >= length;
            let lacks_cells = self.row.len() < self.header.len();
            // A line break inside quotes does not end the row.
            let ends_in_quotes =
                self.row.iter().next_back().is_some_and(|cell| cell.ends_with(b"\n"));
            if is_last && (!ends_a_line || (lacks_cells && ends_in_quotes)) {
                return Ok(offset);
            }
            if !visit(self.decode()?, offset)? {
                return Err(self.bad_row("the file's metadata plans no such run".into()));
            }
        }
    }

    /// The row that starts at `offset`.
    pub fn record_at(&mut self, offset: u64) -> Result<Record, Error> {
        let mut position = self.csv.position().clone();
        position.set_byte(offset);
        self.csv.seek(position).map_err(|error| Error::file("read", self.path)(error.into()))?;
        self.advance()?;
        self.decode()
    }

    /// The cells of the row that was read last.
    pub fn cells(&self) -> &ByteRecord {
        &self.row
    }

    /// The length of the file, and whether a line ends there.
    fn ending(&self) -> io::Result<(u64, bool)> {
        let mut file = *self.csv.get_ref();
        let (resume_at, length) = (file.stream_position()?, file.metadata()?.len());
        let mut last = [0];
        file.seek(SeekFrom::Start(length.saturating_sub(1)))?;
        let ends_a_line = file.read(&mut last)? == 1 && last == *b"\n";
        file.seek(SeekFrom::Start(resume_at))?;
        Ok((length, ends_a_line))
    }

    fn advance(&mut self) -> Result<bool, Error> {
        let advanced = self.csv.read_byte_record(&mut self.row);
        advanced.map_err(|error| Error::file("read", self.path)(error.into()))
    }

    fn decode(&self) -> Result<Record, Error> {
        let (cells, columns) = (self.row.len(), self.header.len());
        if cells != columns {
            return Err(self.bad_row(format!("{cells} cells, but {columns} columns")));
        }
        self.row.deserialize(None).map_err(|error| {
            let csv::ErrorKind::Deserialize { err: cause, .. } = error.kind() else {
                return self.bad_row(error.to_string());
            };
            let column = cause.field().and_then(|field| self.header.get(field as usize));
            let column = column.map(|name| format!("column {}: ", name.escape_ascii()));
            self.bad_row(format!("{}{}", column.unwrap_or_default(), cause.kind()))
        })
    }

    fn bad_row(&self, cause: String) -> Error {
        let line = self.row.position().map_or(1, csv::Position::line);
        Error::BadRow { path: self.path.into(), line, cause }
    }
}
