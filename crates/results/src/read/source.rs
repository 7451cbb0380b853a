//! From bytes to rows of cells.

use super::columns;
use super::error::ReadError;
use csv::{ReaderBuilder, StringRecord};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

/// The header must lie within this many bytes, so that a file of another kind is refused at once.
const HEADER_WINDOW: u64 = 64 * 1024;

/// An input that remembers whether its end has been met.
pub struct Source<Input> {
    pub input: Input,
    pub is_spent: bool,
}

impl<Input: Read> Read for Source<Input> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer).inspect(|&length| self.is_spent = length == 0)
    }
}

impl<Input: Seek> Seek for Source<Input> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.input.seek(position)
    }
}

/// `input` as UTF-8, and its delimiter.
pub fn decode(input: impl Read) -> Result<(impl Read, u8), ReadError> {
    let mut builder = DecodeReaderBytesBuilder::new();
    let mut text = builder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(input);
    let mut opening = Vec::new();
    text.by_ref().take(HEADER_WINDOW).read_to_end(&mut opening)?;
    let delimiter = find_delimiter(&opening)?;
    Ok((Cursor::new(opening).chain(text), delimiter))
}

pub fn dialect(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

/// The delimiter is the one that reveals a header.
fn find_delimiter(opening: &[u8]) -> Result<u8, ReadError> {
    if opening.trim_ascii().is_empty() {
        return Err(ReadError::Empty);
    }
    let mut fewest = columns::absent_from(&StringRecord::new());
    for delimiter in *b",;\t|" {
        for row in dialect(delimiter).from_reader(opening).into_records().flatten() {
            let absent = columns::absent_from(&row);
            if absent.is_empty() {
                return Ok(delimiter);
            }
            fewest = std::cmp::min_by_key(fewest, absent, Vec::len);
        }
    }
    Err(ReadError::NotResults(fewest.join(", ")))
}
