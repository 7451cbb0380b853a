//! The one board of a table's cell, of a table's row or of a goal.

use super::grid::{Entries, Grids, board, shape_of_one_line};
use super::lines::Lines;
use super::words::{not_a_tile, tile};
use super::{loose, rewrite};
use crate::Fault;
use slidebench_core::{Board, Shape};

pub(crate) fn one_board(text: &str, size: Option<Shape>) -> Result<Board, Fault> {
    let mut grids = Grids::new(Lines::of_cell(text), size);
    if let (Some(Ok(only)), None) = (grids.next(), grids.next()) {
        return Ok(only.board);
    }
    let entries = first_two(text, size).or_else(|plain| {
        loose::read(text, false, |text| first_two(text, size))
            .map_err(|rewritten| loose::likelier(plain, rewritten))
    });
    match <[_; 1]>::try_from(entries.map_err(|located| located.fault)?) {
        Ok([only]) => Ok(only.board),
        Err(entries) if entries.is_empty() => Err(Fault::NoBoard),
        Err(_) => Err(Fault::SeveralBoards),
    }
}

fn first_two(text: &str, size: Option<Shape>) -> Entries<'_> {
    Grids::new(Lines::of_cell(text).joined_if_single(), size).take(2).collect()
}

/// The board of a table that has one tile a column.
pub(super) fn board_of_cells<'a>(
    cells: impl Iterator<Item = &'a str>,
    size: Option<Shape>,
) -> Result<Board, Fault> {
    let mut tiles = Vec::with_capacity(cells.size_hint().0);
    for cell in cells {
        let tile = tile(cell).or_else(|| rewrite::is_mark(cell).then_some(0));
        tiles.push(tile.ok_or_else(|| not_a_tile(cell))?);
    }
    board(shape_of_one_line(tiles.len(), size)?, &tiles, true)
}
