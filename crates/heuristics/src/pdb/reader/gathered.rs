//! Sixteen look-ups at a time, with AVX-512. The steps are those of `staged`, and each load is a gather.
//! AMD's gathers overlap few waits for memory, so here too each stage asks for what the next will read.

use super::batch::{Batch, Boards};
use super::directory::Directory;
use super::request::field::{BOARD, CELL, PLACE, ROSE, VIEW};
use super::sixteen::{Avx512, Sixteen, WordTables};
use crate::pdb::Part;
use crate::pdb::index::{Hop, Index, STEPS};
use crate::pdb::zones::LOW_BITS;
use slidebench_search::parts::VectorLevel;
use slidebench_search::parts::ranking::MAX_ITEMS;
use std::array;

/// Sixteen look-ups on their way through the stages.
#[derive(Clone, Copy)]
struct Group {
    request: Sixteen,
    /// The cell that the tile leaves, and a byte above it the one that it enters.
    hop: Sixteen,
    cells: Sixteen,
    order: Sixteen,
    value: Sixteen,
    /// The number of the set of cells, and later of the zone.
    number: Sixteen,
}

/// Room for a whole batch.
pub(super) struct Groups([Group; Batch::ROOM / 16]);

/// It holds nothing on the heap, so that a search takes the same memory with it as without.
pub(super) struct Gathered<'a> {
    avx512: Avx512,
    index: &'a Index,
    /// By view and tile.
    places: [u8; 4 * 32],
    /// The index's `starts`, counted in whole tables so that each fits a byte.
    carries: [u8; 128],
    /// By place and step.
    hops: [u32; 16 * STEPS],
    /// By place.
    tables: WordTables<'a>,
}

impl<'a> Gathered<'a> {
    /// If `level` and the processor allow it, and all patterns have the same number of tiles.
    pub(super) fn within(level: VectorLevel, directory: &Directory<'a>) -> Option<Self> {
        let (avx512, sources) = (Avx512::within(level)?, &directory.sources);
        let index = sources[0].index;
        let hop = |at: usize| {
            let Hop { from, both, .. } = sources[at / STEPS].hops[at % STEPS];
            (both ^ 1 << from).trailing_zeros() << 8 | from
        };
        let start = |at: usize| index.starts[at / MAX_ITEMS % MAX_ITEMS][at % MAX_ITEMS];
        let tables = WordTables::new(sources.map(|source| bytemuck::cast_slice(source.bits)))?;
        sources.iter().all(|source| std::ptr::eq(source.index, index)).then(|| Self {
            avx512,
            index,
            places: array::from_fn(|at| directory.places[at / 32][at % 32]),
            carries: array::from_fn(|at| (start(at) as usize / index.orders) as u8),
            hops: array::from_fn(hop),
            tables,
        })
    }

    pub(super) fn groups(&self) -> Groups {
        let zero = self.avx512.load([0; 16]);
        Groups(
            [Group {
                request: zero,
                hop: zero,
                cells: zero,
                order: zero,
                value: zero,
                number: zero,
            }; _],
        )
    }

    /// The lanes past the batch's end hold stale requests, whose answers nobody reads.
    #[inline(always)]
    pub(super) fn answer<const PATTERNS: usize, const VIEWS: usize>(
        &self,
        boards: Boards<'_, PATTERNS, VIEWS>,
        batch: &mut Batch,
        Groups(groups): &mut Groups,
    ) {
        self.avx512.run(
            #[inline(always)]
            || {
                let requests: &mut [[u32; 16]] = bytemuck::cast_slice_mut(&mut batch.requests);
                let groups = &mut groups[..batch.length.div_ceil(16)];
                for (group, &requests) in groups.iter_mut().zip(&*requests) {
                    *group = self.fetch(self.avx512.load(requests), boards);
                }
                for group in &mut *groups {
                    self.move_tile(group);
                    group.number.prefetch(&self.index.zones.regions);
                }
                for group in &mut *groups {
                    group.number = self.zone(group);
                    let (word, _) = self.entry(group);
                    word.prefetch_from(&self.tables, group.request.field(PLACE, 4));
                }
                let answers = requests.iter_mut().zip(batch.parts.as_chunks_mut::<16>().0);
                for (group, (requests, parts)) in groups.iter().zip(answers) {
                    (*requests, *parts) = self.revalue(group);
                }
            },
        );
    }

    /// The parts that the requests are about.
    #[inline(always)]
    fn fetch<const PATTERNS: usize, const VIEWS: usize>(
        &self,
        request: Sixteen,
        Boards { tiles, parts }: Boards<'_, PATTERNS, VIEWS>,
    ) -> Group {
        let board = request.field(BOARD, 16);
        let tile = (board * 32 + request.field(CELL, 5)).gather(tiles.as_flattened(), 0) & 31;
        let place = (request.field(VIEW, 2) * 32 + tile).pick(&self.places);
        let hop = (place * STEPS as u32 + request.field(0, STEPS.ilog2())).gather(&self.hops, 0);
        let (part, parts) =
            (board * (PATTERNS * VIEWS) as u32 + place, parts.as_flattened().as_flattened());
        let (cells, rest) = (part.gather(parts, 0), part.gather(parts, 4));
        let (order, value) = (rest.field(0, 16), rest.field(16, 16));
        Group { request: request + place * (1 << PLACE), hop, cells, order, value, number: cells }
    }

    #[inline(always)]
    fn move_tile(&self, group: &mut Group) {
        let Index { orders, carried, zones, .. } = self.index;
        let (from, to) = (group.hop.field(0, 8).bit(), group.hop.field(8, 8).bit());
        let others = group.cells ^ from;
        let (place_from, place_to) =
            ((others & (from - 1)).count_ones(), (others & (to - 1)).count_ones());
        let start = (place_from * MAX_ITEMS as u32 + place_to).pick(&self.carries) * *orders as u32;
        group.order = (start + group.order).gather(carried, 0) & 0xFFFF;
        group.cells = others ^ to;
        let high = group.cells.field(LOW_BITS, 32 - LOW_BITS).gather(&*zones.high, 0);
        group.number = high + (group.cells.field(0, LOW_BITS).gather(&*zones.low, 0) & 0xFFFF);
    }

    #[inline(always)]
    fn zone(&self, &Group { number, hop, .. }: &Group) -> Sixteen {
        let words: &[u32] = bytemuck::cast_slice(&self.index.zones.regions);
        let labels = (number * 4 + hop.field(3, 2)).gather(words, 0);
        (number * 4).gather(words, 12).field(8, 24) + (labels.rotated(hop * 4) & 15)
    }

    /// The word that holds the entry, and a number whose lowest five bits are its place there.
    #[inline(always)]
    fn entry(&self, &Group { order, number: zone, .. }: &Group) -> (Sixteen, Sixteen) {
        let (row, column) = if self.index.is_by_order { (order, zone) } else { (zone, order) };
        (row * (2 * self.index.words_per_row) as u32 + column.field(5, 27), column)
    }

    #[inline(always)]
    fn revalue(&self, group: &Group) -> ([u32; 16], [Part; 16]) {
        let (word, column) = self.entry(group);
        let entry = word.gather_from(&self.tables, group.request.field(PLACE, 4)).rotated(column);
        let fell = (entry ^ (group.value + 1).field(1, 1)) & 1;
        let rest = ((group.value + 1 - fell * 2) * (1 << 16) + group.order).numbers();
        let cells = group.cells.numbers();
        let parts = array::from_fn(|lane| Part::from_halves(cells[lane], rest[lane]));
        ((group.request + (fell ^ 1) * (1 << ROSE)).numbers(), parts)
    }
}
