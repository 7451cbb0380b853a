//! How much room text takes. The font is the reader's, so widths are estimates, in ems.

use crate::words::printable;

#[derive(Clone, Copy)]
pub enum Font {
    /// A browser's sans serif.
    Screen,
    /// A paper's serif at a small size.
    Paper,
}

impl Font {
    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    /// The width of the widest of `lines`.
    pub fn widest(self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> f64 {
        lines.into_iter().map(|line| self.width(line.as_ref())).fold(0.0, f64::max)
    }

    /// `text` in one or more lines of at most `room` ems. Nothing is cut, since what tells two
    /// names apart may stand anywhere in them.
    pub fn wrap(self, text: &str, room: f64) -> Vec<String> {
        let text = printable(text);
        let is_too_wide = |text: &str| self.width(text.trim_end()) > room;
        let pieces = text
            .split_inclusive(' ')
            .flat_map(|word| {
                split_if(is_too_wide(word), word, |it| matches!(it, ':' | '/' | '_' | '-'))
            })
            .flat_map(|part| split_if(is_too_wide(part), part, |_| true));
        let mut lines = vec![String::new()];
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

    fn advance(self, letter: char) -> f64 {
        match (letter, self) {
            (' ' | ',' | '.' | ':' | ';' | '!' | '|' | '\'' | 'i' | 'j' | 'l', _) => 0.31,
            ('(' | ')' | '[' | ']' | '-' | 'f' | 'r' | 't' | 'I', _) => 0.4,
            ('m' | 'w' | 'M' | 'W' | '%' | '@' | '…', _) => 0.88,
            ('A'..='Z' | '=' | '+' | '×' | '<' | '>' | '&' | '#' | '_', _) => 0.76,
            (..='ſ' | 'α'..='ω' | '–' | '†' | '→', Self::Paper) => 0.54,
            // pdfLaTeX may have to spell out the code point.
            (_, Self::Paper) => 4.5,
            (..='\u{2e7f}', Self::Screen) => 0.59,
            (_, Self::Screen) => 1.0,
        }
    }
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
        let wrap = |text| Font::Screen.wrap(text, 6.0);
        assert_eq!(wrap("astar:pdb:weight=1.5"), ["astar:pdb:", "weight=1.5"]);
        assert_eq!(wrap("a 123456789012"), ["a 12345678", "9012"]);
        assert_eq!(wrap(""), [""]);
    }
}
