//! One results CSV, as slidebench wrote it or as a spreadsheet saved it.

use super::Problem;
use super::columns::{self, Columns};
use crate::Results;
use csv::{ReaderBuilder, StringRecord};
use encoding_rs_io::DecodeReaderBytesBuilder;
use slidebench_results::Record;
use std::io::Read;

/// The header must lie within this many bytes, so that a file of another kind is refused at once.
const HEADER_WINDOW: u64 = 64 * 1024;

/// Adds the rows to `results`, and tells how many they were.
pub fn read(input: impl Read, results: &mut Results) -> Result<usize, Problem> {
    let mut text = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(input);
    let mut opening = Vec::new();
    text.by_ref().take(HEADER_WINDOW).read_to_end(&mut opening)?;
    let mut reader = dialect(find_delimiter(&opening)?).from_reader(opening.chain(text));

    let (mut row, mut record) = (StringRecord::new(), Record::default());
    let mut columns: Option<Columns> = None;
    let mut count = 0;
    while reader.read_record(&mut row).map_err(std::io::Error::from)? {
        let at_line = |cause| Problem::Line(row.position().map_or(0, csv::Position::line), cause);
        if row.iter().all(|cell| cell.trim().is_empty()) {
            continue;
        }
        match columns.as_ref().map(|columns| columns.fill(&mut record, &row)) {
            Some(Ok(())) => {
                results.add(&record);
                count += 1;
            }
            // Files that were joined end to end have several headers.
            _ if columns::absent_from(&row).is_empty() => {
                columns = Some(Columns::new(&row).map_err(at_line)?);
                record = Record::default();
                results.part += 1;
            }
            Some(Err(cause)) => return Err(at_line(cause)),
            // A title above the header.
            None => {}
        }
    }
    if count > 0 { Ok(count) } else { Err(Problem::NoRows) }
}

fn dialect(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

/// The delimiter is the one that reveals a header.
fn find_delimiter(opening: &[u8]) -> Result<u8, Problem> {
    if opening.trim_ascii().is_empty() {
        return Err(Problem::NoRows);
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
    Err(Problem::NotResults(fewest.join(", ")))
}
