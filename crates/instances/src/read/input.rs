//! Tells the kinds of input apart.

use super::grid::Entry;
use super::header::{self, Header};
use super::{Collector, json, loose, rewrite, table, text};
use crate::error::Located;
use crate::{Corpus, Fault, ReadError, ReadOptions};
use std::borrow::Cow;

impl Corpus {
    /// Reads boards in any of the forms that the manual lists. `name` is the corpus's.
    ///
    /// # Errors
    /// If `text` holds no boards, a bad board, or boards that could be read in two ways.
    pub fn from_text(name: &str, text: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        let mut collector = Collector::new(options);
        read(name, text, &mut collector)?;
        Ok(collector.into_corpus(name))
    }

    /// Whether `text` is bare tiles as it stands, with nothing to rewrite.
    #[doc(hidden)]
    pub fn is_plain(text: &str, options: &ReadOptions) -> bool {
        text::read(text, options).is_ok_and(|entries| !entries.is_empty())
    }
}

pub(crate) fn read(file: &str, text: &str, collector: &mut Collector) -> Result<(), ReadError> {
    read_any_kind(&with_line_feeds(text), collector).map_err(
        |Located { line, fault, .. }| ReadError { file: file.into(), line: Some(line), fault },
    )?;
    collector.end_input().map_err(|fault| ReadError::of_whole(file, fault))
}

pub(crate) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// A table's header is never valid as tiles, so we look for one only when those fail. Rewriting
/// comes last, so that it changes nothing which reads as it stands.
fn read_any_kind(text: &str, collector: &mut Collector) -> Result<(), Located> {
    if json::has_records(text) {
        return json::read(text, collector);
    }
    let options = &collector.options.clone();
    let wanted = options.column.as_deref();
    let as_text = match text::read(text, options) {
        Ok(entries) => return add(entries, &[], collector),
        Err(as_text) => as_text,
    };
    let as_table = match Header::find(text, wanted)? {
        Some(header) => match table::read(text, &header, collector) {
            // A lone name may be no header, but the caption of a grid.
            Err(as_table) if header.fullness() == 1 => Some(as_table),
            result => return result,
        },
        None => None,
    };
    collector.restart_input();
    if is_beyond_rewriting(&as_text) && !options.has_pairs {
        return Err(as_table.unwrap_or(as_text));
    }
    let (starts, goals) = read_labelled(text, options).map_err(|rewritten| {
        let fault = loose::likelier(as_text, rewritten);
        as_table.unwrap_or_else(|| header::explain_absence(text, wanted, fault))
    })?;
    collector.may_get_goals = rewrite::label().is_match(text);
    add(starts, &goals, collector)
}

/// Whether no rewriting could mend this fault. Trying them all on a large file takes long.
fn is_beyond_rewriting(as_text: &Located) -> bool {
    matches!(as_text.fault, Fault::TooManyCells)
        || (as_text.fault.is_repeated_tile() && as_text.boards_before > 0)
}

/// The starts, and the boards that a label calls goals.
fn read_labelled<'a>(
    text: &'a str,
    options: &ReadOptions,
) -> Result<(Vec<Entry<'a>>, Vec<Entry<'a>>), Located> {
    let (mut starts, mut goals, mut above) = (Vec::<Entry<'_>>::new(), Vec::new(), 0);
    let text = &rewrite::without_comments(text);
    for (index, part) in rewrite::split_at_goals(text).enumerate() {
        let last_shape = starts.last().map(|start| start.board.shape());
        let oblong = last_shape.filter(|&shape| shape != shape.transposed());
        let options = ReadOptions { shape: options.shape.or(oblong), ..options.clone() };
        let entries = loose::read(part, options.has_pairs, |plain| text::read(plain, &options));
        let entries = entries.map_err(|fault| Located { line: above + fault.line, ..fault })?;
        let mut entries =
            entries.into_iter().map(|entry| Entry { line: above + entry.line, ..entry });
        goals.extend(entries.by_ref().take(usize::from(index > 0)));
        starts.extend(entries);
        above += part.matches('\n').count();
    }
    if rewrite::gives_cells(text) {
        starts.iter_mut().chain(&mut goals).for_each(Entry::invert);
    }
    match (starts.len(), goals.len()) {
        (0, _) => Ok((goals, starts)),
        (count, given) if given <= 1 || given == count => Ok((starts, goals)),
        (count, given) => Err(Fault::GoalCount(count, given).at(goals[0].line).after(count)),
    }
}

/// Adds the `starts`. They have no `goals`, one for all, or one each.
fn add(
    starts: Vec<Entry<'_>>,
    goals: &[Entry<'_>],
    collector: &mut Collector,
) -> Result<(), Located> {
    let mut goals = goals.iter().cycle();
    collector.is_bare = true;
    collector.instances.reserve(starts.len());
    for Entry { line, id, board } in starts {
        let goal = goals.next().map(|goal| goal.board.clone());
        collector.add(board, id.as_deref(), goal, None).map_err(|fault| fault.at(line))?;
    }
    Ok(())
}
