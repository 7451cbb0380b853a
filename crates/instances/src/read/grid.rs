//! Joins lines into boards.

use super::lines::{Layout, Line, Lines};
use crate::Fault;
use crate::error::Located;
use slidebench_core::{Board, BoardError, MAX_CELLS, Shape};
use std::borrow::Cow;
use std::iter::Peekable;

/// A board, and the line where it starts.
pub(super) struct Entry<'a> {
    pub(super) line: usize,
    pub(super) id: Option<Cow<'a, str>>,
    pub(super) board: Board,
}

pub(super) type Entries<'a> = Result<Vec<Entry<'a>>, Located>;

impl Entry<'_> {
    pub(super) fn into_owned(self) -> Entry<'static> {
        Entry { line: self.line, id: self.id.map(|id| id.into_owned().into()), board: self.board }
    }

    /// Takes the numbers as the cell of each tile.
    pub(super) fn invert(&mut self) {
        let tiles: Vec<_> = self.board.cells_by_tile().iter().map(|&cell| cell as u8).collect();
        self.board = Board::new(self.board.shape(), tiles).expect("an inverse is a permutation");
    }
}

/// Yields the boards of some lines.
pub(super) struct Grids<'a> {
    lines: Peekable<Lines<'a>>,
    /// The shape of a board on one line, if the user gave one.
    size: Option<Shape>,
}

impl<'a> Grids<'a> {
    pub(super) fn new(lines: Lines<'a>, size: Option<Shape>) -> Self {
        Self { lines: lines.peekable(), size }
    }

    fn read(&mut self, top: Line<'a>) -> Result<Entry<'a>, Located> {
        let Line { number: line, id, mut tiles, layout } = top;
        let width = tiles.len();
        if layout == Layout::Open && id.is_none() {
            self.run_on(&mut tiles);
        }
        let board = self.shape(tiles.len(), width, layout).and_then(|shape| {
            // The number of cells stands for the blank only where the shape is certain, or else
            // the top rows of a board could pass for a smaller board.
            let is_certain = shape.rows() == shape.columns() || layout != Layout::Open;
            board(shape, &tiles, id.is_none() && (is_certain || self.size == Some(shape)))
        });
        match board {
            Ok(board) => Ok(Entry { line, id: id.map(Cow::from), board }),
            Err(fault) if layout != Layout::Open || id.is_some() => Err(fault.at(line)),
            Err(fault) => Err(self.blame_next_row(tiles, width, line).unwrap_or(fault.at(line))),
        }
    }

    /// A board runs on over equally long lines until a tile would repeat.
    fn run_on(&mut self, tiles: &mut Vec<u32>) {
        let width = tiles.len();
        while tiles.len() <= MAX_CELLS
            && let Some(row) = self.next_row_if(|row| {
                row.len() == width && !row.iter().any(|tile| tiles.contains(tile))
            })
        {
            tiles.extend(row.tiles);
        }
    }

    fn next_row_if(&mut self, fits: impl FnOnce(&[u32]) -> bool) -> Option<Line<'a>> {
        let is_row = |line: &Line<'_>| line.layout == Layout::Open && fits(&line.tiles);
        self.lines.next_if(|line| line.as_ref().is_ok_and(is_row))?.ok()
    }

    fn shape(&self, tiles: usize, width: usize, layout: Layout) -> Result<Shape, Fault> {
        if tiles > MAX_CELLS {
            return Err(Fault::TooManyCells);
        }
        Ok(match (layout, self.size) {
            (Layout::Rows { columns }, _) => Shape::new(tiles / columns, columns)?,
            _ if width == 1 => return Err(Fault::LoneNumber),
            (_, size) if tiles > width => match (Shape::new(tiles / width, width)?, size) {
                (lines, Some(size)) if size != lines && size.cells() == tiles => {
                    return Err(Fault::LinesOrSize { lines, size });
                }
                (lines, _) => lines,
            },
            (_, size) => shape_of_one_line(tiles, size)?,
        })
    }

    /// Rows that make no board are often the top of a grid whose next row has the real fault.
    fn blame_next_row(
        &mut self,
        mut tiles: Vec<u32>,
        width: usize,
        line: usize,
    ) -> Option<Located> {
        const SHORTEST_LIKELY_BOARD: usize = 6;
        let has_room = |tiles: &[u32]| tiles.len() < width * width;
        let is_one_line = tiles.len() == width
            && (width >= SHORTEST_LIKELY_BOARD
                || self.size.is_some_and(|size| size.cells() == width));
        let is_complete = (0..tiles.len() as u32).all(|tile| tiles.contains(&tile));
        if is_one_line || is_complete || !has_room(&tiles) {
            return None;
        }
        while has_room(&tiles) {
            if let Some(unreadable) = self.lines.next_if(Result::is_err) {
                return unreadable.err();
            }
            let row = self.next_row_if(|row| row.len() <= width + 1)?;
            if row.tiles.len() != width {
                return Some(
                    Fault::RowLength { found: row.tiles.len(), above: width }.at(row.number),
                );
            }
            tiles.extend(row.tiles);
        }
        Some(board(Shape::new(width, width).ok()?, &tiles, true).err()?.at(line))
    }
}

impl<'a> Iterator for Grids<'a> {
    type Item = Result<Entry<'a>, Located>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.lines.next()?.and_then(|line| self.read(line)))
    }
}

pub(super) fn shape_of_one_line(tiles: usize, size: Option<Shape>) -> Result<Shape, Fault> {
    let side = tiles.isqrt();
    match size {
        Some(size) => Ok(size),
        None if side * side == tiles => Ok(Shape::new(side, side)?),
        None => Err(Fault::NotSquare(tiles)),
    }
}

/// With `count_is_blank`, the number of cells stands for the blank if nothing else does.
pub(super) fn board(shape: Shape, tiles: &[u32], count_is_blank: bool) -> Result<Board, Fault> {
    if tiles.len() != shape.cells() {
        return Err(BoardError::TileCount { shape, tiles: tiles.len() }.into());
    }
    let has_blank = tiles.contains(&0);
    let mut bytes = Vec::with_capacity(tiles.len());
    for tile in tiles.iter().map(|&tile| tile as usize) {
        bytes.push(match tile {
            _ if tile < shape.cells() => tile as u8,
            _ if tile > shape.cells() || has_blank => {
                return Err(BoardError::TileTooLarge { shape, tile }.into());
            }
            _ if count_is_blank => 0,
            _ => return Err(Fault::NoBlank(shape)),
        });
    }
    Board::new(shape, bytes).map_err(|error| match error {
        BoardError::RepeatedTile { repeated: 0, missing } => Fault::TwoBlanks(missing),
        error => error.into(),
    })
}
