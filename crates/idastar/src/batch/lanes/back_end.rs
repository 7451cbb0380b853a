//! What each set of vector instructions provides.

/// The most lanes that any back end has.
pub(in crate::batch) const MAX_WIDTH: usize = 8;

/// A back end. Holding a value of it is proof that the processor runs its instructions.
pub(in crate::batch) trait Lanes: Copy {
    type Vector: Copy;
    const WIDTH: usize;

    fn splat(self, word: u64) -> Self::Vector;
    /// The first `WIDTH` words.
    fn load(self, words: &[u64]) -> Self::Vector;
    fn and(self, one: Self::Vector, other: Self::Vector) -> Self::Vector;
    fn xor(self, one: Self::Vector, other: Self::Vector) -> Self::Vector;
    fn subtract(self, one: Self::Vector, other: Self::Vector) -> Self::Vector;
    /// Each lane by its own count, which is below 64.
    fn shift_left(self, vector: Self::Vector, counts: Self::Vector) -> Self::Vector;
    fn shift_right(self, vector: Self::Vector, counts: Self::Vector) -> Self::Vector;
    /// The set of lanes whose top bit is 1.
    fn signs(self, vector: Self::Vector) -> u8;
    /// Writes the `selected` lanes, in order, to the front of `words`, and anything at all to the
    /// rest of its first `WIDTH`.
    fn store_selected(self, vector: Self::Vector, selected: u8, words: &mut [u64]);

    /// The size of a set of lanes.
    #[inline(always)]
    fn count(lanes: u8) -> usize {
        lanes.count_ones() as usize
    }
}

/// Work to compile once for each back end. `run` and all that it calls must be inlined always,
/// or they are compiled without the back end's instructions.
pub(in crate::batch) trait Vectorised {
    type Output;

    fn run<L: Lanes>(self, lanes: L) -> Self::Output;
}
