//! A hash table of boards that tells a new board by one line of the cache.

use super::slab::Slab;
use super::{Marked, State, bytes, memory};
use slidebench_core::{Budget, Stop};
use std::ops::{Index, IndexMut};

/// The entries of the first chunk. Each later one has twice those of the last.
const FIRST_CHUNK: usize = 1024;
const GROUP_SIZE: usize = 12;
/// The mean number of entries in a group at which the table grows.
const GREATEST_LOAD: usize = 9;

/// Marked states with values, where one board may have several entries.
///
/// The entries lie in the order in which they came, and never move. What is hashed is only their
/// places, each with a byte of the hash as its tag. So a board that is absent, as most are in a
/// search, costs no look at an entry, and no branch that the processor could guess wrongly.
pub(crate) struct TaggedTable<S, Value> {
    groups: Slab<Group>,
    shift: u32,
    full_chunks: Vec<Vec<(Marked<S>, Value)>>,
    last_chunk: Vec<(Marked<S>, Value)>,
    len: usize,
}

/// Where an entry of a [`TaggedTable`] lies. Its highest bit names the chunk.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place(u32);

/// Where a [`TaggedTable`] would note a board, until the table is next changed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vacancy {
    group: usize,
    tag: u8,
}

impl<S: State, Value: Copy> TaggedTable<S, Value> {
    /// Up to so many groups lie in the cache, and the table grows in larger steps.
    const FEW_GROUPS: usize = 1 << 13;

    /// An empty table.
    ///
    /// # Errors
    /// If memory runs out.
    pub(crate) fn new(budget: &Budget) -> Result<Self, Stop> {
        let groups = Slab::filled(Group::EMPTY, 512, budget)?;
        let (shift, last_chunk) =
            (64 - groups.len().ilog2(), memory::with_capacity(FIRST_CHUNK, budget)?);
        Ok(Self { groups, shift, full_chunks: Vec::new(), last_chunk, len: 0 })
    }

