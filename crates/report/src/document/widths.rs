//! How much room text takes. The font is the reader's, so widths are generous estimates, in ems.

use crate::words::printable;

pub fn width(text: &str) -> f64 {
    let advance = |letter| match letter {
        ' ' | ',' | '.' | ':' | ';' | '!' | '|' | '\'' | 'i' | 'j' | 'l' => 0.32,
        '(' | ')' | '[' | ']' | '-' | 'f' | 'r' | 't' | 'I' => 0.42,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '…' => 0.9,
        'A'..='Z' | '=' | '+' | '×' | '<' | '>' | '&' | '#' | '_' => 0.78,
        // From here on are the square letters of East Asia.
        '\u{2e80}'.. => 1.0,
        _ => 0.59,
    };
    text.chars().map(advance).sum()
}

/// The width of the widest of `lines`.
pub fn widest(lines: impl IntoIterator<Item = impl AsRef<str>>) -> f64 {
    lines.into_iter().map(|line| width(line.as_ref())).fold(0.0, f64::max)
}

/// `text` in one or more lines of at most `room` ems. Nothing is cut, since what tells two names
/// apart may stand anywhere in them.
pub fn wrap(text: &str, room: f64) -> Vec<String> {
    let text = printable(text);
    let is_too_wide = |text: &str| width(text.trim_end()) > room;
    let pieces = text
        .split_inclusive(' ')
        .flat_map(|word| split_if(is_too_wide(word), word, |letter| ":/".contains(letter)))
        .flat_map(|part| split_if(is_too_wide(part), part, |letter| "-_".contains(letter)))
        .flat_map(|part| split_if(is_too_wide(part), part, |_| true));
    let mut lines: Vec<String> = vec![String::new()];
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.is_empty() || !is_too_wide(&(line.clone() + piece)) => {
                *line += piece
            }
            _ => lines.push(piece.into()),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// `text` whole, or if it must be split, in pieces that end at the letters which `ends` picks.
fn split_if(must: bool, text: &str, ends: fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split_inclusive(move |letter| must && ends(letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_within_one_only_if_it_is_too_long() {
        assert_eq!(wrap("astar:pdb:weight=1.5", 6.0), ["astar:pdb:", "weight=1.5"]);
        assert_eq!(wrap("and astar:pdb", 6.0), ["and", "astar:pdb"]);
        assert_eq!(wrap("a 123456789012", 6.0), ["a 12345678", "9012"]);
        assert_eq!(wrap("", 6.0), [""]);
    }
}
