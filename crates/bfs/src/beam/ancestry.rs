//! The paths to all boards of a beam, in half a byte a board.

use super::Pick;
use slidebench_core::{Budget, Path, Stop};
use slidebench_search::parts::memory;

/// For each layer, a bit for each move of each board, set if that child was kept. Children stay in
/// the order of their generation, so the nth board of a layer is the nth set bit of the one before.
#[derive(Default)]
pub(super) struct Ancestry(Vec<Vec<u64>>);

impl Ancestry {
    /// The number of moves to the boards of the last layer.
    pub(super) fn depth(&self) -> usize {
        self.0.len()
    }

    /// Notes that `picks` are the next layer.
    pub(super) fn push(&mut self, picks: &[Pick], budget: &Budget) -> Result<(), Stop> {
        let bit = |pick: &Pick| 4 * pick.parent() + pick.direction() as usize;
        let mut words = memory::filled(0, picks.last().map_or(0, bit) / 64 + 1, budget)?;
        picks.iter().map(bit).for_each(|bit| words[bit / 64] |= 1 << (bit % 64));
        memory::push(&mut self.0, words, budget)
    }

    /// The path to the board in `place` of the layer at `depth`.
    pub(super) fn path_to(&self, depth: usize, mut place: usize) -> Path {
        let mut moves = Vec::with_capacity(depth);
        for words in self.0[..depth].iter().rev() {
            let bit = nth_set_bit(words, place as u32);
            moves.push(Pick::new(bit / 4, bit % 4).direction());
            place = bit / 4;
        }
        moves.into_iter().rev().collect()
    }
}

fn nth_set_bit(words: &[u64], mut skipped: u32) -> usize {
    let mut index = 0;
    while skipped >= words[index].count_ones() {
        skipped -= words[index].count_ones();
        index += 1;
    }
    let word = (0..skipped).fold(words[index], |word, _| word & (word - 1));
    64 * index + word.trailing_zeros() as usize
}
