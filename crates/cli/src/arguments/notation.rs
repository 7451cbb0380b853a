//! The two ways to write a path.

use anyhow::{Context, Result, ensure};
use slidebench_core::{Move, Path};

/// Keeps a count such as `U999999999999` from taking all memory.
const MOST_MOVES: usize = 100_000_000;

/// What the letters of a path stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Notation {
    /// The blank's moves, such as drr
    #[default]
    Blank,
    /// The tiles' motion, with runs counted, such as UL2
    Tile,
}

impl Notation {
    /// The notation of `text`, where the user names none: capitals with counts are the tiles'.
    pub fn of(text: &str) -> Self {
        let has_counts = text.contains(|letter: char| letter.is_ascii_digit());
        if has_counts && !text.contains(char::is_lowercase) { Self::Tile } else { Self::Blank }
    }

    /// Reads letters in either case, each with an optional count. Skips spaces and commas.
    pub fn read(self, text: &str) -> Result<Path> {
        let is_separator = |letter: char| letter.is_whitespace() || letter == ',';
        let mut moves = Vec::new();
        let mut rest = text.trim_start_matches(is_separator).chars();
        while let Some(letter) = rest.next() {
            let position = moves.len() + 1;
            let is_written = |step: &Move| step.letter().eq_ignore_ascii_case(&letter);
            let step = Move::ALL.into_iter().find(is_written).with_context(|| {
                format!("move {position} is {letter:?}, but a move is one of u, d, l and r")
            })?;
            let after = rest.as_str().trim_start_matches(|digit: char| digit.is_ascii_digit());
            let digits = &rest.as_str()[..rest.as_str().len() - after.len()];
            let count = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) };
            ensure!(count > 0, "move {position} has a count of 0");
            ensure!(count <= MOST_MOVES - moves.len(), "a path has at most {MOST_MOVES} moves");
            moves.resize(moves.len() + count, self.convert(step));
            rest = after.trim_start_matches(is_separator).chars();
        }
        Ok(moves.into())
    }

    /// `path` in this notation.
    pub fn write(self, path: &[Move]) -> String {
        if self == Self::Blank {
            return path.iter().map(|step| step.letter()).collect();
        }
        let write_run = |run: &[Move]| {
            let letter = self.convert(run[0]).letter().to_ascii_uppercase();
            if run.len() == 1 { letter.to_string() } else { format!("{letter}{}", run.len()) }
        };
        path.chunk_by(Move::eq).map(write_run).collect()
    }

    /// From the blank's move to the one that is written, and back.
    fn convert(self, step: Move) -> Move {
        match self {
            Self::Blank => step,
            Self::Tile => step.opposite(),
        }
    }
}
