//! Look-ups on any processor, in stages that each ask for what the next will read.

use super::batch::{Batch, Boards};
use super::directory::Directory;
use super::request::Request;
use crate::pdb::Part;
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
        let length = batch.length.min(Batch::ROOM);
        let (requests, parts) = (&mut batch.requests[..length], &mut batch.parts[..length]);
        fetch(directory, boards, requests, parts);
        self.move_tiles(directory, requests, parts);
        self.locate_entries(directory, requests, parts);
        for ((request, part), &(word, entry)) in requests.iter_mut().zip(parts).zip(&self.words) {
            let (revalued, rose) = part.revalued(word >> (entry % 64));
            (*request, *part) = (request.answered(rose), revalued);
        }
    }

    #[inline(always)]
    fn move_tiles(&mut self, directory: &Directory<'a>, requests: &[Request], parts: &mut [Part]) {
        for ((request, part), moved) in requests.iter().zip(parts).zip(&mut self.moved) {
            let source = &directory.sources[request.place()];
            let hop = &source.hops[request.step()];
            let order = source.index.order_after(*part, hop);
            *part = part.on_other_cells(hop.both);
            let regions = source.index.zones.on(part.cells());
            memory::prefetch_at(order);
            memory::prefetch_at(regions);
            *moved = Moved { order, regions, blank: hop.from };
        }
    }

    #[inline(always)]
    fn locate_entries(
        &mut self,
        directory: &Directory<'a>,
        requests: &[Request],
        parts: &mut [Part],
    ) {
        let stages = self.moved.iter().zip(&mut self.words);
        for ((request, part), (moved, word)) in requests.iter().zip(parts).zip(stages) {
            let source = &directory.sources[request.place()];
            let entry = source.index.entry(moved.regions.zone(moved.blank as usize), *moved.order);
            *part = part.in_order(*moved.order);
            *word = (&source.bits[entry / 64], entry as u32);
            memory::prefetch_at(word.0);
        }
    }
}

/// Sets `parts` to those that the requests are about.
#[inline(always)]
fn fetch<const PATTERNS: usize, const VIEWS: usize>(
    directory: &Directory<'_>,
    boards: Boards<'_, PATTERNS, VIEWS>,
    requests: &mut [Request],
    parts: &mut [Part],
) {
    let old_parts = &boards.parts[..boards.tiles.len()];
    for (request, part) in requests.iter_mut().zip(parts) {
        let place = directory.place(request.view(), boards.tiles[request.board()][request.cell()]);
        (*part, *request) =
            (old_parts[request.board()].as_flattened()[place], request.placed(place));
    }
}
