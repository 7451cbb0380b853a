//! Finds a table's header and delimiter, below any title.

use super::fields::{Fields, resembles_board};
use super::lines::Lines;
use super::rows::Rows;
use super::words::tile;
use crate::Fault;
use crate::error::{Located, excerpt};
use crate::names::is_space;
use csv::StringRecord;
use slidebench_core::{BoardError, MAX_CELLS};

/// The tab comes first, so that a table of one column may have commas in its boards.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// The header and the row below it lie within this many bytes of the top.
const SEARCHED_BYTES: usize = 1 << 18;
/// Fewer columns than this are not taken for one tile each.
const FEWEST_TILE_COLUMNS: usize = 4;

pub(super) struct Header {
    pub(super) delimiter: u8,
    pub(super) line: usize,
    pub(super) names: StringRecord,
    pub(super) fields: Fields,
}

impl Header {
    /// The header is the row that has a board below it. Failing that, it is the fullest row with
    /// a known name, so that the fault is sought in the boards.
    pub(super) fn find(text: &str, wanted: Option<&str>) -> Result<Option<Self>, Located> {
        let top = &text[..text.floor_char_boundary(SEARCHED_BYTES)];
        let mut doubtful = Vec::new();
        for delimiter in DELIMITERS {
            let mut rows = Rows::new(top, delimiter).peekable();
            while let Some((line, source, row)) = rows.next()
                && !is_tiles(source)
            {
                let names: Vec<_> = row.iter().collect();
                let cells: Vec<_> = rows.peek().into_iter().flat_map(|(.., next)| next).collect();
                let found = fields(&names, &cells, wanted).map_err(|fault| fault.at(line))?;
                let Some((fields, is_sure)) = found else { continue };
                let header = Self { delimiter, line, names: row, fields };
                if is_sure {
                    return Ok(Some(header));
                }
                doubtful.extend(Some(header).filter(|_| !source.starts_with("# ")));
            }
        }
        Ok(doubtful.into_iter().rev().max_by_key(Self::fullness))
    }

    pub(super) fn fullness(&self) -> usize {
        self.names.iter().filter(|name| !name.is_empty()).count()
    }
}

/// Whether the first line of `text` holds only tiles. Such a line is never passed over as a title.
fn is_tiles(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default();
    Lines::of_file(line).next().is_some_and(|line| line.is_ok_and(|line| line.resembles_tiles()))
}

/// The fields that `names` give, and whether the `cells` below bear them out.
fn fields(
    names: &[&str],
    cells: &[&str],
    wanted: Option<&str>,
) -> Result<Option<(Fields, bool)>, Fault> {
    let named = Fields::by_name(names, cells, wanted)?;
    let has_board =
        |fields: &Fields| cells.get(fields.board[0]).is_some_and(|cell| resembles_board(cell));
    if named.as_ref().is_some_and(has_board) {
        return Ok(named.map(|fields| (fields, true)));
    }
    let columns = if wanted.is_none() { tile_columns(names)? } else { Vec::new() };
    let tiles = columns.iter().filter_map(|&index| tile(cells.get(index)?.trim())).count();
    // Most cells are enough, so that a bad one is reported as such.
    if columns.len() >= FEWEST_TILE_COLUMNS && 2 * tiles > columns.len() {
        return Ok(Some((Fields::around(&columns, names)?, true)));
    }
    Ok(named.map(|fields| (fields, false)))
}

/// The one series of names such as `pos0`, `pos1`, or else every column that has no other use.
fn tile_columns(names: &[&str]) -> Result<Vec<usize>, Fault> {
    let is_number = |name: &&str| name.trim().parse::<u32>().is_ok();
    if names.len() > 4 * MAX_CELLS || names.iter().any(is_number) || names[0].starts_with("# ") {
        return Ok(Vec::new());
    }
    let others = Fields::around(&[], names)?;
    let is_free = |index: &usize| !others.reads(*index) && !names[*index].chars().all(is_space);
    let free: Vec<_> = (0..names.len()).filter(is_free).collect();
    Ok(only_series(names, &free).unwrap_or(free))
}

/// The columns whose names differ only in their numbers, in that order, if just one such series
/// is long enough. One that spells the goal is no board.
fn only_series(names: &[&str], free: &[usize]) -> Option<Vec<usize>> {
    let stem = |index: usize| names[index].replace(char::is_numeric, "").trim().to_lowercase();
    let numbers = |index: usize| -> Vec<u32> {
        names[index].split(|letter: char| !letter.is_numeric()).flat_map(str::parse).collect()
    };
    let mut by_stem: Vec<_> =
        free.iter().map(|&index| (stem(index), numbers(index), index)).collect();
    by_stem.sort();
    let series = by_stem.chunk_by(|left, right| left.0 == right.0);
    let mut series = series.filter(|series| series.len() >= FEWEST_TILE_COLUMNS);
    let only =
        series.next().filter(|only| !only[0].0.contains("goal") && series.next().is_none())?;
    Some(only.iter().map(|&(.., index)| index).collect())
}

/// Where text fails on a word before any tiles, it may be a table whose header we do not know.
pub(super) fn explain_absence(text: &str, wanted: Option<&str>, as_text: Located) -> Located {
    let is_at_top = !text.lines().take(as_text.line - 1).any(is_tiles);
    let is_word = |word: &str| word.starts_with(char::is_alphabetic);
    match as_text.fault {
        Fault::Board(BoardError::NotATile(word)) if is_at_top && is_word(&word) => match wanted {
            Some(column) => Fault::NoColumn(excerpt(column)),
            None => Fault::NoHeader(word),
        },
        fault => fault,
    }
    .at(as_text.line)
}
