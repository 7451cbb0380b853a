//! Paths as people and programs write them.

use slidebench_core::{Move, Path};

/// Keeps a count such as `U999999999999` from taking all memory.
const MOST_MOVES: usize = 100_000_000;

const WORDS: [(&str, Move); 4] =
    [("up", Move::Up), ("down", Move::Down), ("left", Move::Left), ("right", Move::Right)];

/// What the directions in a path stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// The blank's moves, such as `drr`.
    #[default]
    Blank,
    /// The tiles' motion, with runs counted, such as `UL2`.
    Tile,
}

/// Why a text is no path. Moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum NotationError {
    #[error("move {position} is {letter:?}, but a move is one of u, d, l and r")]
    NotAMove { position: usize, letter: char },
    #[error("move {position} has a count of 0")]
    CountOfZero { position: usize },
    #[error("a path has at most {MOST_MOVES} moves")]
    TooLong,
}

impl Notation {
    /// The notation of `text`, where the user names none: capitals with counts are the tiles'.
    pub fn of(text: &str) -> Self {
        let has_counts = text.contains(|letter: char| letter.is_ascii_digit());
        if has_counts && !text.contains(char::is_lowercase) { Self::Tile } else { Self::Blank }
    }

    /// Reads letters or words in either case, each with an optional count, perhaps in a list:
    /// `drr`, `d r2`, `['Down', 'Right', 'Right']`.
    ///
    /// # Errors
    /// At the first thing that is no move.
    pub fn read(self, text: &str) -> Result<Path, NotationError> {
        let mut moves = Vec::new();
        let mut rest = text.trim_start_matches(is_separator);
        while let Some(letter) = rest.chars().next() {
            let position = moves.len() + 1;
            let (step, after_step) =
                split_move(rest).ok_or(NotationError::NotAMove { position, letter })?;
            let after_count = after_step.trim_start_matches(|digit: char| digit.is_ascii_digit());
            let digits = &after_step[..after_step.len() - after_count.len()];
            match if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) } {
                0 => return Err(NotationError::CountOfZero { position }),
                count if count > MOST_MOVES - moves.len() => return Err(NotationError::TooLong),
                count => moves.resize(moves.len() + count, self.convert(step)),
            }
            rest = after_count.trim_start_matches(is_separator);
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

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;[](){}'\"->→\u{feff}".contains(character)
}

/// The move that starts `text`, and the rest. No word's second letter is a move, so the two forms
/// cannot be confused.
fn split_move(text: &str) -> Option<(Move, &str)> {
    let after = |start: &str| {
        let (head, rest) = text.split_at_checked(start.len())?;
        head.eq_ignore_ascii_case(start).then_some(rest)
    };
    WORDS.iter().find_map(|&(word, step)| Some((step, after(word).or_else(|| after(&word[..1]))?)))
}
