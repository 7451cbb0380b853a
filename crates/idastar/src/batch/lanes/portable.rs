//! One lane, on any processor.

use super::back_end::Lanes;

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    type Vector = u64;
    const WIDTH: usize = 1;

    #[inline(always)]
    fn splat(self, word: u64) -> u64 {
        word
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> u64 {
        words[0]
    }

    #[inline(always)]
    fn and(self, one: u64, other: u64) -> u64 {
        one & other
    }

    #[inline(always)]
    fn xor(self, one: u64, other: u64) -> u64 {
        one ^ other
    }

    #[inline(always)]
    fn subtract(self, one: u64, other: u64) -> u64 {
        one.wrapping_sub(other)
    }

    #[inline(always)]
    fn shift_left(self, word: u64, count: u64) -> u64 {
        word << count
    }

    #[inline(always)]
    fn shift_right(self, word: u64, count: u64) -> u64 {
        word >> count
    }

    #[inline(always)]
    fn signs(self, word: u64) -> u8 {
        (word >> 63) as u8
    }

    #[inline(always)]
    fn store_selected(self, word: u64, _: u8, words: &mut [u64]) {
        words[0] = word;
    }

    #[inline(always)]
    fn count(lanes: u8) -> usize {
        lanes.into()
    }
}
