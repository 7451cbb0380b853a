//! Many splits from few tables.
//!
//! A table serves its pattern in each of the ways that the board can be turned or mirrored. So a few
//! tables are a box of puzzle pieces, and each way to cover the goal's tiles with them is a split.

use super::pattern::Pattern;
use super::symmetry::Symmetry;
use super::{Cells, Part};
use slidebench_core::{Board, PrepareError, Tables};
use slidebench_search::{Slide, TableTally};

/// Patterns towards one goal, and the views that they make.
pub struct Collection {
    /// Each pattern, once.
    pub(super) patterns: Vec<Pattern>,
    /// For each view, the numbers of its patterns. They hold each tile once, so their values add up.
    pub views: Vec<Vec<usize>>,
}

impl Collection {
    /// The collection of `views`, which are the goal cells of each pattern.
    pub fn new(goal: &Board, views: &[Vec<Cells>], tables: &Tables) -> Result<Self, PrepareError> {
        let distinct = distinct(views.concat());
        let number = |cells: &Cells| distinct.partition_point(|other| other < cells);
        let patterns = distinct.iter().map(|&cells| Pattern::new(goal, cells, tables));
        Ok(Self {
            patterns: patterns.collect::<Result<_, _>>()?,
            views: views.iter().map(|view| view.iter().map(number).collect()).collect(),
        })
    }

    /// Adds its tables to `tally`.
    pub fn count_tables(&self, tally: &mut TableTally) {
        self.patterns.iter().for_each(|pattern| pattern.database.count_tables(tally));
    }

    /// The part of each pattern, from scratch.
    pub fn parts(&self, board: &Board) -> Vec<Part> {
        self.patterns.iter().map(|pattern| pattern.part(board.tiles())).collect()
    }

    /// The value of each view, for a board that has these `parts`, one for each pattern.
    pub fn values(&self, parts: &[Part]) -> impl Iterator<Item = u32> {
        let value = |&pattern: &usize| u32::from(parts[pattern].value());
        self.views.iter().map(move |view| view.iter().map(value).sum())
    }

    /// The value of one `view` after `slide`.
    pub fn value_after(&self, view: usize, parts: &[Part], slide: Slide) -> u32 {
        let after = |&pattern: &usize| self.patterns[pattern].after(parts[pattern], slide);
        self.views[view].iter().map(|pattern| u32::from(after(pattern).value())).sum()
    }

    /// All parts after `slide`.
    pub fn parts_after(&self, parts: &[Part], slide: Slide) -> Vec<Part> {
        self.patterns.iter().zip(parts).map(|(pattern, &part)| pattern.after(part, slide)).collect()
    }
}

/// The name of the table of each pattern in `views`. Many are the same.
pub fn table_names(goal: &Board, views: &[Vec<Cells>]) -> impl Iterator<Item = String> {
    distinct(views.concat()).into_iter().map(|cells| Pattern::table_name(goal, cells))
}

/// Each way to cover the tiles of `goal` with at `most` so many of `pieces`, which are sets of cells of
/// the upright shape.
pub fn covers(goal: &Board, pieces: &[Cells], most: usize) -> Vec<Vec<Cells>> {
    let placed = |turn: Symmetry| pieces.iter().map(move |&piece| turn.source(piece));
    let placed = distinct(Symmetry::all(goal.shape()).flat_map(placed).collect());
    covers_of(((1 << goal.shape().cells()) - 1) ^ 1 << goal.blank(), &placed, most)
}

fn covers_of(cells: Cells, placed: &[Cells], most: usize) -> Vec<Vec<Cells>> {
    if cells == 0 || most == 0 {
        return Vec::from_iter((cells == 0).then(Vec::new));
    }
    // Some piece must cover the first cell, and choosing that one first finds each cover once.
    let fits = |piece: &&Cells| *piece & !cells == 0 && *piece >> cells.trailing_zeros() & 1 == 1;
    let with = |&piece: &Cells| {
        let rests = covers_of(cells ^ piece, placed, most - 1);
        rests.into_iter().map(move |rest| [&[piece], &*rest].concat())
    };
    placed.iter().filter(fits).flat_map(with).collect()
}

fn distinct(mut sets: Vec<Cells>) -> Vec<Cells> {
    sets.sort_unstable();
    sets.dedup();
    sets
}
