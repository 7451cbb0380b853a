//! A board as plain tiles: slow, simple, and the judge of every packed encoding.

use crate::{BoardError, MAX_CELLS, Move, Shape};
use std::{fmt, str::FromStr};

/// An arrangement of the tiles 1 to n - 1 and the blank, 0, on a shape of n cells.
///
/// ```
/// # use slidebench_core::{Board, Move};
/// let board: Board = "1 2 3/4 5 6/7 0 8".parse()?;
/// assert_eq!(board.moved(Move::Right).unwrap().to_string(), "1 2 3/4 5 6/7 8 0");
/// assert_eq!(board.moved(Move::Down), None);
/// # Ok::<(), slidebench_core::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    shape: Shape,
    tiles: Box<[u8]>,
}

impl Board {
    /// The board with `tiles` row by row, 0 being the blank.
    ///
    /// # Errors
    /// Unless the tiles are the numbers below the shape's cell count, each once.
    pub fn new(shape: Shape, tiles: impl Into<Box<[u8]>>) -> Result<Self, BoardError> {
        let tiles = tiles.into();
        if tiles.len() != shape.cells() {
            return Err(BoardError::TileCount { shape, tiles: tiles.len() });
        }
        let mut seen = [false; MAX_CELLS];
        let mut repeated = None;
        for &tile in &tiles {
            if usize::from(tile) >= shape.cells() {
                return Err(BoardError::TileTooLarge { shape, tile: tile.into() });
            }
            if std::mem::replace(&mut seen[usize::from(tile)], true) {
                repeated.get_or_insert(tile);
            }
        }
        let Some(repeated) = repeated else { return Ok(Self { shape, tiles }) };
        let missing = seen.iter().take_while(|&&seen| seen).count() as u8;
        Err(BoardError::RepeatedTile { repeated, missing })
    }

    /// For tiles that are a permutation by construction.
    pub(crate) fn from_permutation(shape: Shape, tiles: impl IntoIterator<Item = u8>) -> Self {
        Self { shape, tiles: tiles.into_iter().collect() }
    }

    /// Overwrites the tiles with another permutation.
    #[doc(hidden)]
    pub fn set_permutation(&mut self, tile_in: impl Fn(usize) -> u8) {
        self.tiles.iter_mut().enumerate().for_each(|(cell, tile)| *tile = tile_in(cell));
    }

    /// The rectangle that the tiles lie in.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The tile in each cell, row by row, 0 being the blank.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The cell of each tile, the blank's first.
    pub fn cells_by_tile(&self) -> Vec<usize> {
        let mut cells = vec![0; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            cells[usize::from(tile)] = cell;
        }
        cells
    }

    /// The blank's cell.
    pub fn blank(&self) -> usize {
        self.tiles.iter().take_while(|&&tile| tile != 0).count()
    }

    /// The board after one move, unless the blank would leave the board.
    pub fn moved(&self, direction: Move) -> Option<Self> {
        self.after(&[direction]).ok()
    }

    /// The board after all of `moves`.
    ///
    /// # Errors
    /// The index of the first move that takes the blank off the board.
    pub fn after(&self, moves: &[Move]) -> Result<Self, usize> {
        let mut board = self.clone();
        let mut blank = self.blank();
        for (index, &direction) in moves.iter().enumerate() {
            let cell = self.shape.neighbour(blank, direction).ok_or(index)?;
            board.tiles.swap(blank, cell);
            blank = cell;
        }
        Ok(board)
    }
}

/// Writes `1 2 3/4 5 6/7 8 0`. A single row ends in `/`, so that it is not read as a square.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles.iter().enumerate() {
            if cell > 0 {
                let starts_row = cell.is_multiple_of(self.shape.columns());
                formatter.write_str(if starts_row { "/" } else { " " })?;
            }
            write!(formatter, "{tile}")?;
        }
        formatter.write_str(if self.shape.rows() == 1 { "/" } else { "" })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Board({self})")
    }
}

/// Reads the form that [`Display`](fmt::Display) writes, and no other.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let rows = || text.trim().split_terminator('/').map(str::split_whitespace);
        let columns = rows().next().map_or(0, Iterator::count);
        if rows().any(|row| row.count() != columns) {
            return Err(BoardError::Ragged);
        }
        let shape = Shape::new(rows().count(), columns)?;
        let read = |word: &str| word.parse().map_err(|_| BoardError::NotATile(word.into()));
        Self::new(shape, rows().flatten().map(read).collect::<Result<Vec<u8>, _>>()?)
    }
}
