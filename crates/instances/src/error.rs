//! What can be wrong with an input.

use crate::limits::{MAX_BOARDS, MAX_INPUT_BYTES, MAX_KEPT_COLUMNS, MAX_KEYS, MAX_ROW_BYTES};
use crate::names::BOARD_NAMES;
use slidebench_core::{BoardError, MAX_CELLS, Shape};
use std::{fmt, io};

/// Why an input gives no corpus, and where.
#[derive(Debug)]
pub struct ReadError {
    pub(crate) file: String,
    pub(crate) line: Option<usize>,
    pub(crate) fault: Fault,
}

impl ReadError {
    pub(crate) fn of_whole(file: &str, fault: Fault) -> Self {
        Self { file: file.into(), line: None, fault }
    }

    /// The path as it was given, or the name of an input that has none.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line, from 1, unless the fault lies with the whole input.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    #[doc(hidden)]
    pub fn fault(&self) -> &Fault {
        &self.fault
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "{}, line {line}: {}", self.file, self.fault),
            None => write!(formatter, "{}: {}", self.file, self.fault),
        }
    }
}

impl std::error::Error for ReadError {}

/// The cause of a [`ReadError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum Fault {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("there are no boards")]
    Empty,
    #[error("there are more than {MAX_BOARDS} boards, which is the limit")]
    TooManyBoards,
    #[error("it is larger than {} MiB, which is the limit", MAX_INPUT_BYTES >> 20)]
    TooLarge,
    #[error("the board has more than {MAX_CELLS} cells, which is the limit")]
    TooManyCells,
    #[error("the row is longer than {} MiB, which is the limit", MAX_ROW_BYTES >> 20)]
    RowTooLong,
    #[error("there are more than {MAX_KEYS} keys, which is the limit")]
    TooManyKeys,
    #[error("there are more than {MAX_KEPT_COLUMNS} columns to keep, which is the limit")]
    TooManyColumns,
    #[error("the folder holds no files of boards")]
    NoFiles,
    #[error("this is not UTF-8 text; save the file as plain text or CSV, in UTF-8")]
    NotText,

    #[error(
        "{0} tiles make no square board; for another shape, give --size or put / between the rows"
    )]
    NotSquare(usize),
    #[error("{} is missing: {cause}", tile_name(*tile))]
    Missing { tile: u32, cause: Box<Fault> },
    #[error("the blank appears twice, and {0} is missing; 0 is a blank, so tiles count from 1")]
    TwoBlanks(u8),
    #[error("a number alone is not a board; a count or size stands once, above the boards")]
    LoneNumber,
    #[error(
        "the line holds two boards; give each its own line, or --pairs if they are a start and its goal"
    )]
    TwoOnALine,
    #[error("--pairs needs a goal after each start, but one start has none")]
    HalfAPair,
    #[error("there are {0} starts, but {1} goals")]
    GoalCount(usize, usize),
    #[error(
        "this {0} board has no blank; if no row is missing, write the blank as 0 or give --size"
    )]
    NoBlank(Shape),
    #[error("the rows differ in length: this one has {found}, and the one above has {above}")]
    RowLength { found: usize, above: usize },
    #[error("a bracket is never closed")]
    OpenBracket,
    #[error("a first line is a count or size: this gives it as {says}, but is followed by {found}")]
    FirstLine { says: String, found: String },
    #[error("this line has no id, but those above have")]
    NoId,

    #[error(
        "this is either an id and a {0} board, or a board of {tiles} tiles; choose with --size",
        tiles = .0.cells() + 1
    )]
    IdOrTile(Shape),
    #[error("the board is either {0} or {other}; choose with --size", other = .0.transposed())]
    EitherOrder(Shape),
    #[error("the board is either {lines}, as its lines have it, or {size}, as --size has it")]
    LinesOrSize { lines: Shape, size: Shape },
    #[error("both {0:?} and {1:?} hold boards; choose with --column")]
    TwoColumns(String, String),
    #[error("both {0:?} and {1:?} name the goal; remove one")]
    TwoGoals(String, String),

    #[error("{0:?} is not a tile; if this is a table, name its column of boards with --column")]
    NoHeader(String),
    #[error("nothing is named {0:?}, which --column asks for")]
    NoColumn(String),
    #[error(
        "the row has {cells} cells, but the header has {named}; a board with commas needs quotes"
    )]
    TooWide { cells: usize, named: usize },
    #[error("a quote opens here and is not closed at the end of its cell")]
    OpenQuote,
    #[error("the board is missing")]
    NoBoard,
    #[error("the goal is spread over columns beside the start; give it one column, named goal")]
    GoalBeside,
    #[error("there are several boards where one belongs")]
    SeveralBoards,
    #[error("the optimal length must be a whole number or empty, not {0:?}")]
    NotALength(String),
    #[error("the optimal cost must be empty or a number that the metric can give, not {0:?}")]
    NotACost(String),
    #[error("this is not valid JSON: {0}")]
    Json(String),
    #[error("the value is not a record, as those before it are")]
    NotARecord,
    #[error("no key is one of {}; name the board's key with --column", BOARD_NAMES.join(", "))]
    NoKey,
    #[error("in record {number}, {fault}")]
    InRecord { number: usize, fault: Box<Fault> },
    #[error("{0:?} is not a goal: use blank-last, blank-first, snail or a board")]
    NotAGoal(String),
    #[error("in the goal, {0}")]
    InGoal(Box<Fault>),
}

fn tile_name(tile: u32) -> String {
    if tile == 0 { "the blank, 0,".into() } else { tile.to_string() }
}

/// A fault and its line, from 1.
pub(crate) struct Located {
    pub(crate) line: usize,
    pub(crate) fault: Fault,
    /// The good boards above it, by which the faults of several readings are ranked.
    pub(crate) boards_before: usize,
}

impl Fault {
    pub(crate) fn is_repeated_tile(&self) -> bool {
        matches!(self, Self::Board(BoardError::RepeatedTile { .. }) | Self::TwoBlanks(_))
    }

    pub(crate) fn at(self, line: usize) -> Located {
        Located { line, fault: self, boards_before: 0 }
    }
}

impl Located {
    /// The same fault, found after so many good boards.
    pub(crate) fn after(self, boards_before: usize) -> Self {
        Self { boards_before, ..self }
    }
}

/// The start of `text`, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
