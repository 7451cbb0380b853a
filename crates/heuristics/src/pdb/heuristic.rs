//! The heuristic: the sum over the patterns, and the larger of two views.

use super::database::Database;
use super::index::Hop;
use super::look_up::{Entries, Moved, Part, Pending};
use super::view::{self, View};
use super::{Cells, Split};
use slidebench_core::{Board, Move, PrepareError, Tables};
use slidebench_search::parts::{MoveTable, State, ranking};
use slidebench_search::{Estimate, Estimator, Slide, TableTally};
use std::{array, marker::PhantomData, sync::Arc};

/// The heuristic of a split with at most `PATTERNS` patterns, for boards that can reach its goal.
pub struct PatternDatabases<S, const PATTERNS: usize> {
    cells: usize,
    views: Vec<View>,
    databases: Vec<Arc<Database>>,
    state: PhantomData<S>,
}

impl<S: State, const PATTERNS: usize> PatternDatabases<S, PATTERNS> {
    /// The heuristic towards `goal`, with its tables fetched or built.
    ///
    /// # Errors
    /// If the split does not cover the shape, or a table cannot be had.
    pub fn new(split: &Split, goal: &Board, tables: &Tables) -> Result<Self, PrepareError> {
        let shape = view::upright(goal.shape());
        assert!(split.pattern_count(shape)? <= PATTERNS, "{split:?} has too many patterns");
        let mut views = View::all(goal);
        let blank = views[0].blank();
        let patterns = split.patterns(shape, blank)?;
        views.iter_mut().for_each(|view| view.assign(&patterns));
        if patterns.len() == 1 {
            // One pattern of all tiles is exact, and a second view can add nothing.
            views.truncate(1);
        }
        let databases = patterns.iter().map(|&cells| Database::shared(shape, blank, cells, tables));
        Ok(Self {
            cells: shape.cells(),
            views,
            databases: databases.collect::<Result<_, _>>()?,
            state: PhantomData,
        })
    }

    /// How many views the heuristic takes: 1 or 2.
    pub fn view_count(&self) -> usize {
        self.views.len()
    }

    /// Access to one view, for a search that asks for many entries before it reads any.
    pub fn reader(&self, view: usize, moves: &MoveTable) -> Reader<'_> {
        let view = self.views[view];
        let hop = |blank: usize, direction| {
            Some(view.hop(moves.neighbour(blank as u8, direction)?, blank as u8))
        };
        let hops = array::from_fn(|blank| {
            Move::ALL.map(|direction| hop(blank, direction).unwrap_or_default())
        });
        let entries = view.pattern.map(|pattern| self.databases[usize::from(pattern)].entries());
        Reader { view, hops, entries }
    }

    fn locate(&self, view: &View, state: S, pattern: usize) -> Part {
        let Some(database) = self.databases.get(pattern) else { return Part::default() };
        let tile = |cell: usize| usize::from(state.tile(cell));
        let is_in_pattern =
            |cell: &usize| tile(*cell) != 0 && usize::from(view.pattern[tile(*cell)]) == pattern;
        let mut tiles: Vec<_> = (0..self.cells)
            .filter(is_in_pattern)
            .map(|cell| (view.cell[cell], view.home[tile(cell)]))
            .collect();
        tiles.sort_unstable();
        let cells: Cells = tiles.iter().map(|(cell, _)| 1 << cell).sum();
        let order: Vec<u8> = tiles.iter().map(|&(_, home)| home).collect();
        database.part(cells, ranking::rank(&order) as u16, view.cell[state.blank()].into())
    }
}

#[inline]
fn larger_view<const PATTERNS: usize>(
    memo: [[Part; PATTERNS]; 2],
) -> Estimate<[[Part; PATTERNS]; 2]> {
    Estimate { value: Part::sum(&memo[0]).max(Part::sum(&memo[1])).into(), memo }
}

impl<S: State, const PATTERNS: usize> Estimator for PatternDatabases<S, PATTERNS> {
    type State = S;
    /// By view, then by pattern. Those that do not exist stay at 0.
    type Memo = [[Part; PATTERNS]; 2];

    fn evaluate(&self, state: S) -> Estimate<Self::Memo> {
        let mut memo = [[Part::default(); PATTERNS]; 2];
        for (view, parts) in self.views.iter().zip(&mut memo) {
            *parts = array::from_fn(|pattern| self.locate(view, state, pattern));
        }
        larger_view(memo)
    }

    #[inline]
    fn update(&self, parent: Estimate<Self::Memo>, _: S, slide: Slide) -> Estimate<Self::Memo> {
        let mut memo = parent.memo;
        for (view, parts) in self.views.iter().zip(&mut memo) {
            let (pattern, hop) = (view.pattern_of(slide.tile), view.hop(slide.from, slide.to));
            (parts[pattern], _) = self.databases[pattern].entries().after(parts[pattern], hop);
        }
        larger_view(memo)
    }

    fn always_changes(&self) -> bool {
        true
    }

    fn count_tables(&self, tally: &mut TableTally) {
        self.databases.iter().for_each(|database| database.count_tables(tally));
    }
}

/// One view of [`PatternDatabases`], with the stages of a look-up apart.
pub struct Reader<'a> {
    view: View,
    /// By the blank's cell and move.
    hops: [[Hop; 4]; 32],
    /// By tile.
    entries: [Entries<'a>; 32],
}

impl<'a> Reader<'a> {
    /// The pattern that `tile` belongs to.
    #[inline(always)]
    pub fn pattern(&self, tile: u8) -> usize {
        self.view.pattern_of(tile)
    }

    /// The first stage, for the blank moving in `direction` and so swapping with `tile`.
    #[inline(always)]
    pub fn start(&self, parts: &[Part], tile: u8, blank: u8, direction: Move) -> Moved<'a> {
        let hop = self.hops[usize::from(blank % 32)][direction as usize];
        self.entries[usize::from(tile % 32)].hop(parts[self.pattern(tile)], hop)
    }

    /// The second stage.
    #[inline(always)]
    pub fn locate(&self, tile: u8, moved: &Moved<'a>) -> Pending<'a> {
        self.entries[usize::from(tile % 32)].locate(moved)
    }
}
