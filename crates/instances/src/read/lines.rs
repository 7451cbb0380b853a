//! Splits text into lines of numbers.

use super::words::{is_in_word, is_unseparated_board, not_a_tile, tile, unseparated};
use crate::Fault;
use crate::error::Located;
use slidebench_core::{BoardError, MAX_CELLS};
use std::mem;

/// The numbers of one line, the blank as 0.
pub(super) struct Line<'a> {
    /// Where it starts, from 1.
    pub(super) number: usize,
    pub(super) id: Option<&'a str>,
    pub(super) tiles: Vec<u32>,
    pub(super) layout: Layout,
}

impl Line<'_> {
    /// Tells tiles from a count, a year or a date.
    pub(super) fn resembles_tiles(&self) -> bool {
        let largest = if self.layout == Layout::Open { MAX_CELLS } else { self.tiles.len() };
        self.tiles.len() > 1 && self.tiles.iter().all(|&tile| tile as usize <= largest)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// A row or a whole board: the lines around it decide.
    Open,
    /// One board, with `/` after each row.
    Rows { columns: usize },
    /// One board of nine characters.
    Unseparated,
}

/// Yields each line that holds anything. A clone reads on from the same place.
#[derive(Clone, Default)]
pub(super) struct Lines<'a> {
    text: &'a str,
    rest: &'a str,
    /// The line breaks before `rest`.
    breaks: usize,
    /// Inside brackets a line break is a space, so that the layout of JSON does not matter.
    open_brackets: usize,
    /// `#` starts a comment.
    has_comments: bool,
    /// The first word of each line is its id.
    pub(super) has_ids: bool,
    /// All the rest is one line.
    pub(super) is_joined: bool,
}

/// What we keep of the words of a line.
#[derive(Default)]
struct Words<'a> {
    number: usize,
    first: &'a str,
    last: &'a str,
    /// One for each word. A word that is no tile counts as 0.
    tiles: Vec<u32>,
    /// The earliest such word, apart from the first, which may be an id, and its line.
    unreadable: Option<(&'a str, usize)>,
    /// How many words came before each `/`.
    row_ends: Vec<usize>,
}

impl<'a> Words<'a> {
    fn push(&mut self, word: &'a str, number: usize) {
        const USUAL_TILES: usize = 26;
        let tile = tile(word);
        if self.tiles.is_empty() {
            (self.number, self.first, self.tiles) = (number, word, Vec::with_capacity(USUAL_TILES));
        } else if tile.is_none() {
            self.unreadable.get_or_insert((word, number));
        }
        self.tiles.push(tile.unwrap_or(0));
        self.last = word;
    }

    /// Quotes may hold one tile, a row or a board. Only the last two end a line.
    fn has_more_than_a_tile_after(&self, count: usize) -> bool {
        let quoted = self.tiles.len() - count;
        quoted > 1 || (quoted == 1 && is_unseparated_board(self.last))
    }
}

impl<'a> Lines<'a> {
    pub(super) fn of_file(text: &'a str) -> Self {
        Self { has_comments: true, ..Self::of_cell(text) }
    }

    pub(super) fn of_cell(text: &'a str) -> Self {
        Self { text, rest: text, ..Self::default() }
    }

    /// Joins the lines if each holds a single number.
    pub(super) fn joined_if_single(self) -> Self {
        let is_single = |line: Line<'_>| line.tiles.len() == 1 && line.layout == Layout::Open;
        let mut lines = self.clone().take(MAX_CELLS + 1);
        // A bad word further down is left for the joined line to report.
        let is_joined = lines.next().is_some_and(|first| first.is_ok_and(is_single))
            && lines.flatten().all(is_single);
        Self { is_joined, ..self }
    }

