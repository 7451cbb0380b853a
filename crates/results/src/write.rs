//! Records to CSV.

use crate::Record;
use crate::spreadsheet_text::guard;
use csv::WriterBuilder;
use std::borrow::Cow;
use std::io::{self, Write};
use std::sync::LazyLock;

/// The first line of a results file, with its line break.
pub fn header() -> &'static str {
    static HEADER: LazyLock<String> = LazyLock::new(|| {
        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.serialize(Record::default()).expect("a record is flat");
        let text = csv.into_inner().expect("a vector takes any bytes");
        String::from_utf8_lossy(&text).split_inclusive('\n').take(1).collect()
    });
    &HEADER
}

/// Writes rows, to follow the [`header`].
#[derive(Debug)]
pub struct Writer<Output: Write>(csv::Writer<Output>);

impl<Output: Write> Writer<Output> {
    /// A writer that holds back only a row or so: give it an `output` with a buffer.
    pub fn new(output: Output) -> Self {
        Self(WriterBuilder::new().has_headers(false).buffer_capacity(256).from_writer(output))
    }

    /// Writes one row.
    ///
    /// # Errors
    /// The output's own.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        self.0.serialize(guarded(record)).map_err(output_error)
    }

    /// Flushes the output, and gives it back.
    ///
    /// # Errors
    /// The output's own.
    pub fn finish(self) -> io::Result<Output> {
        self.0.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

/// The error of the output behind a CSV writer. Its kind tells a closed pipe from a full disk, and
/// the csv crate's own conversion would lose it.
pub fn output_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(cause) => cause,
        other => io::Error::other(format!("{other:?}")),
    }
}

/// `record`, with users' text made safe for a spreadsheet.
fn guarded(record: &Record) -> Cow<'_, Record> {
    let Record { corpus, id, solver, message, extra, label, .. } = record;
    let texts = [corpus, id, solver, message, extra, label].map(|text| guard(text));
    if texts.iter().all(|text| matches!(text, Cow::Borrowed(_))) {
        return Cow::Borrowed(record);
    }
    let [corpus, id, solver, message, extra, label] = texts.map(Cow::into_owned);
    Cow::Owned(Record { corpus, id, solver, message, extra, label, ..record.clone() })
}
