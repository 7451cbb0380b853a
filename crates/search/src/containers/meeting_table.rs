//! The boards that a search has reached from either end.

use crate::parts::{Mark, Marked, Place, State, TaggedTable, Vacancy, path_by_marks};
use crate::{Cost, Estimator, Node, Problem};
use slidebench_core::{Path, Stop};

/// The least g of each board from each side, and the move that gave it.
///
/// Side 0 begins at the start and side 1 at the goal. Both share one table, so the look that tells
/// whether a board is new also tells whether the sides meet there.
pub struct MeetingTable<'a, H: Estimator> {
    boards: TaggedTable<H::State, Cost>,
    /// The few boards whose g has fallen, again. This table stays in the cache.
    improved: TaggedTable<H::State, Cost>,
    problem: Problem<'a, H>,
}

/// What [`MeetingTable::reach`] makes of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Its side has reached the board as cheaply before.
    NoBetter,
    /// It is its side's cheapest path to a board that the other side has not reached.
    Alone,
    /// It is its side's cheapest path to a board that the other side has reached with this g.
    Meeting(Cost),
}

impl<'a, H: Estimator> MeetingTable<'a, H> {
    /// An empty table for the boards of `problem`.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(problem: &Problem<'a, H>) -> Result<Self, Stop> {
        let table = || TaggedTable::new(problem.budget());
        Ok(Self { boards: table()?, improved: table()?, problem: *problem })
    }

    /// The number of boards, where one that both sides have reached counts twice.
    #[inline]
    pub fn count(&self) -> usize {
        self.boards.count()
    }

    /// Stores `node` if it is the cheapest path from `side` to its board.
    ///
    /// # Errors
    /// If memory or time runs out.
    #[inline(always)]
    pub fn reach(&mut self, side: usize, node: &Node<H>) -> Result<Arrival, Stop> {
        let mark = Mark(node.mark.0 | if side == 0 { 0 } else { Mark::BACKWARD });
        let entry = (Marked::new(node.state, mark), node.g());
        match self.boards.glance(entry.0) {
            Some(vacancy) => self.boards.add(vacancy, entry, self.problem.budget())?,
            None => return self.reach_again(side, entry),
        }
        Ok(Arrival::Alone)
    }

    /// Whether `side` has found a cheaper path to this board since it stored `node`.
    #[inline(always)]
    pub fn is_superseded(&self, side: usize, node: &Node<H>) -> bool {
        let is_cheaper = |place| self.improved[place].1 < node.g();
        self.improved.glance(node.marked()).is_none()
            && find(&self.improved, side, node.state).0.is_some_and(is_cheaper)
    }

    /// Starts to load into the cache what the expansion of `parent` will look up.
    #[inline(always)]
    pub fn prefetch_expansion(&self, parent: &Node<H>) {
        self.improved.prefetch(parent.marked());
        self.problem.for_successors_to_prefetch(parent, |child| self.boards.prefetch(child));
    }

    /// The path from the root of `side` to the board of `node`, if that side has reached it.
    pub fn path_to(&self, side: usize, node: &Node<H>) -> Path {
        let mark_of = |state| {
            let (own, ..) = find(&self.boards, side, state);
            own.map_or(Mark::START, |place| self.boards[place].0.mark())
        };
        let shape = self.problem.graph.shape();
        path_by_marks(node.state, mark_of(node.state), shape, self.count(), mark_of)
    }

    /// The rest of [`reach`](Self::reach), for a board that may be there.
    #[inline(never)]
    fn reach_again(&mut self, side: usize, entry: Entry<H>) -> Result<Arrival, Stop> {
        let (own, other, vacancy) = find(&self.boards, side, entry.0.key());
        match own {
            None => self.boards.add(vacancy, entry, self.problem.budget())?,
            Some(place) if self.boards[place].1 <= entry.1 => return Ok(Arrival::NoBetter),
            Some(place) => self.improve(side, place, entry)?,
        }
        Ok(other.map_or(Arrival::Alone, |place| Arrival::Meeting(self.boards[place].1)))
    }

    fn improve(&mut self, side: usize, place: Place, entry: Entry<H>) -> Result<(), Stop> {
        self.boards[place] = entry;
        match find(&self.improved, side, entry.0.key()) {
            (Some(place), ..) => self.improved[place] = entry,
            (None, _, vacancy) => self.improved.add(vacancy, entry, self.problem.budget())?,
        }
        Ok(())
    }
}

type Entry<H> = (Marked<<H as Estimator>::State>, Cost);

/// The entry of `side` for `state`, that of the other side, and where one would go.
#[inline(never)]
fn find<S: State>(
    table: &TaggedTable<S, Cost>,
    side: usize,
    state: S,
) -> (Option<Place>, Option<Place>, Vacancy) {
    let (mut own, mut other) = (None, None);
    let vacancy = table.find(Marked::new(state, Mark::START), |place| {
        match usize::from(table[place].0.mark().is_backward()) == side {
            true => own = Some(place),
            false => other = Some(place),
        }
    });
    (own, other, vacancy)
}
