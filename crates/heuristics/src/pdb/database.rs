//! The table of one pattern.

use super::index::{Hop, Index};
use super::zones::Zone;
use super::{Cells, Part, build};
use crate::cache::{Progress, Recipe, Words};
use slidebench_core::{PrepareError, Shape, Tables};
use slidebench_search::TableTally;
use std::sync::Arc;

pub(super) struct Database {
    pub(super) index: Arc<Index>,
    pub(super) bits: Words,
    goal_cells: Cells,
    goal_zone: usize,
}

impl Database {
    pub(super) fn name(shape: Shape, Zone { cells, region }: Zone) -> String {
        format!("pattern-{shape}-tiles-{}-{cells:x}-blank-{region:x}", cells.count_ones())
    }

    /// The database of the tiles that are at home in the zone `goal`.
    pub(super) fn shared(
        shape: Shape,
        goal: Zone,
        tables: &Tables,
    ) -> Result<Arc<Self>, PrepareError> {
        let (cells, blank) = (goal.cells, goal.region.trailing_zeros() as usize);
        let (name, tiles) = (Self::name(shape, goal), cells.count_ones() as usize);
        tables.get_or_build(&name, || {
            let index = tables
                .get_or_build(&format!("{shape} {tiles}"), || Ok(Index::new(shape, tiles)))?;
            let goal_zone = index.zones.on(cells).zone(blank);
            let build = |progress: &Progress<'_>| build::build(&index, goal_zone, progress);
            let bits = Recipe { name: &name, bytes_to_build: build::bytes_to_build(&index), build }
                .fetch(tables)?;
            Ok(Self { index, bits, goal_cells: cells, goal_zone })
        })
    }

    pub(super) fn shape(&self) -> Shape {
        self.index.grid.shape
    }

    /// `part` after one of its tiles has made `hop`.
    #[inline(always)]
    pub(super) fn after(&self, part: Part, hop: &Hop) -> Part {
        let moved = part.on_other_cells(hop.both).in_order(*self.index.order_after(part, hop));
        moved.revalued(self.entry(moved.cells(), moved.order(), hop.from as usize)).0
    }

    #[inline(always)]
    fn entry(&self, cells: Cells, order: u16, blank: usize) -> u64 {
        let entry = self.index.entry(self.index.zones.on(cells).zone(blank), order);
        self.bits[entry / 64] >> (entry % 64) & 1
    }

    /// The part on `cells` in `order`, valued by walking downhill to the goal and counting.
    pub(super) fn part(&self, cells: Cells, order: u16, mut blank: usize) -> Part {
        let grid = &self.index.grid;
        // The colour gives the lowest bit of the value and the table the next, which is enough to
        // tell down from up. The high bit keeps this stand-in from going below 0.
        let zone = |cells, blank| self.index.zones.on(cells).zone(blank);
        let bit = self.entry(cells, order, blank);
        let top = 1 << 15 | (bit as u16) << 1 | grid.colour(cells ^ self.goal_cells) as u16;
        let mut part = Part::new(cells, order, top);
        while part.order() != 0 || zone(part.cells(), blank) != self.goal_zone {
            let downhill = grid.slides(grid.zone(part.cells(), blank)).find_map(|(from, to)| {
                let next = self.after(part, &Hop::new(from, to));
                (next.value() < part.value()).then_some((next, from))
            });
            (part, blank) = downhill.expect("a board that can reach the goal has a way down");
        }
        Part::new(cells, order, top - part.value())
    }

    pub(super) fn count_tables(self: &Arc<Self>, tally: &mut TableTally) {
        tally.add(self, size_of_val(&*self.bits));
        tally.add(&self.index, self.index.bytes());
    }
}
