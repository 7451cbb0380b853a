//! The rectangle that tiles slide in.

use crate::Move;
use std::{fmt, str::FromStr};

/// The most cells a board may have, so that a tile or a cell fits in a byte.
pub const MAX_CELLS: usize = 256;

/// Rows by columns. Cells are numbered row by row from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape {
    rows: u16,
    columns: u16,
}

/// Why some tiles or text make no board, shape or puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum BoardError {
    #[error("a board has 2 to {MAX_CELLS} cells, so it cannot be {rows}x{columns}")]
    CellCount { rows: usize, columns: usize },
    #[error("{0:?} is not a size: write rows x columns, such as 4x4")]
    NotAShape(String),
    #[error("{0:?} is not a tile")]
    NotATile(String),
    #[error("the rows differ in length")]
    Ragged,
    #[error("a {shape} board has {} cells, but there are {tiles} tiles", shape.cells())]
    TileCount { shape: Shape, tiles: usize },
    #[error("tile {tile} is too large: a {shape} board has tiles up to {}", shape.cells() - 1)]
    TileTooLarge { shape: Shape, tile: usize },
    #[error("{} appears twice, and {} is missing", tile_name(*repeated), tile_name(*missing))]
    RepeatedTile { repeated: u8, missing: u8 },
    #[error("the board is {board}, but the goal is {goal}")]
    GoalShape { board: Shape, goal: Shape },
}

fn tile_name(tile: u8) -> String {
    if tile == 0 { "the blank".into() } else { tile.to_string() }
}

impl Shape {
    /// A shape of `rows` by `columns`.
    ///
    /// # Errors
    /// If it has fewer than 2 cells or more than 256.
    pub fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        if !(2..=MAX_CELLS).contains(&rows.saturating_mul(columns)) {
            return Err(BoardError::CellCount { rows, columns });
        }
        Ok(Self { rows: rows as u16, columns: columns as u16 })
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The width.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The number of cells, the blank's included.
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// The row and column of `cell`.
    pub fn position(self, cell: usize) -> (usize, usize) {
        (cell / self.columns(), cell % self.columns())
    }

    /// The number of steps between two cells, along rows and columns.
    pub fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.position(from), self.position(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The cell next to `cell` in `direction`, unless that is off the board.
    pub fn neighbour(self, cell: usize, direction: Move) -> Option<usize> {
        let columns = self.columns();
        match direction {
            Move::Up => cell.checked_sub(columns),
            Move::Down => Some(cell + columns).filter(|&below| below < self.cells()),
            Move::Left => (!cell.is_multiple_of(columns)).then(|| cell - 1),
            Move::Right => Some(cell + 1).filter(|right| !right.is_multiple_of(columns)),
        }
    }

    /// The same rectangle with rows and columns exchanged.
    #[must_use]
    #[doc(hidden)]
    pub fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }

    /// Whether this is a single row or column, where tiles cannot pass each other.
    #[doc(hidden)]
    pub fn is_line(self) -> bool {
        self.rows == 1 || self.columns == 1
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Shape {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let sides = text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| {
            Some((rows.trim().parse().ok()?, columns.trim().parse().ok()?))
        });
        let (rows, columns) = sides.ok_or_else(|| BoardError::NotAShape(text.into()))?;
        Self::new(rows, columns)
    }
}
