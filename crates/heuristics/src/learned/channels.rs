//! The 32 sums of a window, and what the network does with them, in plain Rust.

use bytemuck::{Pod, Zeroable};
use std::array::from_fn;

/// The sums of a window: 16 gates, and then the 16 values that they weigh.
pub const CHANNELS: usize = 32;

/// A number for each channel, in 256ths. It fills one line of the cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Channels(pub(super) [i16; CHANNELS]);

/// What the network does with channels. All of it wraps on overflow.
pub(super) trait Arithmetic: Copy {
    type Sums: Copy;
    /// A score in the making.
    type Score: Copy;

    fn load(self, channels: &Channels) -> Self::Sums;
    fn add(self, sums: Self::Sums, channels: &Channels) -> Self::Sums;
    fn subtract(self, sums: Self::Sums, channels: &Channels) -> Self::Sums;
    fn zero(self) -> Self::Score;
    /// Adds to `score` the score of a window `after`, less its score `before`.
    fn add_change(self, score: Self::Score, before: Self::Sums, after: Self::Sums) -> Self::Score;
    fn finish(self, score: Self::Score) -> i32;
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Channels {
    /// The score of a window with these sums.
    #[inline(always)]
    pub(super) fn score(&self) -> i32 {
        let (gates, values) = self.0.split_at(CHANNELS / 2);
        let product = |(&gate, &value): (&i16, &i16)| i32::from(gate.max(0)) * i32::from(value);
        gates.iter().zip(values).map(product).fold(0, i32::wrapping_add)
    }
}

impl Arithmetic for Portable {
    type Sums = Channels;
    type Score = i32;

    #[inline(always)]
    fn load(self, channels: &Channels) -> Channels {
        *channels
    }

    #[inline(always)]
    fn add(self, sums: Channels, channels: &Channels) -> Channels {
        Channels(from_fn(|channel| sums.0[channel].wrapping_add(channels.0[channel])))
    }

    #[inline(always)]
    fn subtract(self, sums: Channels, channels: &Channels) -> Channels {
        Channels(from_fn(|channel| sums.0[channel].wrapping_sub(channels.0[channel])))
    }

    #[inline(always)]
    fn zero(self) -> i32 {
        0
    }

    #[inline(always)]
    fn add_change(self, score: i32, before: Channels, after: Channels) -> i32 {
        score.wrapping_add(after.score()).wrapping_sub(before.score())
    }

    #[inline(always)]
    fn finish(self, score: i32) -> i32 {
        score
    }
}
