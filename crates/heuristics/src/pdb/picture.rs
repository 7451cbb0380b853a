//! A split as the user draws it.

use super::MAX_CELLS;
use super::symmetry::Symmetry;
use slidebench_core::Shape;
use slidebench_search::parts::ranking::MAX_ITEMS;

/// The most patterns in a split.
const MOST_PATTERNS: usize = 5;
const BLANK: u8 = b'.';

/// A letter for each goal cell, rows divided by `/`, and `.` for the blank.
pub(super) struct Picture {
    shape: Shape,
    letters: Vec<u8>,
}

impl Picture {
    /// Reads and checks `text`.
    pub(super) fn read(text: &str) -> Result<Self, String> {
        let is_stray = |mark: &char| !mark.is_ascii_alphanumeric() && !"./".contains(*mark);
        if let Some(stray) = text.chars().find(is_stray) {
            return Err(format!("{stray:?} is not a letter, a digit, the blank's . or a row's /"));
        }
        let rows: Vec<_> = text.split_terminator('/').collect();
        let columns = rows.first().map_or(0, |row| row.len());
        if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != columns) {
            return Err(format!("row {number} has {} cells, but row 1 has {columns}", row.len()));
        }
        let letters = rows.concat().into_bytes();
        let shape = Shape::new(rows.len(), columns).ok().filter(|shape| shape.cells() <= MAX_CELLS);
        let count = letters.len();
        let shape = shape.ok_or(format!("it has {count} cells, and may have 2 to {MAX_CELLS}"))?;
        let picture = Self { shape, letters };
        picture.check_patterns().map(|()| picture)
    }

    fn check_patterns(&self) -> Result<(), String> {
        let (blanks, mut tiles): (Vec<u8>, Vec<u8>) =
            self.letters.iter().partition(|&&letter| letter == BLANK);
        if blanks.len() != 1 {
            return Err(format!("it needs one . for the blank, and has {}", blanks.len()));
        }
        tiles.sort_unstable();
        let patterns: Vec<_> = tiles.chunk_by(u8::eq).collect();
        if let Some(pattern) = patterns.iter().find(|pattern| pattern.len() > MAX_ITEMS) {
            let (letter, tiles) = (char::from(pattern[0]), pattern.len());
            return Err(format!(
                "pattern {letter} is too large: {tiles} tiles, of {MAX_ITEMS} at most"
            ));
        }
        match patterns.len() {
            ..=MOST_PATTERNS => Ok(()),
            count => Err(format!("it has {count} patterns, of {MOST_PATTERNS} at most")),
        }
    }

    pub(super) fn shape(&self) -> Shape {
        self.shape
    }

    /// The letters on the tables' board, and the blank's cell there. They are turned just as a goal
    /// with its blank in the same cell is, so for such a goal the patterns are as drawn.
    pub(super) fn upright(&self) -> (Vec<u8>, usize) {
        let blank = self.letters.iter().take_while(|&&letter| letter != BLANK).count();
        let symmetry = Symmetry::lowering(self.shape, blank)[0];
        let mut letters = self.letters.clone();
        for (cell, &letter) in self.letters.iter().enumerate() {
            letters[symmetry.cell(cell)] = letter;
        }
        (letters, symmetry.cell(blank))
    }
}
