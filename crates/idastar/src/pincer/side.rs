//! The two directions of a puzzle, and the choice of a direction and of views.

use super::shelf::Shelf;
use super::survey::Survey;
use crate::batch::Automaton;
use slidebench_core::{Budget, Counters, Metric, Move, PrepareError, Puzzle, Stop, Tables};
use slidebench_heuristics::pdb::{Collection, Part};
use slidebench_search::TableTally;
use slidebench_search::parts::MoveTable;
use std::{cmp::Reverse, sync::Arc};

/// The width of a survey that need only tell the order of magnitude.
const ROUGH_WIDTH: usize = 50;
const NARROWEST: usize = 12;
const WIDEST: usize = 10_000;
/// How many surveys go into a choice, on each side.
const ROUNDS: usize = 4;

/// The puzzle in one direction, with the views that the tables give towards its goal.
pub(super) struct Side {
    pub(super) puzzle: Puzzle,
    pub(super) is_reversed: bool,
    pub(super) collection: Collection,
    /// By pattern, its part of the start.
    parts: Vec<Part>,
}

/// A side, and the views to search it with.
pub(super) struct Choice<'a> {
    pub(super) side: &'a Side,
    pub(super) views: Vec<usize>,
    /// The boards that its last iteration is likely to generate.
    size: f64,
}

pub(super) struct Sides {
    forward: Side,
    /// Unless no view fits the start as a goal.
    backward: Option<Side>,
    pub(super) automaton: Arc<Automaton>,
    pub(super) moves: Arc<MoveTable>,
}

impl Sides {
    pub(super) fn new(
        puzzle: &Puzzle,
        shelf: Shelf,
        tables: &Tables,
    ) -> Result<Self, PrepareError> {
        let [forward, backward] = shelf.views(puzzle)?;
        let side = |puzzle: Puzzle, views: &[_], is_reversed| {
            let collection = Collection::new(puzzle.goal(), views, tables)?;
            let parts = collection.parts(puzzle.start());
            Ok(Side { puzzle, is_reversed, collection, parts })
        };
        Ok(Self {
            automaton: Automaton::shared(puzzle.shape(), tables)?,
            moves: MoveTable::shared(puzzle.shape(), Metric::Unit, Move::ALL, tables)?,
            forward: side(puzzle.clone(), &forward, false)?,
            backward: (!backward.is_empty())
                .then(|| side(puzzle.reversed(), &backward, true))
                .transpose()?,
        })
    }

    fn iter(&self) -> impl Iterator<Item = &Side> {
        [&self.forward].into_iter().chain(&self.backward)
    }

    pub(super) fn table_bytes(&self) -> u64 {
        let mut tally = TableTally::default();
        self.iter().for_each(|side| side.collection.count_tables(&mut tally));
        tally.bytes() + self.automaton.bytes()
    }

    /// The largest estimate of any view.
    pub(super) fn lower_bound(&self) -> u32 {
        self.iter().flat_map(|side| side.collection.values(&side.parts)).max().unwrap_or(0)
    }

    /// About how many boards it takes to prove that no path is shorter than `length`.
    pub(super) fn rough_size(
        &self,
        length: u32,
        budget: &Budget,
        counters: &mut Counters,
    ) -> Result<f64, Stop> {
        let mut size =
            |side| self.descend(side, length, (1, ROUGH_WIDTH), budget, counters).map(|it| it.size);
        self.iter().try_fold(f64::MAX, |least, side| Ok(least.min(size(side)?)))
    }

    /// The likely cheapest way to that proof. Choosing takes a twentieth or so of its rough `size`.
    pub(super) fn choose(
        &self,
        length: u32,
        size: f64,
        threads: usize,
        budget: &Budget,
        counters: &mut Counters,
    ) -> Result<Choice<'_>, Stop> {
        // What one more board in each layer of the surveys costs, in boards of the proof.
        let price = 150_000 + 3500 * self.forward.collection.views.len();
        let width = ((size / price as f64) as usize).clamp(NARROWEST, WIDEST);
        let left = budget.limits().nodes.unwrap_or(u64::MAX).saturating_sub(counters.generated);
        let budget = budget.with_nodes(left);
        let best_of = |side| {
            let mut counters = Counters::default();
            (self.descend(side, length, (ROUNDS, width), &budget, &mut counters), counters)
        };
        let (forward, backward) =
            (|| best_of(&self.forward), || self.backward.as_ref().map(best_of));
        let (forward, backward) =
            if threads > 1 { rayon::join(forward, backward) } else { (forward(), backward()) };
        counters.include(&forward.1);
        let Some((backward, spent)) = backward else { return forward.0 };
        counters.include(&spent);
        Ok(std::cmp::min_by(forward.0?, backward?, |one, other| one.size.total_cmp(&other.size)))
    }

    /// Starts from the two views with the highest estimates. Each round adds the view that prunes the
    /// most of what those two leave, and the next round drops the oldest of the three.
    fn descend<'a>(
        &self,
        side: &'a Side,
        length: u32,
        (rounds, width): (usize, usize),
        budget: &Budget,
        counters: &mut Counters,
    ) -> Result<Choice<'a>, Stop> {
        let values: Vec<_> = side.collection.values(&side.parts).collect();
        let mut views = Vec::from_iter(0..values.len());
        views.sort_by_key(|&view| Reverse(values[view]));
        views.truncate(2);
        let (bound, transitions, mut sizes) =
            (length.saturating_sub(2), self.automaton.transitions(), Vec::new());
        let survey = Survey {
            puzzle: &side.puzzle,
            collection: &side.collection,
            transitions,
            bound,
            width,
        };
        for _ in 0..rounds {
            views.drain(..views.len().saturating_sub(2));
            let by_view = survey.run(&side.parts, &views, budget, counters)?;
            let others = (0..values.len()).filter(|view| !views.contains(view));
            let best = others.min_by(|&one, &other| by_view[one].total_cmp(&by_view[other]));
            sizes.push(by_view[best.unwrap_or(views[0])]);
            views.extend(best);
        }
        // The later rounds differ mostly by chance, so their mean is the better estimate.
        let later = &sizes[rounds / 2..];
        Ok(Choice { side, views, size: later.iter().sum::<f64>() / later.len() as f64 })
    }
}
