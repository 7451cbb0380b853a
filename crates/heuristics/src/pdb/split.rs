//! Which tiles go together in a pattern.

use super::picture::Picture;
use super::symmetry::{self, Symmetry};
use super::{Cells, MAX_CELLS, table_names};
use crate::cache;
use slidebench_core::{Board, Move, PrepareError, Shape, Tables};
use slidebench_search::parts::ranking::MAX_ITEMS;
use std::{borrow::Cow, cmp::Reverse, collections::BTreeMap};

const SIX_SIX_THREE: &str = ".aaa/bbcc/bbcc/bbcc";
const FOUR_FIVES_AND_A_FOUR: &str = ".abbb/aacbb/daccc/ddcee/ddeee";

/// A division of the tiles into patterns, by their goal cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    name: Cow<'static, str>,
    description: &'static str,
    picture: Option<Cow<'static, str>>,
}

impl Split {
    /// A good split for any shape, quick to build.
    pub const QUICK: Self = Self {
        name: Cow::Borrowed("pdb"),
        description: "Pattern databases that are quick to build, up to 25 cells; exact up to 9",
        picture: None,
    };

    /// The best for the 15-puzzle.
    pub const SEVEN_EIGHT: Self =
        Self::named("pdb-7-8", "Large pattern databases for 4x4", ".aaa/aaaa/bbbb/bbbb");

    /// The best for the 24-puzzle.
    pub const FOUR_SIXES: Self = Self::named(
        "pdb-6-6-6-6",
        "Korf and Felner's pattern databases for 5x5",
        ".aabb/aaabb/ccabb/ccddd/ccddd",
    );

    /// The splits that have names.
    pub const BUILT_IN: [Self; 4] = [
        Self::QUICK,
        Self::named("pdb-6-6-3", "Small pattern databases for 4x4", SIX_SIX_THREE),
        Self::SEVEN_EIGHT,
        Self::FOUR_SIXES,
    ];

    const fn named(name: &'static str, description: &'static str, picture: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), description, picture: Some(Cow::Borrowed(picture)) }
    }

    /// The split in `picture`: a letter for each goal cell, rows divided by `/`, and `.` for the
    /// blank, as in `.aab/aabb/ccbb/cccb`.
    ///
    /// # Errors
    /// If it is malformed, or has more than 25 cells, 5 patterns, or 8 tiles in a pattern.
    pub fn drawn(picture: &str) -> Result<Self, String> {
        let picture = picture.to_ascii_lowercase();
        Picture::read(&picture).map_err(|cause| format!("the split is not usable: {cause}"))?;
        Ok(Self {
            name: format!("pdb:split={picture}").into(),
            description: "Pattern databases of the user's own split",
            picture: Some(picture.into()),
        })
    }

    /// The name in a spec.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One line on what it is.
    pub fn description(&self) -> &str {
        self.description
    }

    /// The shape that it is drawn for, unless it serves many.
    pub fn shape(&self) -> Option<Shape> {
        Some(Picture::read(self.picture.as_deref()?).ok()?.shape())
    }

    /// Whether the cache has files for all its tables towards `goal`.
    pub fn is_cached(&self, goal: &Board, tables: &Tables) -> bool {
        let is_cached = |name: String| cache::holds(&name, tables);
        self.views(goal).is_ok_and(|views| table_names(goal, &views).all(is_cached))
    }

    /// Its patterns towards `goal`, as sets of cells of the upright shape.
    ///
    /// # Errors
    /// If it does not cover the shape.
    pub fn pieces(&self, goal: &Board) -> Result<Vec<Cells>, PrepareError> {
        // This refuses a shape that is too large to have symmetries.
        self.pattern_count(goal.shape())?;
        let blank = Symmetry::lowering(goal.shape(), goal.blank())[0].cell(goal.blank());
        self.patterns(symmetry::upright(goal.shape()), blank)
    }

    /// For each of its one or two views towards `goal`, the goal cells of each pattern. There is a
    /// second view if the board has a mirror image with the blank's goal in the same cell.
    pub(super) fn views(&self, goal: &Board) -> Result<Vec<Vec<Cells>>, PrepareError> {
        let (patterns, symmetries) =
            (self.pieces(goal)?, Symmetry::lowering(goal.shape(), goal.blank()));
        let view = |turn: &Symmetry| patterns.iter().map(|&cells| turn.source(cells)).collect();
        // One pattern of all tiles is exact, and a second view can add nothing.
        Ok(symmetries.iter().take(patterns.len().min(2)).map(view).collect())
    }

    /// How many patterns it has on `shape`.
    ///
    /// # Errors
    /// If it does not cover `shape`.
    pub fn pattern_count(&self, shape: Shape) -> Result<usize, PrepareError> {
        Ok(self.patterns(symmetry::upright(shape), 0)?.len())
    }

    /// The goal cells of each pattern, largest first, when the blank's goal is `blank`.
    fn patterns(&self, shape: Shape, blank: usize) -> Result<Vec<Cells>, PrepareError> {
        let (mut letters, mut here) = self.letters(shape)?;
        // Slide the picture's own blank to its place, which keeps the patterns compact.
        for direction in [Move::Left, Move::Right, Move::Up, Move::Down] {
            while let Some(next) = shape.neighbour(here, direction)
                && shape.distance(next, blank) < shape.distance(here, blank)
            {
                letters.swap(here, next);
                here = next;
            }
        }
        let mut patterns = BTreeMap::<u8, Cells>::new();
        for (cell, &letter) in letters.iter().enumerate().filter(|(cell, _)| *cell != blank) {
            *patterns.entry(letter).or_default() |= 1 << cell;
        }
        let mut patterns: Vec<_> = patterns.into_values().collect();
        patterns.sort_by_key(|cells| Reverse(cells.count_ones()));
        Ok(patterns)
    }

    /// A letter for each cell, and the cell of the blank among them.
    fn letters(&self, shape: Shape) -> Result<(Vec<u8>, usize), PrepareError> {
        let refuse = |covered: String| {
            Err(PrepareError::Unsupported(format!("{} covers only {covered}", self.name)))
        };
        let picture = match (self.picture.as_deref(), shape.rows(), shape.columns()) {
            (Some(picture), ..) => picture,
            (None, 4, 4) => SIX_SIX_THREE,
            (None, 5, 5) => FOUR_FIVES_AND_A_FOUR,
            (None, ..) if shape.cells() <= MAX_CELLS => return Ok((by_columns(shape), 0)),
            (None, ..) => return refuse(format!("boards of up to {MAX_CELLS} cells")),
        };
        let picture = Picture::read(picture).map_err(PrepareError::Unsupported)?;
        if symmetry::upright(picture.shape()) == shape {
            Ok(picture.upright())
        } else {
            refuse(format!("{} boards", picture.shape()))
        }
    }
}

/// Patterns as large as build quickly, taken column by column from the far end.
fn by_columns(shape: Shape) -> Vec<u8> {
    const MOST_PLACEMENTS: usize = 6_500_000;
    let cells = shape.cells();
    let is_quick =
        |tiles: &usize| (cells - tiles + 1..=cells).product::<usize>() <= MOST_PLACEMENTS;
    let tiles = (1..=MAX_ITEMS.min(cells - 1)).take_while(is_quick).count();
    let from_far_end = |(row, column)| cells - 1 - (column * shape.rows() + row);
    (0..cells).map(|cell| (from_far_end(shape.position(cell)) / tiles) as u8).collect()
}
