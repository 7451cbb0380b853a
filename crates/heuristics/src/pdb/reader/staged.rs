//! Look-ups on any processor, in stages that each ask for what the next will read.

use super::batch::{Batch, Boards};
use super::directory::Directory;
use crate::pdb::zones::Regions;
use slidebench_search::parts::memory;

/// A look-up whose order and zone are on their way from memory.
#[derive(Clone, Copy)]
struct Moved<'a> {
    order: &'a u16,
    regions: &'a Regions,
    blank: u32,
}

pub(super) struct Staged<'a> {
    moved: [Moved<'a>; Batch::ROOM],
    /// The word that is on its way, and the entry's place in it.
    words: [(&'a u64, u32); Batch::ROOM],
}

impl Default for Staged<'_> {
    fn default() -> Self {
        let nothing = Moved { order: &0, regions: &Regions::NONE, blank: 0 };
        Self { moved: [nothing; _], words: [(&0, 0); _] }
    }
}

impl<'a> Staged<'a> {
    #[inline(always)]
    pub(super) fn answer<const PATTERNS: usize, const VIEWS: usize>(
        &mut self,
        directory: &Directory<'a>,
        boards: Boards<'_, PATTERNS, VIEWS>,
        batch: &mut Batch,
    ) {
        let (length, parts) = (batch.length.min(Batch::ROOM), &boards.parts[..boards.tiles.len()]);
        for at in 0..length {
            let request = batch.requests[at];
            let place =
                directory.place(request.view(), boards.tiles[request.board()][request.cell()]);
            batch.parts[at] = parts[request.board()].as_flattened()[place];
            batch.requests[at] = request.placed(place);
        }
        for ((request, part), moved) in
            batch.requests[..length].iter().zip(&mut batch.parts).zip(&mut self.moved)
        {
            let source = &directory.sources[request.place()];
            let hop = &source.hops[request.step()];
            let order = source.index.order_after(*part, hop);
            *part = part.on_other_cells(hop.both);
            let regions = source.index.zones.on(part.cells());
            memory::prefetch_at(order);
            memory::prefetch_at(regions);
            *moved = Moved { order, regions, blank: hop.from };
        }
        for at in 0..length {
            let (moved, part, word, source) = (
                &self.moved[at],
                &mut batch.parts[at],
                &mut self.words[at],
                &directory.sources[batch.requests[at].place()],
            );
            let entry = source.index.entry(moved.regions.zone(moved.blank as usize), *moved.order);
            *part = part.in_order(*moved.order);
            *word = (&source.bits[entry / 64], entry as u32);
            memory::prefetch_at(word.0);
        }
        for at in 0..length {
            let (part, rose) =
                batch.parts[at].revalued(self.words[at].0 >> (self.words[at].1 % 64));
            (batch.requests[at], batch.parts[at]) = (batch.requests[at].answered(rose), part);
        }
    }
}
