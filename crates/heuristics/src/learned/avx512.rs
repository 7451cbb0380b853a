//! A window's sums in one AVX-512 register.
//!
//! Proof for every `unsafe` here: an [`Avx512`] is made only by [`Avx512::within`], after the
//! processor was seen to have these instructions, and every use of them needs one.
#![allow(unsafe_code)]

use super::channels::{Arithmetic, Channels};
use slidebench_search::parts::VectorLevel;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn within(level: VectorLevel) -> Option<Self> {
        let is_allowed = level.min(VectorLevel::available()) >= VectorLevel::Avx512;
        (is_allowed && is_x86_feature_detected!("avx512bw")).then_some(Self(()))
    }

    /// Runs `work`, which is compiled with these instructions as far as it is inlined.
    #[inline(always)]
    pub(super) fn run<Output>(self, work: impl FnOnce() -> Output) -> Output {
        #[target_feature(enable = "avx512f,avx512bw,bmi1,bmi2")]
        fn enabled<Output>(work: impl FnOnce() -> Output) -> Output {
            work()
        }
        // SAFETY: see the module's proof.
        unsafe { enabled(work) }
    }
}

impl Arithmetic for Avx512 {
    type Sums = __m512i;
    /// The score before in the low half, and the score after in the high half.
    type Score = __m512i;

    #[inline(always)]
    fn load(self, channels: &Channels) -> __m512i {
        bytemuck::cast(channels.0)
    }

    #[inline(always)]
    fn add(self, sums: __m512i, channels: &Channels) -> __m512i {
        // SAFETY: see the module's proof.
        unsafe { _mm512_add_epi16(sums, self.load(channels)) }
    }

    #[inline(always)]
    fn subtract(self, sums: __m512i, channels: &Channels) -> __m512i {
        // SAFETY: see the module's proof.
        unsafe { _mm512_sub_epi16(sums, self.load(channels)) }
    }

    #[inline(always)]
    fn zero(self) -> __m512i {
        bytemuck::cast([0_i32; 16])
    }

    #[inline(always)]
    fn add_change(self, score: __m512i, before: __m512i, after: __m512i) -> __m512i {
        // SAFETY: see the module's proof.
        unsafe {
            let gates = _mm512_shuffle_i64x2::<0b01_00_01_00>(before, after);
            let values = _mm512_shuffle_i64x2::<0b11_10_11_10>(before, after);
            _mm512_add_epi32(score, _mm512_madd_epi16(_mm512_max_epi16(gates, self.zero()), values))
        }
    }

    #[inline(always)]
    fn finish(self, score: __m512i) -> i32 {
        let [before, after]: [[i32; 8]; 2] = bytemuck::cast(score);
        (0..8).map(|lane| after[lane].wrapping_sub(before[lane])).fold(0, i32::wrapping_add)
    }
}
