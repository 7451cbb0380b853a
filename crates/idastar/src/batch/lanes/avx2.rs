//! Four lanes, with AVX2.
//!
//! Proof for every `unsafe` here: an [`Avx2`] is made only by [`Avx2::within`], after the processor
//! was seen to have these instructions, and every use of them needs one.
#![allow(unsafe_code)]

use super::back_end::{Lanes, Vectorised};
use slidebench_search::parts::VectorLevel;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn within(level: VectorLevel) -> Option<Self> {
        (level.min(VectorLevel::available()) >= VectorLevel::Avx2).then_some(Self(()))
    }

    pub(super) fn run<Work: Vectorised>(self, work: Work) -> Work::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<Work: Vectorised>(lanes: Avx2, work: Work) -> Work::Output {
            work.run(lanes)
        }
        // SAFETY: see the module's proof.
        unsafe { enabled(self, work) }
    }
}

impl Lanes for Avx2 {
    type Vector = __m256i;
    const WIDTH: usize = 4;

    #[inline(always)]
    fn splat(self, word: u64) -> __m256i {
        // SAFETY: see the module's proof.
        unsafe { _mm256_set1_epi64x(word as i64) }
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> __m256i {
        // SAFETY: see the module's proof; the slice is cut to one vector.
        unsafe { _mm256_loadu_si256(words[..Self::WIDTH].as_ptr().cast()) }
    }

    #[inline(always)]
    fn and(self, one: __m256i, other: __m256i) -> __m256i {
        // SAFETY: see the module's proof.
        unsafe { _mm256_and_si256(one, other) }
    }

    #[inline(always)]
    fn xor(self, one: __m256i, other: __m256i) -> __m256i {
        // SAFETY: see the module's proof.
        unsafe { _mm256_xor_si256(one, other) }
    }

    #[inline(always)]
    fn subtract(self, one: __m256i, other: __m256i) -> __m256i {
        // SAFETY: see the module's proof.
        unsafe { _mm256_sub_epi64(one, other) }
    }

    #[inline(always)]
    fn shift_left(self, one: __m256i, other: __m256i) -> __m256i {
        // SAFETY: see the module's proof.
        unsafe { _mm256_sllv_epi64(one, other) }
    }

    #[inline(always)]
    fn shift_right(self, one: __m256i, other: __m256i) -> __m256i {
        // SAFETY: see the module's proof.
        unsafe { _mm256_srlv_epi64(one, other) }
    }

    #[inline(always)]
    fn signs(self, vector: __m256i) -> u8 {
        // SAFETY: see the module's proof.
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(vector)) as u8 }
    }

    #[inline(always)]
    fn store_selected(self, vector: __m256i, selected: u8, words: &mut [u64]) {
        let order = self.load(&SELECTED_FIRST[usize::from(selected % 16)]);
        // SAFETY: see the module's proof; the slice is cut to one vector.
        unsafe {
            _mm256_storeu_si256(
                words[..Self::WIDTH].as_mut_ptr().cast(),
                _mm256_permutevar8x32_epi32(vector, order),
            )
        }
    }
}

/// AVX2 cannot compress, so this gives for each set of lanes the order of half-lanes that does.
static SELECTED_FIRST: [[u64; 4]; 16] = {
    let mut orders = [[0; 4]; 16];
    let mut index = 0;
    while index < 16 * 4 {
        let (selected, lane) = (index / 4, index as u64 % 4);
        if selected >> lane & 1 == 1 {
            let place = usize::count_ones(selected % (1 << lane)) as usize;
            orders[selected][place] = (2 * lane + 1) << 32 | (2 * lane);
        }
        index += 1;
    }
    orders
};
