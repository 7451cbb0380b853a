//! What one word stands for.

use crate::Fault;
use crate::error::excerpt;
use crate::names::is_space;
use slidebench_core::BoardError;

/// The usual marks for the blank, which are read without rewriting.
const BLANK_MARKS: [char; 5] = ['x', 'X', '_', '*', '.'];

#[inline]
pub(super) fn is_in_word(character: char) -> bool {
    match character {
        '0'..='9' => true,
        ',' | ';' | '/' | '#' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}' => false,
        _ => !is_space(character),
    }
}

/// A mark for the blank, or a whole number.
#[inline]
pub(super) fn tile(word: &str) -> Option<u32> {
    let bytes = word.as_bytes();
    let (first, last) = (*bytes.first()?, *bytes.last()?);
    // A processor cannot predict whether a tile has one digit or two, so no branch asks.
    if bytes.len() <= 2 && first.is_ascii_digit() && last.is_ascii_digit() {
        let tens = (first - b'0') * (bytes.len() as u8 - 1);
        return Some((10 * tens + (last - b'0')).into());
    }
    if bytes.len() == 1 && BLANK_MARKS.contains(&first.into()) {
        return Some(0);
    }
    whole_number(word)
}

/// Spreadsheets and NumPy may write 7 as `7.0`, `7.` or `7.0e+00`.
pub(super) fn whole_number(word: &str) -> Option<u32> {
    let number: f64 = word.parse().ok()?;
    let is_whole = f64::from(number as u32) == number;
    (is_whole && word.starts_with(|first: char| first.is_ascii_digit())).then_some(number as u32)
}

/// Nine characters, or the eight that a spreadsheet leaves when it drops a leading 0.
pub(super) fn unseparated(word: &str) -> Option<Vec<u32>> {
    let word = word.strip_suffix(".0").filter(|_| word.len() > 9).unwrap_or(word);
    let dropped = match word.len() {
        9 => "",
        8 if word.bytes().all(|digit| matches!(digit, b'1'..=b'9')) => "0",
        _ => return None,
    };
    let tile = |mark: char| mark.to_digit(10).or(BLANK_MARKS.contains(&mark).then_some(0));
    dropped.chars().chain(word.chars()).map(tile).collect()
}

pub(super) fn is_unseparated_board(word: &str) -> bool {
    unseparated(word).is_some_and(|tiles| (1..9).all(|tile| tiles.contains(&tile)))
}

pub(super) fn not_a_tile(word: &str) -> Fault {
    if word.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        Fault::NotText
    } else {
        BoardError::NotATile(excerpt(word)).into()
    }
}

/// Where `part`, a slice of `text`, starts.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
