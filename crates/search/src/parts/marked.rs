//! A board and the move that reached it, in the room of the board alone.

use super::State;
use slidebench_core::{Move, Path, Shape};

/// Four bits on how a board was reached: by which move, and from which end of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark(pub u8);

impl Mark {
    /// The start, which no move reached.
    pub const START: Self = Self(4);
    /// The goal, as the root of a backward search.
    pub const GOAL: Self = Self(4 | Self::BACKWARD);
    /// The bit that a board reached from the goal has.
    pub const BACKWARD: u8 = 8;

    /// Reached by `direction`, in a forward search.
    #[inline]
    pub fn by(direction: Move) -> Self {
        Self(direction as u8)
    }

    /// The move that reached the board, unless it is a root.
    #[inline]
    pub fn last_move(self) -> Option<Move> {
        Move::ALL.get(self.move_index()).copied()
    }

    /// The last move's place in [`Move::ALL`], or 4 for a root.
    #[inline]
    pub fn move_index(self) -> usize {
        usize::from(self.0 & !Self::BACKWARD) % 8
    }

    /// Whether the board was reached from the goal.
    #[inline]
    pub fn is_backward(self) -> bool {
        self.0 & Self::BACKWARD != 0
    }
}

/// A state with a [`Mark`] in its last cell, whose tile follows from all the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marked<S>(S);

impl<S: State> Marked<S> {
    /// No board: an empty slot.
    pub const NOTHING: Self = Self(S::NOTHING);
    const LAST_CELL: usize = S::CELLS - 1;

    /// Puts `mark` into `state`.
    #[inline]
    pub fn new(state: S, mark: Mark) -> Self {
        Self::with_bits(state, mark.0)
    }

    /// Puts any four bits into `state`, for a search with marks of its own.
    #[inline]
    pub fn with_bits(state: S, bits: u8) -> Self {
        Self(state.with_tile(Self::LAST_CELL, bits))
    }

    /// The whole board again.
    #[inline]
    pub fn state(self) -> S {
        let checksum_of_all = (0..S::CELLS).fold(0, |checksum, tile| checksum ^ tile as u8);
        self.key().with_tile(Self::LAST_CELL, self.key().checksum() ^ checksum_of_all)
    }

    /// How the board was reached.
    #[inline]
    pub fn mark(self) -> Mark {
        Mark(self.bits())
    }

    /// What [`with_bits`](Self::with_bits) put in.
    #[inline]
    pub fn bits(self) -> u8 {
        self.0.tile(Self::LAST_CELL)
    }

    /// A value that is equal for equal boards, whatever their marks.
    #[inline]
    pub fn key(self) -> S {
        self.0.with_tile(Self::LAST_CELL, 0)
    }
}

/// The path from the root to `state`, read by undoing its `mark` and then the `mark_of` each board
/// before it. The table has so many `boards`, which no true path exceeds.
pub(crate) fn path_by_marks<S: State>(
    mut state: S,
    mut mark: Mark,
    shape: Shape,
    boards: usize,
    mark_of: impl Fn(S) -> Mark,
) -> Path {
    let mut backwards = Vec::with_capacity(32);
    // A search that overwrites moves carelessly can make a cycle, which must not hang us.
    while let Some(undo) = mark.last_move().map(Move::opposite)
        && backwards.len() <= boards
    {
        let blank = state.blank();
        state =
            state.slide(shape.neighbour(blank, undo).expect("the blank came from there"), blank);
        mark = mark_of(state);
        backwards.push(undo);
    }
    Path::from(backwards).reversed()
}
