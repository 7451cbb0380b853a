//! Headers and rows, one after another.

use super::cells::keyword;
use super::columns::{self, Columns};
use super::error::ReadError;
use super::source::{self, Source};
use crate::{Record, Status};
use csv::StringRecord;
use std::io::{self, Read, Seek};

/// Reads records by column name, whatever the encoding, the delimiter and the order of columns.
/// What a file has no column for is unknown, except that costs follow from lengths.
///
/// ```
/// let csv = "corpus;id;board;goal;solver;status;length\nmine;1;1 2/0 3;1 2/3 0;bfs;solved;1\n";
/// let mut reader = slidebench_results::Reader::new(csv.as_bytes())?;
/// assert_eq!(reader.next_record()?.unwrap().cost, Some(1.0));
/// assert_eq!(reader.next_record()?, None);
/// # Ok::<(), slidebench_results::ReadError>(())
/// ```
pub struct Reader<Input> {
    csv: csv::Reader<Source<Input>>,
    delimiter: u8,
    columns: Option<Columns>,
    headers: u32,
    /// Whether the file holds more than a header of ours and its rows.
    has_foreign_lines: bool,
    row: StringRecord,
    record: Record,
}

impl<'a> Reader<Box<dyn Read + 'a>> {
    /// Reads `input` as far as its first header.
    ///
    /// # Errors
    /// If it cannot be read, or does not begin like results.
    pub fn new(input: impl Read + 'a) -> Result<Self, ReadError> {
        let (text, delimiter) = source::decode(input)?;
        Self::at_header(Box::new(text), delimiter, 1 << 16)
    }
}

impl<Input: Read + Seek> Reader<Input> {
    /// Reads a file that a [`Writer`](crate::Writer) made, in any order of rows.
    ///
    /// # Errors
    /// If it cannot be read, or has no header.
    pub fn for_jumping(mut input: Input) -> Result<Self, ReadError> {
        input.rewind()?;
        // Each jump throws the buffer away, so it holds only a few rows.
        Self::at_header(input, b',', 1024)
    }

    /// The record whose row starts at the byte `offset`.
    ///
    /// # Errors
    /// If none does.
    pub fn record_at(&mut self, offset: u64) -> Result<&mut Record, ReadError> {
        let mut position = self.csv.position().clone();
        position.set_byte(offset);
        self.csv.seek(position).map_err(io::Error::from)?;
        self.next_record()?.ok_or(ReadError::Empty)?;
        Ok(&mut self.record)
    }
}

impl<Input: Read> Reader<Input> {
    fn at_header(input: Input, delimiter: u8, buffer: usize) -> Result<Self, ReadError> {
        let source = Source { input, is_spent: false };
        let mut reader = Self {
            csv: source::dialect(delimiter).buffer_capacity(buffer).from_reader(source),
            delimiter,
            columns: None,
            headers: 0,
            has_foreign_lines: false,
            row: StringRecord::new(),
            record: Record::default(),
        };
        while reader.advance()? {
            if reader.take_header()? {
                return Ok(reader);
            }
            // A title above the header.
            reader.has_foreign_lines = true;
        }
        Err(ReadError::Empty)
    }

    /// The next record, or `None` at the end.
    ///
    /// # Errors
    /// If a row cannot be read or understood.
    pub fn next_record(&mut self) -> Result<Option<&Record>, ReadError> {
        while self.advance()? {
            let columns = self.columns.as_ref().expect("a reader starts at a header");
            if self.swallows_rows(columns.width) {
                return Err(self.fault("a stray quote joins this line to what follows it"));
            } else if self.row.len() < columns.width && !self.has_ended_line() {
                return Err(ReadError::CutShort(self.line()));
            }
            match columns.fill(&mut self.record, &self.row) {
                Ok(()) => return Ok(Some(&self.record)),
                // Files that were joined end to end have several headers.
                Err(_) if self.take_header()? => {}
                Err(cause) => return Err(self.fault(cause)),
            }
        }
        Ok(None)
    }

    /// The same for a file that slidebench may have been writing when it was killed: a last row
    /// that has no line break is left out.
    ///
    /// # Errors
    /// If any other row cannot be read or understood.
    pub fn next_whole_record(&mut self) -> Result<Option<&Record>, ReadError> {
        let outcome = self.next_record().map(|record| record.is_some());
        let width = self.columns.as_ref().map_or(0, |columns| columns.width);
        if !self.has_ended_line() && !self.swallows_rows(width) {
            return Ok(None);
        }
        Ok(outcome?.then_some(&self.record))
    }

    /// The record that was read last.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The line on which the row that was read last begins, from 1.
    pub fn line(&self) -> u64 {
        self.row.position().map_or(1, csv::Position::line)
    }

    /// How many headers have been read. Instance numbers hold only under one.
    pub fn headers(&self) -> u32 {
        self.headers
    }

    /// Whether all that was read so far is laid out as slidebench writes it, so that writing the
    /// records again would lose nothing.
    pub fn is_as_written(&self) -> bool {
        let are_ours = self.columns.as_ref().is_some_and(|columns| columns.are_ours);
        are_ours && self.delimiter == b',' && self.headers == 1 && !self.has_foreign_lines
    }

    /// Moves to the next row that is not blank, if there is one.
    fn advance(&mut self) -> io::Result<bool> {
        while self.csv.read_record(&mut self.row)? {
            if self.row.iter().any(|cell| !cell.trim().is_empty()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes the columns from this row, if it is a header.
    fn take_header(&mut self) -> Result<bool, ReadError> {
        let is_header = columns::absent_from(&self.row).is_empty();
        if is_header {
            self.columns = Some(Columns::new(&self.row).map_err(|cause| self.fault(cause))?);
            self.record = Record::default();
            self.headers += 1;
        }
        Ok(is_header)
    }

    /// The end of the input is met only in a row that no line break ends.
    fn has_ended_line(&self) -> bool {
        !self.csv.get_ref().is_spent
    }

    /// Whether a quoted cell runs past the end of a line, and holds what belongs in other cells.
    fn swallows_rows(&self, width: usize) -> bool {
        if !self.row.as_slice().contains('\n') {
            return false;
        }
        let delimiter = char::from(self.delimiter);
        let is_status = |piece: &str| matches!(keyword::<Status>(piece), Ok(Some(_)));
        let holds_a_row = |cell: &str| {
            cell.contains('\n')
                && cell.split(delimiter).count() >= width
                && cell.split(delimiter).any(is_status)
        };
        // A kill may cut a row within quotes too, but then the row lacks cells.
        let completes_this_row = |cell: &str| {
            cell.contains('\n') && self.row.len() + cell.matches(delimiter).count() >= width
        };
        let open_cell = self.row.iter().next_back().filter(|_| !self.has_ended_line());
        self.row.iter().any(holds_a_row) || open_cell.is_some_and(completes_this_row)
    }

    fn fault(&self, cause: impl Into<String>) -> ReadError {
        ReadError::Line(self.line(), cause.into())
    }
}
