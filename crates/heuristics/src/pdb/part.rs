//! What a search remembers of one pattern.
//!
//! A move of a pattern's tile changes its value by exactly 1. The two possible values differ in
//! their second-lowest bit, so that bit is all that a table holds.

use super::Cells;

/// Where the tiles of one pattern are, in which order, and the moves that they need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::NoUninit)]
#[repr(transparent)]
pub struct Part(u64);

impl Part {
    /// Sixteen bits of value, sixteen of order, and then the cells.
    #[inline(always)]
    pub(super) fn new(cells: Cells, order: u16, value: u16) -> Self {
        Self(u64::from(value) << 48 | u64::from(order) << 32 | u64::from(cells))
    }

    /// From its lower and its upper 32 bits.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(super) fn from_halves(lower: u32, upper: u32) -> Self {
        Self(u64::from(upper) << 32 | u64::from(lower))
    }

    /// With a tile moved between these two cells, and order 0 until [`Self::in_order`] sets it.
    #[inline(always)]
    pub(super) fn on_other_cells(self, both: Cells) -> Self {
        Self((self.0 ^ u64::from(both)) & !(0xFFFF << 32))
    }

    #[inline(always)]
    pub(super) fn in_order(self, order: u16) -> Self {
        Self(self.0 | u64::from(order) << 32)
    }

    #[inline(always)]
    pub(super) fn cells(self) -> Cells {
        self.0 as Cells
    }

    #[inline(always)]
    pub(super) fn order(self) -> u16 {
        (self.0 >> 32) as u16
    }

    #[inline(always)]
    pub(super) fn value(self) -> u16 {
        (self.0 >> 48) as u16
    }

    /// The value of one view.
    #[inline]
    pub fn sum(parts: &[Self]) -> u32 {
        parts.iter().map(|part| u32::from(part.value())).sum()
    }

    /// Gives a part that has just moved its new value, which the lowest bit of `entry` tells, and
    /// says whether that is higher.
    #[inline(always)]
    pub(super) fn revalued(self, entry: u64) -> (Self, bool) {
        const ONE_MOVE: u64 = 1 << 48;
        let risen = self.0 + ONE_MOVE;
        let fell = (entry ^ risen >> 49) & 1;
        (Self(risen - 2 * ONE_MOVE * fell), fell == 0)
    }
}
