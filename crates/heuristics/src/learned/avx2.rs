//! A window's sums in two AVX2 registers: the gates, and the values.
//!
//! Proof for every `unsafe` here: an [`Avx2`] is made only by [`Avx2::within`], after the processor
//! was seen to have these instructions, and every use of them needs one.
#![allow(unsafe_code)]

use super::channels::{Arithmetic, Channels};
use slidebench_search::parts::VectorLevel;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn within(level: VectorLevel) -> Option<Self> {
        (level.min(VectorLevel::available()) >= VectorLevel::Avx2).then_some(Self(()))
    }

    /// Runs `work`, which is compiled with these instructions as far as it is inlined.
    #[inline(always)]
    pub(super) fn run<Output>(self, work: impl FnOnce() -> Output) -> Output {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        fn enabled<Output>(work: impl FnOnce() -> Output) -> Output {
            work()
        }
        // SAFETY: see the module's proof.
        unsafe { enabled(work) }
    }
}

impl Arithmetic for Avx2 {
    type Sums = [__m256i; 2];
    type Score = __m256i;

    #[inline(always)]
    fn load(self, channels: &Channels) -> Self::Sums {
        bytemuck::cast(channels.0)
    }

    #[inline(always)]
    fn add(self, [gates, values]: Self::Sums, channels: &Channels) -> Self::Sums {
        let more = self.load(channels);
        // SAFETY: see the module's proof.
        unsafe { [_mm256_add_epi16(gates, more[0]), _mm256_add_epi16(values, more[1])] }
    }

    #[inline(always)]
    fn subtract(self, [gates, values]: Self::Sums, channels: &Channels) -> Self::Sums {
        let less = self.load(channels);
        // SAFETY: see the module's proof.
        unsafe { [_mm256_sub_epi16(gates, less[0]), _mm256_sub_epi16(values, less[1])] }
    }

    #[inline(always)]
    fn zero(self) -> __m256i {
        bytemuck::cast([0_i32; 8])
    }

    #[inline(always)]
    fn add_change(self, score: __m256i, before: Self::Sums, after: Self::Sums) -> __m256i {
        // SAFETY: see the module's proof.
        unsafe {
            let before = _mm256_madd_epi16(_mm256_max_epi16(before[0], self.zero()), before[1]);
            let after = _mm256_madd_epi16(_mm256_max_epi16(after[0], self.zero()), after[1]);
            _mm256_add_epi32(score, _mm256_sub_epi32(after, before))
        }
    }

    #[inline(always)]
    fn finish(self, score: __m256i) -> i32 {
        bytemuck::cast::<_, [i32; 8]>(score).into_iter().fold(0, i32::wrapping_add)
    }
}
