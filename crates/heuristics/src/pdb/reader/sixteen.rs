//! Sixteen 32-bit numbers in an AVX-512 register.
//!
//! Proof for every `unsafe` here: each [`Sixteen`] descends from an [`Avx512`], which is made only
//! after the processor was seen to have these instructions. Each gather first limits its offsets to
//! the slice that it reads.
#![allow(unsafe_code)]

use bytemuck::NoUninit;
use slidebench_search::parts::{VectorLevel, memory};
use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitXor, Mul, Sub};

/// Holding one is proof that the processor runs these instructions.
#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn within(level: VectorLevel) -> Option<Self> {
        let has_foundation = level.min(VectorLevel::available()) >= VectorLevel::Avx512;
        (has_foundation && is_x86_feature_detected!("avx512vpopcntdq")).then_some(Self(()))
    }

    /// Runs `work`, which is compiled with these instructions if it is inlined always.
    #[inline(always)]
    pub(super) fn run(self, work: impl FnOnce()) {
        #[target_feature(enable = "avx512f,avx512vpopcntdq")]
        fn enabled(work: impl FnOnce()) {
            work()
        }
        // SAFETY: see the module's proof.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    pub(super) fn load(self, numbers: [u32; 16]) -> Sixteen {
        // SAFETY: see the module's proof; the array is one vector long.
        Sixteen(unsafe { _mm512_loadu_si512(numbers.as_ptr().cast()) })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Sixteen(__m512i);

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident,)*) => {$(
        impl $operator for Sixteen {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: see the module's proof.
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }

        impl $operator<u32> for Sixteen {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: u32) -> Self {
                self.$method(self.all(other))
            }
        }
    )*};
}

operators! {
    Add add _mm512_add_epi32,
    Sub sub _mm512_sub_epi32,
    Mul mul _mm512_mullo_epi32,
    BitAnd bitand _mm512_and_si512,
    BitXor bitxor _mm512_xor_si512,
}

impl Sixteen {
    #[inline(always)]
    fn all(self, number: u32) -> Self {
        // SAFETY: see the module's proof.
        Self(unsafe { _mm512_set1_epi32(number as i32) })
    }

    #[inline(always)]
    fn at_most(self, number: u32) -> Self {
        // SAFETY: see the module's proof.
        Self(unsafe { _mm512_min_epu32(self.0, self.all(number).0) })
    }

    #[inline(always)]
    pub(super) fn numbers(self) -> [u32; 16] {
        // SAFETY: both have 64 bytes, and any bits are numbers.
        unsafe { transmute(self.0) }
    }

    /// 2 to the power of each.
    #[inline(always)]
    pub(super) fn bit(self) -> Self {
        // SAFETY: see the module's proof.
        Self(unsafe { _mm512_sllv_epi32(self.all(1).0, self.0) })
    }

    #[inline(always)]
    pub(super) fn count_ones(self) -> Self {
        // SAFETY: see the module's proof.
        Self(unsafe { _mm512_popcnt_epi32(self.0) })
    }

    /// So many `bits` of each, from the `lowest` up.
    #[inline(always)]
    pub(super) fn field(self, lowest: u32, bits: u32) -> Self {
        self.rotated(self.all(lowest)) & ((1 << bits) - 1)
    }

    /// Each turned right by its own count, of which only the lowest five bits matter.
    #[inline(always)]
    pub(super) fn rotated(self, counts: Self) -> Self {
        // SAFETY: see the module's proof.
        Self(unsafe { _mm512_rorv_epi32(self.0, counts.0) })
    }

    /// For each number, that one of `bytes`. They fit in two registers, so this is far quicker than a gather.
    #[inline(always)]
    pub(super) fn pick(self, bytes: &[u8; 128]) -> Self {
        // SAFETY: see the module's proof; `bytes` is two vectors long.
        let words = unsafe {
            let low = _mm512_loadu_si512(bytes.as_ptr().cast());
            let high = _mm512_loadu_si512(bytes[64..].as_ptr().cast());
            _mm512_permutex2var_epi32(low, self.field(2, 5).0, high)
        };
        Self(words).rotated(self * 8) & 0xFF
    }

    /// For each number, the four bytes that lie `skip` bytes into that one of `items`.
    #[inline(always)]
    pub(super) fn gather<Item: NoUninit>(self, items: &[Item], skip: u32) -> Self {
        let last = size_of_val(items).checked_sub(4).expect("there are four bytes to read");
        let offsets =
            (self * size_of::<Item>() as u32 + skip).at_most(last as u32 & i32::MAX as u32);
        // SAFETY: see the module's proof.
        Self(unsafe { _mm512_i32gather_epi32::<1>(offsets.0, items.as_ptr().cast()) })
    }

    /// Starts to load those of `items`.
    #[inline(always)]
    pub(super) fn prefetch<Item>(self, items: &[Item]) {
        for number in self.numbers() {
            memory::prefetch(items, number as usize);
        }
    }

    /// Starts to load what [`gather_from`](Self::gather_from) will read.
    #[inline(always)]
    pub(super) fn prefetch_from(self, tables: &WordTables<'_>, choices: Self) {
        // SAFETY: both have 128 bytes, and any bits are addresses.
        let addresses: [*const u32; 16] = unsafe { transmute(self.addresses(tables, choices)) };
        addresses.into_iter().for_each(memory::prefetch_at);
    }

    /// For each number, that word of the table that `choices` names in its lane.
    #[inline(always)]
    pub(super) fn gather_from(self, tables: &WordTables<'_>, choices: Self) -> Self {
        let [low, high] = self.addresses(tables, choices);
        // SAFETY: see the module's proof.
        unsafe {
            let low = _mm512_i64gather_epi32::<1>(low, std::ptr::null());
            let high = _mm512_i64gather_epi32::<1>(high, std::ptr::null());
            Self(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high))
        }
    }

    /// Where those words are, eight to a vector.
    #[inline(always)]
    fn addresses(self, tables: &WordTables<'_>, choices: Self) -> [__m512i; 2] {
        let numbers = self.at_most(tables.last).0;
        // SAFETY: see the module's proof; `starts` is two vectors long, and all tables have a `last` word.
        unsafe {
            let low = _mm512_loadu_si512(tables.starts.as_ptr().cast());
            let high = _mm512_loadu_si512(tables.starts[8..].as_ptr().cast());
            macro_rules! half {
                ($half:literal) => {{
                    let choices =
                        _mm512_cvtepu32_epi64(_mm512_extracti64x4_epi64::<$half>(choices.0));
                    let numbers =
                        _mm512_cvtepu32_epi64(_mm512_extracti64x4_epi64::<$half>(numbers));
                    let starts = _mm512_permutex2var_epi64(low, choices, high);
                    _mm512_add_epi64(starts, _mm512_slli_epi64::<2>(numbers))
                }};
            }
            [half!(0), half!(1)]
        }
    }
}

/// Sixteen tables that one gather can read.
pub(super) struct WordTables<'a> {
    starts: [usize; 16],
    /// The last word that all of them have.
    last: u32,
    tables: std::marker::PhantomData<&'a [u32]>,
}

impl<'a> WordTables<'a> {
    /// Unless one is empty, or has more words than a lane can count.
    pub(super) fn new(tables: [&'a [u32]; 16]) -> Option<Self> {
        let last = tables.iter().map(|table| table.len()).min()?.checked_sub(1)?.try_into().ok()?;
        let starts = tables.map(|table| table.as_ptr().expose_provenance());
        Some(Self { starts, last, tables: std::marker::PhantomData })
    }
}
