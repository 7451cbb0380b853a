//! Reading a pattern's value after a move, in stages that each wait for memory once.
//!
//! A move of a pattern's tile changes its value by exactly 1. The two possible values differ in
//! their second-lowest bit, so that bit is all that a table holds.

use super::Cells;
use super::index::{Hop, Index};
use super::zones::Regions;
use slidebench_search::parts::memory;
use std::slice;

/// Where the tiles of one pattern are, in which order, and the moves that they need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part(u64);

impl Part {
    const ONE_MOVE: u64 = 1 << 48;

    #[inline(always)]
    pub(super) fn new(cells: Cells, order: u16, value: u16) -> Self {
        Self(u64::from(value) << 48 | u64::from(order) << 32 | u64::from(cells))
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
}

/// A table with its index.
#[derive(Clone, Copy)]
pub(super) struct Entries<'a> {
    pub(super) index: &'a Index,
    pub(super) bits: &'a [u64],
}

impl<'a> Entries<'a> {
    /// The first stage: moves the tile, and asks for the new order and zone.
    #[inline(always)]
    pub(super) fn hop(&self, part: Part, hop: Hop) -> Moved<'a> {
        let order = self.index.order_after(part.cells(), part.order(), hop);
        let regions = self.index.zones.on(part.cells() ^ hop.both);
        memory::prefetch(slice::from_ref(order), 0);
        memory::prefetch(slice::from_ref(regions), 0);
        Moved {
            part: Part((part.0 ^ u64::from(hop.both)) & !(0xFFFF << 32)),
            order,
            regions,
            blank: hop.from,
        }
    }

    /// The second stage: asks for the entry.
    #[inline(always)]
    pub(super) fn locate(&self, moved: &Moved<'a>) -> Pending<'a> {
        let word = self.word(moved.regions.zone(moved.blank as usize), *moved.order);
        memory::prefetch(slice::from_ref(word), 0);
        Pending { part: Part(moved.part.0 | u64::from(*moved.order) << 32), word }
    }

    /// All stages at once.
    #[inline(always)]
    pub(super) fn after(&self, part: Part, hop: Hop) -> (Part, bool) {
        self.locate(&self.hop(part, hop)).finish()
    }

    #[inline(always)]
    pub(super) fn word(&self, zone: usize, order: u16) -> &'a u64 {
        &self.bits[zone * self.index.words_per_zone + usize::from(order / 64)]
    }
}

/// A part after a move, while its order and zone are on the way from memory.
#[derive(Clone, Copy)]
pub struct Moved<'a> {
    part: Part,
    order: &'a u16,
    regions: &'a Regions,
    blank: u32,
}

impl Moved<'_> {
    /// A placeholder for arrays.
    pub const NOTHING: Self = Self { part: Part(0), order: &0, regions: &Regions::NONE, blank: 0 };
}

/// A part after a move, still with its old value, while its entry is on the way from memory.
#[derive(Clone, Copy)]
pub struct Pending<'a> {
    part: Part,
    word: &'a u64,
}

impl Pending<'_> {
    /// A placeholder for arrays.
    pub const NOTHING: Self = Self { part: Part(0), word: &0 };

    /// The last stage: reads the entry, and returns the part and whether its value rose.
    #[inline(always)]
    pub fn finish(self) -> (Part, bool) {
        let risen = self.part.0 + Part::ONE_MOVE;
        let fell = (self.word >> (self.part.order() % 64) ^ risen >> 49) & 1;
        (Part(risen - 2 * Part::ONE_MOVE * fell), fell == 0)
    }
}