    /// The number of entries.
    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.len
    }

    /// Starts to load the group of `board`.
    #[inline(always)]
    pub(crate) fn prefetch(&self, board: Marked<S>) {
        memory::prefetch(&self.groups, self.home(board).group);
    }

    /// Where `board` would go, if its tags alone show that it is absent, as they nearly always do.
    #[inline(always)]
    pub(crate) fn glance(&self, board: Marked<S>) -> Option<Vacancy> {
        let home = self.home(board);
        let group = &self.groups[home.group];
        (group.matches(home.tag) == 0 && !group.is_full()).then_some(home)
    }

    /// Shows `visit` the place of each entry of `board`, whatever its mark.
    #[inline(always)]
    pub(crate) fn find(&self, board: Marked<S>, mut visit: impl FnMut(Place)) -> Vacancy {
        let mut vacancy = self.home(board);
        loop {
            let group = &self.groups[vacancy.group];
            let mut matches = group.matches(vacancy.tag);
            while matches != 0 {
                let place = group.places[matches.trailing_zeros() as usize];
                if self[place].0.key() == board.key() {
                    visit(place);
                }
                matches &= matches - 1;
            }
            if !group.is_full() {
                return vacancy;
            }
            vacancy.group = (vacancy.group + 1) & (self.groups.len() - 1);
        }
    }

    /// Adds an entry for the board that `vacancy` has just been found for.
    ///
    /// # Errors
    /// If memory or time runs out. The table is then of no more use.
    #[inline(always)]
    pub(crate) fn add(
        &mut self,
        vacancy: Vacancy,
        entry: (Marked<S>, Value),
        budget: &Budget,
    ) -> Result<(), Stop> {
        self.groups[vacancy.group].add(vacancy.tag, Place((FIRST_CHUNK + self.len) as u32));
        self.last_chunk.push(entry);
        self.len += 1;
        if self.len.is_multiple_of(FIRST_CHUNK) { self.make_room(budget) } else { Ok(()) }
    }

    #[inline(always)]
    fn home(&self, board: Marked<S>) -> Vacancy {
        let hash = board.key().fingerprint();
        // These bits are below any that choose the group. No tag is 0, as in an empty place.
        let tag = ((hash >> 27) as u8).max(1);
        Vacancy { group: (hash >> self.shift) as usize, tag }
    }

    /// Makes room for as many more entries as the first chunk has.
    #[cold]
    #[inline(never)]
    fn make_room(&mut self, budget: &Budget) -> Result<(), Stop> {
        let next_place = FIRST_CHUNK + self.len;
        if next_place.is_power_of_two() {
            u32::try_from(next_place).map_err(|_| Stop::MemoryLimit)?;
            let chunk = memory::with_capacity(next_place, budget)?;
            self.full_chunks.push(std::mem::replace(&mut self.last_chunk, chunk));
        }
        if next_place > self.groups.len() * GREATEST_LOAD { self.grow(budget) } else { Ok(()) }
    }

    fn grow(&mut self, budget: &Budget) -> Result<(), Stop> {
        const AHEAD: usize = 32;
        let count = self.groups.len() * if self.groups.len() <= Self::FEW_GROUPS { 4 } else { 2 };
        // The entries alone make the new groups, so the old ones can go first.
        self.groups = Slab::filled(Group::EMPTY, 1, budget)?;
        (self.groups, self.shift) =
            (Slab::filled(Group::EMPTY, count, budget)?, 64 - count.ilog2());
        let chunks = self.full_chunks.iter().chain([&self.last_chunk]);
        let mut place = FIRST_CHUNK as u32;
        for stretch in chunks.flat_map(|chunk| chunk.chunks(4096)) {
            budget.check_time()?;
            for (index, &(board, _)) in stretch.iter().enumerate() {
                if let Some(&(later, _)) = stretch.get(index + AHEAD) {
                    self.prefetch(later);
                }
                let Vacancy { mut group, tag } = self.home(board);
                while self.groups[group].is_full() {
                    group = (group + 1) & (count - 1);
                }
                self.groups[group].add(tag, Place(place));
                place += 1;
            }
        }
        Ok(())
    }
}

impl<S, Value> Index<Place> for TaggedTable<S, Value> {
    type Output = (Marked<S>, Value);

    #[inline(always)]
    fn index(&self, place: Place) -> &Self::Output {
        let (chunk, offset) = place.chunk_and_offset();
        &self.full_chunks.get(chunk).unwrap_or(&self.last_chunk)[offset]
    }
}

impl<S, Value> IndexMut<Place> for TaggedTable<S, Value> {
    #[inline(always)]
    fn index_mut(&mut self, place: Place) -> &mut Self::Output {
        let (chunk, offset) = place.chunk_and_offset();
        &mut self.full_chunks.get_mut(chunk).unwrap_or(&mut self.last_chunk)[offset]
    }
}

impl Place {
    #[inline(always)]
    fn chunk_and_offset(self) -> (usize, usize) {
        let highest = self.0.ilog2();
        ((highest - FIRST_CHUNK.ilog2()) as usize, (self.0 ^ 1 << highest) as usize)
    }
}

/// One line of the cache. An entry whose group is full goes into the next one.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Group {
    /// A tag for each place, then zeros, and in the last byte their number.
    tags: [u8; 16],
    places: [Place; GROUP_SIZE],
}

impl Group {
    const EMPTY: Self = Self { tags: [0; 16], places: [Place(0); GROUP_SIZE] };

    #[inline(always)]
    fn is_full(&self) -> bool {
        usize::from(self.tags[15]) >= GROUP_SIZE
    }

    /// A bit for each place that has `tag`.
    #[inline(always)]
    fn matches(&self, tag: u8) -> u32 {
        bytes::places_of(tag, &self.tags) % (1 << GROUP_SIZE)
    }

    #[inline(always)]
    fn add(&mut self, tag: u8, place: Place) {
        let count = self.tags[15];
        (self.places[usize::from(count)], self.tags[usize::from(count)]) = (place, tag);
        self.tags[15] = count + 1;
    }
}
