//! From text to instances.
//!
//! There are three kinds of input. [`text`] is bare tiles: [`lines`] splits it into [`words`],
//! and [`grid`] joins the lines into boards. A [`table`] under its [`header`], and [`json`], are
//! records, whose [`fields`] hold such text. All three hand their boards to one [`Collector`], and
//! [`files`] brings the bytes.

mod collector;
mod fields;
mod files;
mod grid;
mod header;
mod json;
mod lines;
mod table;
mod text;
mod words;

use crate::{Corpus, Fault, Goal, ReadError};
pub(crate) use collector::Collector;
pub(crate) use fields::{BOARD_NAMES, is_name};
pub(crate) use files::MAX_INPUT_BYTES;
pub(crate) use grid::one_board;
use header::Header;
use slidebench_core::{Metric, Shape};
use std::borrow::Cow;

/// What the user says about an input, for where the text is silent.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The goal of boards that have none of their own. Blank-last by default.
    pub goal: Option<Goal>,
    /// The shape of boards that are written on one line. Square by default.
    pub shape: Option<Shape>,
    /// The column of a table, or the key of a JSON record, that holds the boards.
    pub column: Option<String>,
    /// What moves cost. A corpus never chooses this: its `metric` says only what its costs mean.
    pub metric: Metric,
}

/// A fault and its byte offset in the text. Lines are counted only once there is a fault.
struct Located {
    offset: usize,
    fault: Fault,
}

impl Fault {
    fn at(self, offset: usize) -> Located {
        Located { offset, fault: self }
    }
}

impl Corpus {
    /// Reads boards in any of the forms that the manual lists.
    ///
    /// # Errors
    /// If `text` holds no boards, a bad board, or boards that could be read in two ways.
    pub fn from_text(name: &str, text: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        let mut collector = Collector::new(options);
        read(name, text, &mut collector)?;
        Ok(collector.into_corpus(name))
    }
}

fn read(file: &str, text: &str, collector: &mut Collector<'_>) -> Result<(), ReadError> {
    let text = with_line_feeds(text);
    let count_before = collector.instances.len();
    read_any_kind(&text, collector).map_err(|Located { offset, fault }| {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        ReadError { file: file.into(), line: Some(line), fault }
    })?;
    if collector.instances.len() == count_before {
        return Err(ReadError::of_whole(file, Fault::Empty));
    }
    Ok(())
}

fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// A table's header is never valid as tiles, so we look for one only when those fail.
fn read_any_kind(text: &str, collector: &mut Collector<'_>) -> Result<(), Located> {
    if json::has_records(text) {
        return json::read(text, collector);
    }
    let options = collector.options;
    match text::read(text, options.shape) {
        Ok(entries) => entries.into_iter().try_for_each(|entry| {
            let added = collector.add(entry.board, entry.id, None, None);
            added.map(drop).map_err(|fault| fault.at(entry.offset))
        }),
        Err(as_text) => match Header::find(text, options.column.as_deref())? {
            Some(header) => table::read(text, &header, collector),
            None => Err(header::explain_absence(text, options.column.as_deref(), as_text)),
        },
    }
}

/// The start of `text`, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// Where `part`, a slice of `text`, starts.
fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
