//! Turning and mirroring a board.
//!
//! Neither changes the moves that tiles need, and nor does renaming the tiles. So one table serves
//! all patterns that are the same up to symmetry, towards any goal.

use super::{Cells, members};
use slidebench_core::Shape;

/// The shape that tables are built for: `shape`, no taller than wide.
pub(super) fn upright(shape: Shape) -> Shape {
    if shape.rows() > shape.columns() { shape.transposed() } else { shape }
}

/// One way to lay a board over its upright shape: by cell, the cell that it comes to lie on.
#[derive(Clone, Copy)]
pub(super) struct Symmetry([u8; 32]);

impl Symmetry {
    /// Each way for `shape`. The mirror image in the diagonal comes second, where there is one.
    pub(super) fn all(shape: Shape) -> impl Iterator<Item = Self> {
        let fits = move |[transposes, ..]: &[bool; 3]| {
            upright(shape) == if *transposes { shape.transposed() } else { shape }
        };
        let choices = (0..8).map(|bits| [bits & 1 != 0, bits & 2 != 0, bits & 4 != 0]);
        choices.filter(fits).map(move |choice| Self::new(shape, choice))
    }

    /// Those that bring `blank` to the lowest cell possible.
    pub(super) fn lowering(shape: Shape, blank: usize) -> Vec<Self> {
        let lowest = Self::all(shape).map(|symmetry| symmetry.cell(blank)).min();
        Self::all(shape).filter(|symmetry| Some(symmetry.cell(blank)) == lowest).collect()
    }

    fn new(shape: Shape, [transposes, flips_rows, flips_columns]: [bool; 3]) -> Self {
        let (target, mut cells) = (upright(shape), [u8::MAX; 32]);
        for (cell, image) in cells.iter_mut().enumerate().take(shape.cells()) {
            let (row, column) = shape.position(cell);
            let (row, column) = if transposes { (column, row) } else { (row, column) };
            let row = if flips_rows { target.rows() - 1 - row } else { row };
            let column = if flips_columns { target.columns() - 1 - column } else { column };
            *image = (row * target.columns() + column) as u8;
        }
        Self(cells)
    }

    /// Where `cell` comes to lie.
    #[inline(always)]
    pub(super) fn cell(&self, cell: usize) -> usize {
        self.0[cell % 32].into()
    }

    /// Where `cells` come to lie.
    pub(super) fn image(&self, cells: Cells) -> Cells {
        members(cells).map(|cell| 1 << self.cell(cell)).sum()
    }

    /// The cells that come to lie on `image`.
    pub(super) fn source(&self, image: Cells) -> Cells {
        let lands = |cell: &usize| members(image).any(|member| member == self.cell(*cell));
        (0..self.0.len()).filter(lands).map(|cell| 1 << cell).sum()
    }
}
