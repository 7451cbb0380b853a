//! Numbering the entries of a table.
//!
//! An entry is a zone and an order: that in which the pattern's tiles stand, read row by row. A
//! table has a bit for each, in rows of whole words. One index serves all patterns with the same
//! number of tiles.

use super::zones::{Grid, Zones};
use super::{Cells, Part};
use slidebench_core::Shape;
use slidebench_search::parts::ranking::{self, MAX_ITEMS};

/// Room for the four moves to each cell.
pub(super) const STEPS: usize = 128;

/// A tile's move on the tables' board, in the form that a look-up needs.
#[derive(Clone, Copy, Default)]
pub(super) struct Hop {
    /// The cell that the tile leaves, where the blank ends.
    pub(super) from: u32,
    /// That cell and the one that it enters.
    pub(super) both: Cells,
    /// The cells whose tiles come before it in the order, before and after the move.
    before_from: Cells,
    before_to: Cells,
}

impl Hop {
    #[inline(always)]
    pub(super) fn new(from: usize, to: usize) -> Self {
        let (from_bit, to_bit) = (1 << from, 1 << to);
        Self {
            from: from as u32,
            both: from_bit | to_bit,
            before_from: from_bit - 1,
            before_to: (to_bit - 1) & !from_bit,
        }
    }
}

pub(super) struct Index {
    pub(super) grid: Grid,
    pub(super) zones: Zones,
    pub(super) orders: usize,
    pub(super) words_per_zone: usize,
    /// Whether a finished table has a row for each order, and not for each zone. A search meets many
    /// zones that are numbered alike, so where orders are few this spares most waits for memory.
    pub(super) is_by_order: bool,
    pub(super) words_per_row: usize,
    /// What one zone, and one order, adds to the number of an entry.
    strides: (usize, usize),
    /// The tables of [`ranking::carry_table`], end to end, the one that changes nothing first.
    pub(super) carried: Vec<u16>,
    /// Where each starts, by the places that a tile is carried from and to.
    pub(super) starts: [[u32; MAX_ITEMS]; MAX_ITEMS],
}

impl Index {
    pub(super) fn new(shape: Shape, tiles: usize) -> Self {
        let (grid, orders) = (Grid::new(shape), ranking::factorial(tiles));
        let mut carried = ranking::carry_table(tiles, 0, 0);
        let mut starts = [[0; MAX_ITEMS]; MAX_ITEMS];
        for (from, to) in (0..tiles * tiles).map(|pair| (pair / tiles, pair % tiles)) {
            if (1..shape.columns()).contains(&from.abs_diff(to)) {
                starts[from][to] = carried.len() as u32;
                carried.extend(ranking::carry_table(tiles, from, to));
            }
        }
        // A gather reads two numbers for each that it wants.
        carried.push(0);
        let zones = Zones::new(&grid, tiles);
        let (words_per_zone, is_by_order) = (orders.div_ceil(64), zones.list.len() > 64 * orders);
        let words_per_row =
            if is_by_order { zones.list.len().div_ceil(64) } else { words_per_zone };
        let strides = if is_by_order { (1, 64 * words_per_row) } else { (64 * words_per_row, 1) };
        Self {
            grid,
            zones,
            orders,
            words_per_zone,
            is_by_order,
            words_per_row,
            strides,
            carried,
            starts,
        }
    }

    /// The size of a table with a row for each zone.
    pub(super) fn words(&self) -> usize {
        self.zones.list.len() * self.words_per_zone
    }

    /// The number of the bit of a finished table that is this entry.
    #[inline(always)]
    pub(super) fn entry(&self, zone: usize, order: u16) -> usize {
        zone * self.strides.0 + usize::from(order) * self.strides.1
    }

    /// The order of `part` after `hop`.
    #[inline(always)]
    pub(super) fn order_after(&self, part: Part, hop: &Hop) -> &u16 {
        &self.carried[self.start(part.cells(), hop) + usize::from(part.order())]
    }

    /// Each order after `hop`, for a pattern on `cells`, unless the hop leaves them all as they are.
    pub(super) fn orders_after(&self, cells: Cells, hop: &Hop) -> Option<&[u16]> {
        let start = self.start(cells, hop);
        (start > 0).then(|| &self.carried[start..][..self.orders])
    }

    #[inline(always)]
    fn start(&self, cells: Cells, hop: &Hop) -> usize {
        let place = |before: Cells| (cells & before).count_ones() as usize % MAX_ITEMS;
        self.starts[place(hop.before_from)][place(hop.before_to)] as usize
    }

    pub(super) fn bytes(&self) -> usize {
        self.zones.bytes() + size_of_val(&*self.carried)
    }
}
