//! A goal as a user gives it.

use crate::error::excerpt;
use crate::names::is_name;
use crate::{Fault, ReadError, read};
use slidebench_core::{Board, NamedGoal, Shape};
use std::{fmt, str::FromStr};

/// The goal in some [`ReadOptions`](crate::ReadOptions): a name, which fits every shape, or a
/// board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Such as `snail`.
    Named(NamedGoal),
    /// Such as `1 2 3/8 0 4/7 6 5`.
    Board(Board),
}

impl Goal {
    /// Reads a name or a board. `shape` serves where the text gives none.
    ///
    /// # Errors
    /// If `text` is neither.
    #[doc(hidden)]
    pub fn parse(text: &str, shape: Option<Shape>) -> Result<Self, Fault> {
        if let Some(&named) = NamedGoal::ALL.iter().find(|goal| is_name(text, goal.name())) {
            return Ok(Self::Named(named));
        }
        if !text.contains(|letter: char| letter.is_ascii_digit()) {
            return Err(Fault::NotAGoal(excerpt(text)));
        }
        read::one_board(text, shape).map(Self::Board).map_err(|fault| Fault::InGoal(fault.into()))
    }

    /// The board to reach from a start of `shape`. A goal given as a board keeps its own shape.
    #[doc(hidden)]
    pub fn board(&self, shape: Shape) -> Board {
        match self {
            Self::Named(named) => named.board(shape),
            Self::Board(board) => board.clone(),
        }
    }

    /// `board` as a goal: by name, if it has one.
    pub(crate) fn of(board: &Board) -> Self {
        let named = NamedGoal::ALL.iter().find(|goal| goal.board(board.shape()) == *board);
        named.map_or_else(|| Self::Board(board.clone()), |&named| Self::Named(named))
    }
}

/// Reads a name or a board.
impl FromStr for Goal {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::parse(text, None).map_err(|fault| ReadError::of_whole("goal", fault))
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(named) => formatter.write_str(named.name()),
            Self::Board(board) => board.fmt(formatter),
        }
    }
}
