//! Some tiles of a puzzle, and the table that gives the moves that they need.

use super::database::Database;
use super::index::{Hop, STEPS};
use super::symmetry::{self, Symmetry};
use super::zones::{Grid, Zone};
use super::{Cells, Part, members};
use slidebench_core::{Board, Move, PrepareError, Shape, Tables};
use slidebench_search::Slide;
use slidebench_search::parts::ranking;
use std::sync::Arc;

/// A table, laid over some tiles of a puzzle.
#[derive(Clone)]
pub(super) struct Pattern {
    pub(super) database: Arc<Database>,
    /// From the puzzle's board to the table's.
    symmetry: Symmetry,
    /// By the cell that the blank moves to, and its move.
    pub(super) hops: Arc<[Hop; STEPS]>,
    /// Its tiles, in the order in which the table's goal has them.
    tiles: Vec<u8>,
    /// The same, as bits.
    members: u32,
}

impl Pattern {
    /// The pattern of the tiles that `goal` has in `cells`.
    pub(super) fn new(goal: &Board, cells: Cells, tables: &Tables) -> Result<Self, PrepareError> {
        let (symmetry, home) = turned(goal, cells);
        let database = Database::shared(symmetry::upright(goal.shape()), home, tables)?;
        let mut cells: Vec<_> = members(cells).collect();
        cells.sort_by_key(|&cell| symmetry.cell(cell));
        let tiles: Vec<_> = cells.iter().map(|&cell| goal.tiles()[cell]).collect();
        let members = tiles.iter().map(|tile| 1 << tile).sum();
        Ok(Self {
            database,
            symmetry,
            hops: Arc::new(hops(goal.shape(), &symmetry)),
            tiles,
            members,
        })
    }

    /// The name of the table that it would need.
    pub(super) fn table_name(goal: &Board, cells: Cells) -> String {
        Database::name(symmetry::upright(goal.shape()), turned(goal, cells).1)
    }

    #[inline(always)]
    pub(super) fn has(&self, tile: u8) -> bool {
        self.members >> (tile % 32) & 1 == 1
    }

    /// Its part of the board that has these `tiles`, from scratch.
    pub(super) fn part(&self, tiles: &[u8]) -> Part {
        let cell_of = |tile| self.symmetry.cell(tiles.iter().take_while(|&&it| it != tile).count());
        let mut order = Vec::from_iter(0..self.tiles.len() as u8);
        order.sort_by_key(|&place| cell_of(self.tiles[usize::from(place)]));
        let cells = self.tiles.iter().map(|&tile| 1 << cell_of(tile)).sum();
        self.database.part(cells, ranking::rank(&order) as u16, cell_of(0))
    }

    /// Its part after `slide`.
    #[inline(always)]
    pub(super) fn after(&self, part: Part, slide: Slide) -> Part {
        if !self.has(slide.tile) {
            return part;
        }
        let [from, to] = [slide.from, slide.to].map(|cell| self.symmetry.cell(cell.into()));
        self.database.after(part, &Hop::new(from, to))
    }
}

/// The tile's move on the table's board, for each cell that the blank may move to and each move.
fn hops(shape: Shape, symmetry: &Symmetry) -> [Hop; STEPS] {
    let mut hops = [Hop::default(); STEPS];
    for (cell, hops) in hops.chunks_mut(4).enumerate().take(shape.cells()) {
        for (hop, direction) in hops.iter_mut().zip(Move::ALL) {
            if let Some(blank) = shape.neighbour(cell, direction.opposite()) {
                *hop = Hop::new(symmetry.cell(cell), symmetry.cell(blank));
            }
        }
    }
    hops
}

/// The symmetry that brings `cells` lowest, and their zone in `goal` after it. Patterns that are the
/// same up to symmetry get the same zone, and so share a table.
fn turned(goal: &Board, cells: Cells) -> (Symmetry, Zone) {
    let grid = Grid::new(symmetry::upright(goal.shape()));
    let zone = |symmetry: &Symmetry| grid.zone(symmetry.image(cells), symmetry.cell(goal.blank()));
    let symmetry =
        Symmetry::all(goal.shape()).min_by_key(zone).expect("a board fits its own shape");
    (symmetry, zone(&symmetry))
}
