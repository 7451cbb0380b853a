//! Boards packed for speed.

use crate::Cost;
use slidebench_core::Board;
use std::{fmt::Debug, hash::Hash};

/// A board without its shape: a `u64` up to 16 cells, a `u128` up to 25, then a byte a cell.
///
/// Each cell past the shape's last holds its own number, so a state is always a permutation of
/// [`CELLS`](Self::CELLS) tiles. States compare as their tiles do, read row by row.
pub trait State: Copy + Ord + Hash + Debug + Send + Sync + 'static {
    /// The most cells that fit.
    const CELLS: usize;
    /// All zeros, which is no board.
    const NOTHING: Self;

    /// A cost for each cell and tile, both counted up to a power of two. For a word it is an
    /// array, so that a look-up needs no bounds check.
    type CostTable: AsRef<[Cost]> + AsMut<[Cost]> + Send + Sync;

    /// A table of zeros.
    fn cost_table() -> Self::CostTable;

    /// The tile in `cell`.
    fn tile(self, cell: usize) -> u8;

    /// The same state with `tile` in `cell`.
    #[must_use]
    fn with_tile(self, cell: usize, tile: u8) -> Self;

    /// The state after the tile in `from` slides into `blank`.
    #[must_use]
    fn slide(self, from: usize, blank: usize) -> Self;

    /// The blank's cell.
    fn blank(self) -> usize;

    /// The exclusive or of all tiles.
    fn checksum(self) -> u8;

    /// A hash whose top bits are well mixed.
    fn fingerprint(self) -> u64;

    /// Packs a board of at most [`CELLS`](Self::CELLS) cells.
    fn pack(board: &Board) -> Self {
        let tile = |cell: usize| board.tiles().get(cell).copied().unwrap_or(cell as u8);
        (0..Self::CELLS).fold(Self::NOTHING, |state, cell| state.with_tile(cell, tile(cell)))
    }

    /// Unpacks into `board`, which must have the shape that was packed.
    fn unpack_into(self, board: &mut Board) {
        board.set_permutation(|cell| self.tile(cell));
    }
}

/// Evaluates `$body` with the type `$state` naming the smallest [`State`] that holds `$shape`.
#[macro_export]
macro_rules! with_state {
    ($shape:expr, $state:ident => $body:expr) => {
        match $shape.cells() {
            ..=16 => {
                type $state = u64;
                $body
            }
            17..=25 => {
                type $state = u128;
                $body
            }
            26..=64 => {
                type $state = [u8; 64];
                $body
            }
            _ => {
                type $state = [u8; 256];
                $body
            }
        }
    };
}

/// Knuth's multiplicative hash: the multiplier is 2^64 divided by the golden ratio.
#[inline]
fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(32) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

macro_rules! state_in_a_word {
    ($word:ty, cells: $cells:literal, bits: $bits:literal) => {
        impl State for $word {
            const CELLS: usize = $cells;
            const NOTHING: Self = 0;

            type CostTable = [Cost; 1 << (2 * $bits)];

            fn cost_table() -> Self::CostTable {
                [0; _]
            }

            #[inline]
            fn tile(self, cell: usize) -> u8 {
                const SPARE: usize = <$word>::BITS as usize - $bits * $cells;
                (self << (SPARE + $bits * cell) >> (Self::BITS - $bits)) as u8
            }

            #[inline]
            fn with_tile(self, cell: usize, tile: u8) -> Self {
                let shift = $bits * ($cells - 1 - cell);
                self & !(((1 << $bits) - 1) << shift) | Self::from(tile) << shift
            }

            #[inline]
            fn slide(self, from: usize, blank: usize) -> Self {
                let tile = Self::from(self.tile(from));
                self ^ tile << ($bits * ($cells - 1 - from))
                    ^ tile << ($bits * ($cells - 1 - blank))
            }

            #[inline]
            fn blank(self) -> usize {
                const ONES: $word =
                    (<$word>::MAX >> (<$word>::BITS - $bits * $cells)) / ((1 << $bits) - 1);
                // Taking 1 from every cell at once, the lowest cell to borrow is the one with 0.
                let borrowed = self.wrapping_sub(ONES) & !self & ONES << ($bits - 1);
                $cells - 1 - borrowed.trailing_zeros() as usize / $bits
            }

            #[inline]
            fn checksum(self) -> u8 {
                let halvings = usize::next_power_of_two($cells).ilog2();
                (0..halvings)
                    .fold(self, |word, round| word ^ word >> ($bits << round))
                    .tile($cells - 1)
            }

            #[inline]
            fn fingerprint(self) -> u64 {
                (0..Self::BITS / 64).fold(0, |hash, half| mix(hash, (self >> (64 * half)) as u64))
            }
        }
    };
}

state_in_a_word!(u64, cells: 16, bits: 4);
state_in_a_word!(u128, cells: 25, bits: 5);

impl<const CELLS: usize> State for [u8; CELLS] {
    const CELLS: usize = CELLS;
    const NOTHING: Self = [0; CELLS];

    type CostTable = Vec<Cost>;

    fn cost_table() -> Vec<Cost> {
        vec![0; CELLS * CELLS]
    }

    #[inline]
    fn tile(self, cell: usize) -> u8 {
        self[cell]
    }

    #[inline]
    fn with_tile(mut self, cell: usize, tile: u8) -> Self {
        self[cell] = tile;
        self
    }

    #[inline]
    fn slide(mut self, from: usize, blank: usize) -> Self {
        self.swap(from, blank);
        self
    }

    fn blank(self) -> usize {
        self.iter().take_while(|&&tile| tile != 0).count()
    }

    fn checksum(self) -> u8 {
        self.iter().fold(0, |checksum, tile| checksum ^ tile)
    }

    fn fingerprint(self) -> u64 {
        self.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)).fold(0, mix)
    }
}
