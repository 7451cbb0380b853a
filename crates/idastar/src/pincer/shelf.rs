//! The sets of tables that a board may deserve.

use slidebench_core::{PrepareError, Puzzle, Shape};
use slidebench_heuristics::pdb::{Cells, Split, covers};
use std::{fmt, str::FromStr};

/// The size of a table of six tiles, rounded up.
pub(super) const TABLE_BYTES: u64 = 22 << 20;

/// Patterns of six tiles on 5x5, as their goal cells from the top row down. The first eleven are those
/// of Clausecker and Reinefeld's (2019) seven splits. The rest are all others that hold a 2x2 block,
/// as strong patterns mostly do, and that help to cover the board.
#[rustfmt::skip]
const PIECES: [&str; 50] = [
    "xxxxx/x....", ".xxxx/xx...", "xxx../xxx..", "xxxx./x..../x....",
    ".xx../xxx../x....", "...../.xxxx/xx...", "xx.../xxx../..x..", ".xx../xxx../..x..",
    ".xx../.xx../.xx..", "...../.xxxx/.xx..", "...../.xxx./.xxx.",
    "xxxx./xx...", "xxxx./.xx..", ".xxxx/.xx..",
    ".xxx./xxx..", "xxx../.xxx.", ".xxx./.xxx.",
    "xx.../xxxx.", ".xx../xxxx.", "xxx../xx.../x....",
    "xx.../xxx../x....", "xxx../.xx../.x...", ".xxx./.xx../.x...",
    "xx.../xxx../.x...", ".xx../xxx../.x...", ".xx../.xxx./.x...",
    "..xx./.xxx./.x...", "...../xxxx./xx...", "xxx../.xx../..x..",
    ".xxx./.xx../..x..", ".xx../.xxx./..x..", "xx.../.xx../.xx..",
    "..xx./.xx../.xx..", ".x.../xxx../.xx..", "..xx./..xx./.xx..",
    ".x.../.xxx./.xx..", "..x../.xxx./.xx..", "...x./.xxx./.xx..",
    "...../xxxx./.xx..", "...../.xxx./xxx..", ".x.../.xx../.xxx.",
    "..x../.xx../.xxx.", "...../xxx../.xxx.", "...../xx.../xxxx.",
    "...../.xx../xxxx.", "...../..xx./xxxx.", "...../.xxx./.xx../.x...",
    "...../.xx../.xxx./.x...", "...../..xx./.xxx./.x...", "...../.xx../.xxx./..x..",
];

/// A set of tables. Only 5x5 has more than the small one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    /// Those of `pdb`.
    #[default]
    Small,
    /// The two of `pdb-6-6-6-6`.
    Medium,
    /// Eleven of six tiles.
    Large,
    /// Fifty of six tiles.
    Huge,
}

impl Shelf {
    const ALL: [Self; 4] = [Self::Small, Self::Medium, Self::Large, Self::Huge];

    fn serves(self, shape: Shape) -> bool {
        self == Self::Small || Some(shape) == Split::FOUR_SIXES.shape()
    }

    /// The next larger one for `shape`, and the share of a search that it spares on average.
    pub(super) fn next(self, shape: Shape) -> Option<(Self, f64)> {
        let next = [(Self::Medium, 0.85), (Self::Large, 0.65), (Self::Huge, 0.45)];
        next.get(self as usize).copied().filter(|(next, _)| next.serves(shape))
    }

    /// The views that it makes towards the goal, of which there is at least one, and towards the start.
    pub(super) fn views(self, puzzle: &Puzzle) -> Result<[Vec<Vec<Cells>>; 2], PrepareError> {
        let (split, more) = match self {
            _ if !self.serves(puzzle.shape()) => {
                return Err(PrepareError::Unsupported(format!(
                    "tables={self} covers only 5x5 boards"
                )));
            }
            Self::Small => (Split::QUICK, 0),
            Self::Medium => (Split::FOUR_SIXES, 0),
            Self::Large => (Split::FOUR_SIXES, 11),
            Self::Huge => (Split::FOUR_SIXES, PIECES.len()),
        };
        let mut pieces = split.pieces(puzzle.goal())?;
        let most = pieces.len();
        pieces.extend(PIECES[..more].iter().map(|picture| cells(picture)));
        Ok([puzzle.goal(), puzzle.start()].map(|goal| covers(goal, &pieces, most)))
    }
}

fn cells(picture: &str) -> Cells {
    let marks = picture.bytes().filter(|&mark| mark != b'/');
    marks.enumerate().map(|(cell, mark)| Cells::from(mark == b'x') << cell).sum()
}

impl fmt::Display for Shelf {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["small", "medium", "large", "huge"][*self as usize])
    }
}

impl FromStr for Shelf {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::ALL.into_iter().find(|shelf| shelf.to_string() == text).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use slidebench_core::NamedGoal;
    use slidebench_heuristics::pdb::table_names;
    use std::collections::BTreeSet;

    fn with_blank_in(cell: usize) -> slidebench_core::Board {
        let mut board = NamedGoal::BlankFirst.board(Shape::new(5, 5).unwrap());
        board.set_permutation(|at| ((at + 25 - cell) % 25) as u8);
        board
    }

    #[test]
    fn every_view_holds_each_tile_once_whatever_the_blanks() {
        for (cell, shelf) in (0..25).flat_map(|cell| Shelf::ALL.map(|shelf| (cell, shelf))) {
            let puzzle = Puzzle::new(with_blank_in(24 - cell / 2), with_blank_in(cell)).unwrap();
            let [forward, backward] = shelf.views(&puzzle).unwrap();
            assert!(!forward.is_empty(), "{shelf} has no view with the blank in {cell}");
            for (views, blank) in [(forward, cell), (backward, 24 - cell / 2)] {
                for view in views {
                    assert_eq!(view.iter().map(|cells| cells.count_ones()).sum::<u32>(), 24);
                    assert_eq!(
                        view.iter().fold(1 << blank, |all, cells| all | cells),
                        (1 << 25) - 1
                    );
                }
            }
        }
    }

    #[test]
    fn the_tables_for_all_goals_together_fit_in_two_gibibytes() {
        let names = |shelf: Shelf, goals: std::ops::Range<usize>| {
            let ends = goals.flat_map(|goal| (0..25).map(move |start| (start, goal)));
            let mut names = BTreeSet::new();
            for (start, goal) in ends.filter(|&(start, goal)| start <= 12 && goal <= 12) {
                let puzzle = Puzzle::new(with_blank_in(start), with_blank_in(goal)).unwrap();
                let [forward, backward] = shelf.views(&puzzle).unwrap();
                names.extend(table_names(puzzle.goal(), &forward));
                names.extend(table_names(puzzle.start(), &backward));
            }
            names.len()
        };
        assert_eq!(
            [Shelf::Medium, Shelf::Large, Shelf::Huge].map(|it| names(it, 0..1)),
            [2, 11, 50]
        );
        assert!(names(Shelf::Huge, 0..25) as u64 * TABLE_BYTES < 2 << 30);
    }
}
