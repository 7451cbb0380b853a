//! A hash table of boards, with the moves that reached them.

use super::slab::Slab;
use super::{Mark, Marked, State, memory, path_by_marks};
use slidebench_core::{Budget, Path, Shape, Stop};

/// A hash table of marked states, each with a `Value` if the search needs one.
///
/// It probes linearly from the slot that the top bits of the hash name. The slots are therefore
/// nearly in the order of the hash, and growing writes the new table from one end to the other.
pub struct MarkedTable<S, Value = ()> {
    slots: Slab<(Marked<S>, Value)>,
    shift: u32,
    len: usize,
    room: usize,
}

/// Where a table's slots lay when it was asked. That serves only for prefetching, so it does no
/// harm if they have since moved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slots {
    first: *const u8,
    bytes_each: u32,
    shift: u32,
}

impl Slots {
    /// Starts to load the slot of `board`.
    #[inline(always)]
    pub(crate) fn prefetch<S: State>(self, board: Marked<S>) {
        let index = (board.key().fingerprint() >> self.shift) as usize;
        let home = self.first.wrapping_add(index * self.bytes_each as usize);
        memory::prefetch_at(home);
        // The probe often runs on into the next cache line.
        memory::prefetch_at(home.wrapping_add(48));
    }
}

impl<S: State, Value: Copy + Default> MarkedTable<S, Value> {
    const FIRST_BYTES: usize = 64 << 10;
    /// Up to this size a table lies in the cache, and is kept sparse to save probes and growth.
    const SMALL_BYTES: usize = 1 << 20;
    const SLOT_BYTES: usize = size_of::<(Marked<S>, Value)>();

    /// An empty table.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(budget: &Budget) -> Result<Self, Stop> {
        Self::with_slots((Self::FIRST_BYTES / Self::SLOT_BYTES).next_power_of_two(), budget)
    }

    fn with_slots(count: usize, budget: &Budget) -> Result<Self, Stop> {
        let slots = Slab::filled((Marked::NOTHING, Value::default()), count, budget)?;
        let room = if Self::is_small(count) { count / 8 * 3 } else { count / 4 * 3 };
        Ok(Self { slots, shift: 64 - count.ilog2(), len: 0, room })
    }

    fn is_small(slots: usize) -> bool {
        slots * Self::SLOT_BYTES < Self::SMALL_BYTES
    }

    /// The number of boards.
    #[inline]
    pub fn count(&self) -> usize {
        self.len
    }

    /// Whether one more board needs [`reserve`](Self::reserve).
    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.len >= self.room
    }

    /// Where the slots lie, unless they are few enough to stay in the cache.
    pub(crate) fn slots(&self) -> Option<Slots> {
        let (first, bytes_each) = (self.slots.as_ptr().cast(), Self::SLOT_BYTES as u32);
        let is_cached = size_of_val(&*self.slots) <= 4 * Self::FIRST_BYTES;
        (!is_cached).then_some(Slots { first, bytes_each, shift: self.shift })
    }

    /// Makes room for `more` boards. Call it before [`insert`](Self::insert).
    ///
    /// # Errors
    /// If memory or time runs out.
    #[inline]
    pub fn reserve(&mut self, more: usize, budget: &Budget) -> Result<(), Stop> {
        while self.len + more > self.room {
            self.grow(budget)?;
        }
        Ok(())
    }

    /// Starts to load the slot of `board`.
    #[inline]
    pub fn prefetch(&self, board: Marked<S>) {
        memory::prefetch(&self.slots, self.home(board));
    }

    /// Adds `board`, unless it is there: then it stays as it was, and its mark is returned.
    #[inline]
    pub fn insert(&mut self, board: Marked<S>, value: Value) -> Option<Mark> {
        let index = self.find(board);
        let slot = &mut self.slots[index];
        if slot.0 != Marked::NOTHING {
            return Some(slot.0.mark());
        }
        *slot = (board, value);
        self.len += 1;
        None
    }

    /// Shows `change` the value that the board has. If it returns another, stores `board` with
    /// that. Tells whether it did.
    #[inline(always)]
    pub(crate) fn update(
        &mut self,
        board: Marked<S>,
        change: impl FnOnce(Option<Value>) -> Option<Value>,
    ) -> bool {
        let index = self.find(board);
        let slot = &mut self.slots[index];
        let is_new = slot.0 == Marked::NOTHING;
        let Some(value) = change((!is_new).then_some(slot.1)) else { return false };
        *slot = (board, value);
        self.len += usize::from(is_new);
        true
    }

    /// The mark and value that `state` is stored with.
    #[inline]
    pub fn get(&self, state: S) -> Option<(Mark, Value)> {
        let (board, value) = self.slots[self.find(Marked::new(state, Mark::START))];
        (board != Marked::NOTHING).then(|| (board.mark(), value))
    }

    /// The path from the root to `state`, read by undoing its `mark` and then the stored moves.
    pub fn path_to(&self, state: S, mark: Mark, shape: Shape) -> Path {
        let mark_of = |state| self.get(state).map_or(Mark::START, |(mark, _)| mark);
        path_by_marks(state, mark, shape, self.len, mark_of)
    }

    #[inline]
    fn home(&self, board: Marked<S>) -> usize {
        (board.key().fingerprint() >> self.shift) as usize
    }

    /// The slot that holds `board`, or the empty one where it belongs.
    #[inline]
    fn find(&self, board: Marked<S>) -> usize {
        let mut index = self.home(board);
        loop {
            let held = self.slots[index].0;
            if held == Marked::NOTHING || held.key() == board.key() {
                return index;
            }
            index = (index + 1) & (self.slots.len() - 1);
        }
    }

    #[cold]
    fn grow(&mut self, budget: &Budget) -> Result<(), Stop> {
        let factor = if Self::is_small(self.slots.len()) { 4 } else { 2 };
        let mut grown = Self::with_slots(self.slots.len() * factor, budget)?;
        for stretch in self.slots.chunks_mut(4096) {
            budget.check_time()?;
            for &(board, value) in Self::gather_taken(stretch) {
                grown.insert(board, value);
            }
        }
        *self = grown;
        Ok(())
    }

    /// Moves the taken slots to the front, with no branch on which they are.
    fn gather_taken(slots: &mut [(Marked<S>, Value)]) -> &[(Marked<S>, Value)] {
        let mut taken = 0;
        for index in 0..slots.len() {
            let slot = slots[index];
            slots[taken] = slot;
            taken += usize::from(slot.0 != Marked::NOTHING);
        }
        &slots[..taken]
    }
}
