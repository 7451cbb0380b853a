//! The table of one pattern.

use super::index::{Hop, Index};
use super::look_up::{Entries, Part};
use super::{Cells, build};
use crate::cache::{Progress, Recipe, Words};
use slidebench_core::{PrepareError, Shape, Tables};
use slidebench_search::TableTally;
use std::sync::Arc;

pub(super) struct Database {
    index: Arc<Index>,
    bits: Words,
    goal_cells: Cells,
    goal_zone: usize,
}

impl Database {
    pub(super) fn name(shape: Shape, blank: usize, cells: Cells) -> String {
        format!("pattern-{shape}-blank-{blank}-tiles-{}-{cells:x}", cells.count_ones())
    }

    /// The database of the tiles whose goal cells are `cells`, when the blank's is `blank`.
    pub(super) fn shared(
        shape: Shape,
        blank: usize,
        cells: Cells,
        tables: &Tables,
    ) -> Result<Arc<Self>, PrepareError> {
        let tiles = cells.count_ones() as usize;
        let name = Self::name(shape, blank, cells);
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

    #[inline]
    pub(super) fn entries(&self) -> Entries<'_> {
        Entries { index: &self.index, bits: &self.bits }
    }

    /// The part on `cells` in `order`, valued by walking downhill to the goal and counting.
    pub(super) fn part(&self, cells: Cells, order: u16, mut blank: usize) -> Part {
        let (entries, grid) = (self.entries(), &self.index.grid);
        // The colour gives the lowest bit of the value and the table the next, which is enough to
        // tell down from up. The high bit keeps this stand-in from going below 0.
        let zone = |cells, blank| self.index.zones.on(cells).zone(blank);
        let bit = entries.word(zone(cells, blank), order) >> (order % 64) & 1;
        let top = 1 << 15 | (bit as u16) << 1 | grid.colour(cells ^ self.goal_cells) as u16;
        let mut part = Part::new(cells, order, top);
        while part.order() != 0 || zone(part.cells(), blank) != self.goal_zone {
            let downhill = grid.slides(grid.zone(part.cells(), blank)).find_map(|(from, to)| {
                let (next, rose) = entries.after(part, Hop::new(from, to));
                (!rose).then_some((next, from))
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
