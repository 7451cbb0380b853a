//! The heuristic: the sum over a view's patterns, and the largest of the views.

use super::{Collection, Part, Pattern, Split};
use slidebench_core::{Board, PrepareError, Tables};
use slidebench_search::parts::State;
use slidebench_search::{Estimate, Estimator, Slide, TableTally};
use std::{array, marker::PhantomData};

/// One split, laid over the puzzle in one way.
pub(super) struct View {
    pub(super) patterns: Vec<Pattern>,
    /// By tile, the number of its pattern.
    owners: [u8; 32],
}

impl View {
    fn new(patterns: Vec<Pattern>) -> Self {
        let owner = |tile| patterns.iter().position(|it| it.has(tile as u8));
        Self { owners: array::from_fn(|tile| owner(tile).unwrap_or(0) as u8), patterns }
    }

    #[inline(always)]
    pub(super) fn owner(&self, tile: u8) -> usize {
        self.owners[usize::from(tile % 32)].into()
    }
}

/// The heuristic of at most `VIEWS` views with at most `PATTERNS` patterns each, for boards that can
/// reach its goal.
pub struct PatternDatabases<S, const PATTERNS: usize, const VIEWS: usize = 2> {
    pub(super) views: Vec<View>,
    state: PhantomData<S>,
}

impl<S: State, const PATTERNS: usize, const VIEWS: usize> PatternDatabases<S, PATTERNS, VIEWS> {
    /// The heuristic of `split` towards `goal`, with its tables fetched or built.
    ///
    /// # Errors
    /// If the split does not cover the shape, or a table cannot be had.
    pub fn new(split: &Split, goal: &Board, tables: &Tables) -> Result<Self, PrepareError> {
        let collection = Collection::new(goal, &split.views(goal)?, tables)?;
        Ok(Self::of(&collection, &Vec::from_iter(0..collection.views.len())))
    }

    /// The heuristic of the `chosen` views of `collection`.
    pub fn of(collection: &Collection, chosen: &[usize]) -> Self {
        let view = |&view: &usize| {
            let numbers = &collection.views[view];
            assert!(numbers.len() <= PATTERNS && chosen.len() <= VIEWS, "the memo is too small");
            View::new(numbers.iter().map(|&number| collection.patterns[number].clone()).collect())
        };
        Self { views: chosen.iter().map(view).collect(), state: PhantomData }
    }

    /// How many views it has.
    pub fn view_count(&self) -> usize {
        self.views.len()
    }
}

#[inline]
fn largest_view<const PATTERNS: usize, const VIEWS: usize>(
    memo: [[Part; PATTERNS]; VIEWS],
) -> Estimate<[[Part; PATTERNS]; VIEWS]> {
    Estimate { value: memo.iter().map(|parts| Part::sum(parts)).fold(0, u32::max).into(), memo }
}

impl<S: State, const PATTERNS: usize, const VIEWS: usize> Estimator
    for PatternDatabases<S, PATTERNS, VIEWS>
{
    type State = S;
    /// By view, then by pattern. Those that do not exist stay at 0.
    type Memo = [[Part; PATTERNS]; VIEWS];

    fn evaluate(&self, state: S) -> Estimate<Self::Memo> {
        let cells = self.views[0].patterns[0].database.shape().cells();
        let tiles: Vec<_> = (0..cells).map(|cell| state.tile(cell)).collect();
        let mut memo = [[Part::default(); PATTERNS]; VIEWS];
        for (view, parts) in self.views.iter().zip(&mut memo) {
            parts.iter_mut().zip(&view.patterns).for_each(|(part, it)| *part = it.part(&tiles));
        }
        largest_view(memo)
    }

    #[inline]
    fn update(&self, parent: Estimate<Self::Memo>, _: S, slide: Slide) -> Estimate<Self::Memo> {
        let mut memo = parent.memo;
        for (view, parts) in self.views.iter().zip(&mut memo) {
            let owner = view.owner(slide.tile);
            parts[owner] = view.patterns[owner].after(parts[owner], slide);
        }
        largest_view(memo)
    }

    fn always_changes(&self) -> bool {
        true
    }

    fn count_tables(&self, tally: &mut TableTally) {
        let patterns = self.views.iter().flat_map(|view| &view.patterns);
        patterns.for_each(|pattern| pattern.database.count_tables(tally));
    }
}
