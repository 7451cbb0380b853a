//! Eight lanes, with AVX-512.
//!
//! Proof for every `unsafe` here: an [`Avx512`] is made only by [`Avx512::within`], after the processor
//! was seen to have these instructions, and every use of them needs one.
#![allow(unsafe_code)]

use super::back_end::{Lanes, Vectorised};
use slidebench_search::parts::VectorLevel;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn within(level: VectorLevel) -> Option<Self> {
        (level.min(VectorLevel::available()) >= VectorLevel::Avx512).then_some(Self(()))
    }

    pub(super) fn run<Work: Vectorised>(self, work: Work) -> Work::Output {
        #[target_feature(enable = "avx512f,avx2,bmi1,bmi2,popcnt")]
        fn enabled<Work: Vectorised>(lanes: Avx512, work: Work) -> Work::Output {
            work.run(lanes)
        }
        // SAFETY: see the module's proof.
        unsafe { enabled(self, work) }
    }
}

impl Lanes for Avx512 {
    type Vector = __m512i;
    const WIDTH: usize = 8;

    #[inline(always)]
    fn splat(self, word: u64) -> __m512i {
        // SAFETY: see the module's proof.
        unsafe { _mm512_set1_epi64(word as i64) }
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> __m512i {
        // SAFETY: see the module's proof; the slice is cut to one vector.
        unsafe { _mm512_loadu_si512(words[..Self::WIDTH].as_ptr().cast()) }
    }

    #[inline(always)]
    fn and(self, one: __m512i, other: __m512i) -> __m512i {
        // SAFETY: see the module's proof.
        unsafe { _mm512_and_si512(one, other) }
    }

    #[inline(always)]
    fn xor(self, one: __m512i, other: __m512i) -> __m512i {
        // SAFETY: see the module's proof.
        unsafe { _mm512_xor_si512(one, other) }
    }

    #[inline(always)]
    fn subtract(self, one: __m512i, other: __m512i) -> __m512i {
        // SAFETY: see the module's proof.
        unsafe { _mm512_sub_epi64(one, other) }
    }

    #[inline(always)]
    fn shift_left(self, one: __m512i, other: __m512i) -> __m512i {
        // SAFETY: see the module's proof.
        unsafe { _mm512_sllv_epi64(one, other) }
    }

    #[inline(always)]
    fn shift_right(self, one: __m512i, other: __m512i) -> __m512i {
        // SAFETY: see the module's proof.
        unsafe { _mm512_srlv_epi64(one, other) }
    }

    #[inline(always)]
    fn signs(self, vector: __m512i) -> u8 {
        // SAFETY: see the module's proof.
        unsafe { _mm512_cmplt_epi64_mask(vector, _mm512_setzero_si512()) }
    }

    #[inline(always)]
    fn store_selected(self, vector: __m512i, selected: u8, words: &mut [u64]) {
        // Compressing in a register and then storing is far faster on AMD than doing both at once.
        // SAFETY: see the module's proof; the slice is cut to one vector.
        unsafe {
            _mm512_storeu_si512(
                words[..Self::WIDTH].as_mut_ptr().cast(),
                _mm512_maskz_compress_epi64(selected, vector),
            )
        }
    }
}
