//! Bare tiles, perhaps under a line that gives their count or size, perhaps each after an id.

use super::grid::{Entries, Entry, Grids};
use super::lines::{Layout, Line, Lines};
use crate::limits::MAX_BOARDS;
use crate::{Fault, ReadOptions};
use slidebench_core::Shape;
use std::borrow::Cow;

pub(super) fn read<'a>(text: &'a str, options: &ReadOptions) -> Entries<'a> {
    let (lines, size) = (Lines::of_file(text).joined_if_single(), options.shape);
    let mut rest = lines.clone();
    let Some(Ok(Line { number: line, tiles, layout: Layout::Open, .. })) = rest.next() else {
        return boards(lines, size);
    };
    match tiles[..] {
        [number] if !lines.is_joined => {
            let (number, entries) = (number as usize, boards(rest, size)?);
            let is_count = entries.len() == number
                || (options.has_pairs && entries.len() == 2 * number)
                || (options.is_partial && entries.len() < 2 * number);
            let is_side = have_shape(&entries, (number, number), options);
            bear_out(entries, is_count || is_side, number.to_string(), line)
        }
        // Two numbers are also the top of a narrow board. No text is valid as both.
        [first, second] => boards(lines, size).or_else(|as_row| {
            let (sides, rest) = ((first as usize, second as usize), rest.joined_if_single());
            if follow_sides(&rest, sides, options) {
                under_sides(sides, line, rest, options)
            } else {
                Err(as_row)
            }
        }),
        _ => boards(lines, size),
    }
}

/// Whether `entries` are one board, or else pairs, with these `sides` in either order.
fn have_shape(entries: &[Entry<'_>], sides: (usize, usize), options: &ReadOptions) -> bool {
    let fits = |shape: Shape| (shape.rows(), shape.columns()) == sides;
    let mut shapes = entries.iter().map(|entry| entry.board.shape());
    (entries.len() == 1 || options.has_pairs)
        && shapes.all(|shape| fits(shape) || fits(shape.transposed()))
}

/// The `entries`, if they `agree` with what the first line `says`.
fn bear_out(entries: Vec<Entry<'_>>, agree: bool, says: String, line: usize) -> Entries<'_> {
    let found = match &entries[..] {
        _ if agree => return Ok(entries),
        [only] => format!("one {} board", only.board.shape()),
        all => format!("{} boards", all.len()),
    };
    Err(Fault::FirstLine { says, found }.at(line).after(entries.len()))
}

/// Whether `rest` looks like the board of a line `A B`, and not like more rows of two. Rows
/// that are still to come may fill it.
fn follow_sides(rest: &Lines<'_>, sides: (usize, usize), options: &ReadOptions) -> bool {
    let cells = sides.0.saturating_mul(sides.1);
    let fill = |tiles: usize| tiles == cells || (options.is_partial && tiles < cells);
    let widths = || rest.clone().map_while(Result::ok).map(|line| line.tiles.len());
    cells > 0 && widths().next().is_some_and(|width| width != 2 || fill(widths().sum()))
}

fn under_sides<'a>(
    sides: (usize, usize),
    line: usize,
    rest: Lines<'a>,
    options: &ReadOptions,
) -> Entries<'a> {
    let shape = Shape::new(sides.0, sides.1).map_err(|error| Fault::from(error).at(line))?;
    let is_open = |line: Result<Line<'_>, _>| line.is_ok_and(|line| line.layout == Layout::Open);
    let is_one_line = rest.clone().next().is_some_and(is_open) && rest.clone().nth(1).is_none();
    let entries = boards(rest, options.shape.or(is_one_line.then_some(shape)))?;
    if is_one_line && options.shape.is_none() && shape != shape.transposed() {
        return Err(Fault::EitherOrder(shape).at(line).after(1));
    }
    let agree = have_shape(&entries, sides, options);
    bear_out(entries, agree, format!("{} {}", sides.0, sides.1), line)
}

/// Ids lead every line or none. If neither reading holds, the one that got further has the fault.
fn boards(lines: Lines<'_>, size: Option<Shape>) -> Entries<'_> {
    let plain_fault = match collect(lines.clone(), size) {
        Ok(entries) => return Ok(entries),
        Err(fault) => fault,
    };
    let mut with_ids = lines;
    with_ids.has_ids = true;
    if !matches!(Grids::new(with_ids.clone(), size).next(), Some(Ok(Entry { id: Some(_), .. }))) {
        return Err(plain_fault);
    }
    match collect(with_ids, size) {
        Ok(entries) => with_true_ids(entries, size),
        Err(fault) if fault.line > plain_fault.line => Err(fault),
        Err(_) => Err(plain_fault),
    }
}

fn collect(lines: Lines<'_>, size: Option<Shape>) -> Entries<'_> {
    let mut entries = Vec::new();
    // One more than the limit lets the collector refuse them.
    for entry in Grids::new(lines, size).take(MAX_BOARDS + 1) {
        entries.push(entry.map_err(|fault| fault.after(entries.len()))?);
    }
    Ok(entries)
}

/// Refuses a line without an id, and ids that could as well be the largest tile of a longer board.
fn with_true_ids(mut entries: Vec<Entry<'_>>, size: Option<Shape>) -> Entries<'_> {
    let could_be_tile = |entry: &Entry<'_>| {
        entry.id.as_ref().is_some_and(|id| id.parse() == Ok(entry.board.shape().cells()))
    };
    if let (None, Some(first)) = (size, entries.first())
        && entries.iter().all(could_be_tile)
    {
        return Err(Fault::IdOrTile(first.board.shape()).at(first.line).after(1));
    }
    for (index, entry) in entries.iter_mut().enumerate() {
        let Some(Cow::Borrowed(id)) = entry.id else {
            return Err(Fault::NoId.at(entry.line).after(index + 1));
        };
        entry.id = Some(id.strip_suffix([':', '.']).unwrap_or(id).into());
    }
    Ok(entries)
}
