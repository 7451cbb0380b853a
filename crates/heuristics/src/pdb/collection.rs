//! Many splits from few tables.
//!
//! A table serves its pattern in each of the ways that the board can be turned or mirrored. So a few
//! tables are a box of puzzle pieces, and each way to cover the goal's tiles with them is a split.

use super::Cells;
use super::pattern::Pattern;
use super::symmetry::Symmetry;
use slidebench_core::{Board, PrepareError, Tables};

/// Patterns towards one goal, and the views that they make.
#[derive(Clone, Default)]
pub struct Collection {
    /// Each pattern, once.
    pub patterns: Vec<Pattern>,
    /// For each view, the numbers of its patterns. They hold each tile once, so their values add up.
    pub views: Vec<Vec<usize>>,
}

impl Collection {
    /// The collection of `views`, which are the goal cells of each pattern.
    pub fn new(goal: &Board, views: &[Vec<Cells>], tables: &Tables) -> Result<Self, PrepareError> {
        let mut distinct = views.concat();
        distinct.sort_unstable();
        distinct.dedup();
        let number = |cells: &Cells| distinct.partition_point(|other| other < cells);
        let patterns = distinct.iter().map(|&cells| Pattern::new(goal, cells, tables));
        Ok(Self {
            patterns: patterns.collect::<Result<_, _>>()?,
            views: views.iter().map(|view| view.iter().map(number).collect()).collect(),
        })
    }
}

/// Each way to cover the tiles of `goal` with `pieces`, which are sets of cells of the upright shape.
pub fn covers(goal: &Board, pieces: &[Cells]) -> Vec<Vec<Cells>> {
    let symmetries = Symmetry::all(goal.shape());
    let mut placed: Vec<_> =
        symmetries.flat_map(|turn| pieces.iter().map(move |&piece| turn.source(piece))).collect();
    placed.sort_unstable();
    placed.dedup();
    covers_of(((1 << goal.shape().cells()) - 1) ^ 1 << goal.blank(), &placed)
}

fn covers_of(cells: Cells, placed: &[Cells]) -> Vec<Vec<Cells>> {
    if cells == 0 {
        return vec![Vec::new()];
    }
    let fits = |piece: &&Cells| *piece & !cells == 0 && *piece >> cells.trailing_zeros() & 1 == 1;
    let with = |&piece: &Cells| {
        covers_of(cells ^ piece, placed).into_iter().map(move |rest| [&[piece], &*rest].concat())
    };
    placed.iter().filter(fits).flat_map(with).collect()
}