    #[inline]
    fn split_line(&mut self) -> Result<Words<'a>, Located> {
        let mut words = Words::default();
        let mut words_before_quote = None;
        while let Some(character) = self.rest.chars().next() {
            if is_in_word(character) || (character == '#' && !self.has_comments) {
                words.push(self.take_word(character), self.breaks + 1);
                if words.tiles.len() > MAX_CELLS + usize::from(self.has_ids) {
                    return Err(Fault::TooManyCells.at(words.number));
                }
                continue;
            }
            self.rest = &self.rest[character.len_utf8()..];
            let ends_line = match character {
                '/' if words.row_ends.len() <= MAX_CELLS => {
                    words.row_ends.push(words.tiles.len());
                    false
                }
                '"' | '\'' => {
                    let opened = words_before_quote.take();
                    words_before_quote = opened.is_none().then_some(words.tiles.len());
                    opened.is_some_and(|count| words.has_more_than_a_tile_after(count))
                }
                _ => self.pass_separator(character),
            };
            if ends_line && !self.is_joined && !words.tiles.is_empty() {
                break;
            }
        }
        if self.rest.is_empty() && mem::take(&mut self.open_brackets) > 0 {
            return Err(Fault::OpenBracket.at(self.text.trim_end().lines().count()));
        }
        Ok(words)
    }

    fn take_word(&mut self, first: char) -> &'a str {
        // Most words are one digit or two, which are quicker to pass as bytes.
        if let [b'0'..=b'9', second, _, ..] = self.rest.as_bytes() {
            let length = 1 + usize::from(second.is_ascii_digit());
            let next = self.rest.as_bytes()[length];
            if matches!(next, b' ' | b',' | b'\n' | b'/' | b']') {
                let rest = &self.rest[length + usize::from(matches!(next, b' ' | b','))..];
                return &mem::replace(&mut self.rest, rest)[..length];
            }
        }
        let tail = self.rest[first.len_utf8()..].trim_start_matches(is_in_word);
        let word = &self.rest[..self.rest.len() - tail.len()];
        self.rest = tail;
        word
    }

    /// Returns whether `separator` ends a line.
    fn pass_separator(&mut self, separator: char) -> bool {
        match separator {
            '\n' => {
                self.breaks += 1;
                return self.open_brackets == 0;
            }
            '#' => self.rest = self.rest.trim_start_matches(|character| character != '\n'),
            '[' | '(' | '{' => self.open_brackets += 1,
            ']' | ')' | '}' if self.open_brackets > 0 => {
                self.open_brackets -= 1;
                return true;
            }
            _ => {}
        }
        false
    }

    #[inline]
    fn read_line(&self, words: Words<'a>) -> Result<Line<'a>, Located> {
        let Words { number, first, last, mut tiles, unreadable, row_ends } = words;
        // `283104765 123804765` is a start and a goal, not an id and a board.
        let id = (self.has_ids && tiles.len() > 1 && !is_unseparated_board(first)).then_some(first);
        let skipped = usize::from(id.is_some());
        tiles.drain(..skipped);
        if tiles.len() == 1
            && row_ends.is_empty()
            && let Some(tiles) = unseparated(last)
        {
            return Ok(Line { number, id, tiles, layout: Layout::Unseparated });
        }
        let unreadable_first = (id.is_none() && tile(first).is_none()).then_some((first, number));
        if let Some((word, number)) = unreadable_first.or(unreadable) {
            return Err(not_a_tile(word).at(number));
        }
        let layout = layout(&row_ends, skipped, tiles.len());
        let layout = layout.ok_or_else(|| Fault::from(BoardError::Ragged).at(number))?;
        Ok(Line { number, id, tiles, layout })
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Result<Line<'a>, Located>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.split_line() {
            Ok(words) if words.tiles.is_empty() => None,
            line => Some(line.and_then(|words| self.read_line(words))),
        }
    }
}

/// Nothing, if the rows differ in length. The last row needs no `/`.
fn layout(row_ends: &[usize], skipped: usize, tiles: usize) -> Option<Layout> {
    let Some(first_end) = row_ends.first() else { return Some(Layout::Open) };
    let columns = first_end.checked_sub(skipped)?;
    let is_even = row_ends.iter().zip(1..).all(|(&end, row)| end == skipped + row * columns);
    let last_row = tiles.checked_sub(row_ends.len() * columns)?;
    (is_even && columns > 0 && (last_row == 0 || last_row == columns))
        .then_some(Layout::Rows { columns })
}
