//! One beam from one end of a puzzle to the other.

use super::best::Best;
use super::peeling::Peeling;
use super::plan::Ration;
use crate::line::{Line, after};
use crate::rows;
use crate::{Learned, with_cells};
use slidebench_bfs::beam::{Guide, Layers, Score};
use slidebench_core::{Budget, Counters, Metric, Path, Puzzle, Stop};
use slidebench_heuristics::learned::Network;
use std::time::Instant;

/// A board of more cells than this, or with a longer side, has lines finished first.
const MOST_CELLS: usize = 100;
const LONGEST_SIDE: usize = 16;

pub(super) struct Pass<'a> {
    best: &'a Best<'a>,
    ration: Ration,
    is_parallel: bool,
    budget: &'a Budget,
    began: Instant,
    /// The length of the best path when this pass began.
    to_beat: usize,
    path: Path,
    pub(super) counters: Counters,
    /// Whether it has dropped a board that a larger ration would have kept.
    pub(super) was_cramped: bool,
}

impl<'a> Pass<'a> {
    pub(super) fn new(
        best: &'a Best,
        ration: Ration,
        is_parallel: bool,
        budget: &'a Budget,
    ) -> Self {
        let (began, to_beat) = (Instant::now(), best.length());
        let (path, counters, was_cramped) = Default::default();
        Self { best, ration, is_parallel, budget, began, to_beat, path, counters, was_cramped }
    }

    /// Solves the puzzle, and shows `best` the path.
    pub(super) fn run(&mut self, is_reversed: bool) -> Result<(), Stop> {
        let puzzle = self.best.puzzle;
        let mut rest = if is_reversed { puzzle.reversed() } else { puzzle.clone() };
        loop {
            let (network, shape) = (Network::shipped(rest.goal()), rest.shape());
            let is_small =
                shape.cells() <= MOST_CELLS && shape.rows().max(shape.columns()) <= LONGEST_SIDE;
            if is_small && let Some(moves) = self.finish_all(&network, &rest)? {
                break self.extend(&moves);
            } else if self.is_beaten(rest.manhattan_distance() as usize) {
                return Ok(());
            }
            let Some(line) = Line::next(&rest) else { break self.extend(&rows::path(&rest)) };
            let moves = self.finish_line(&network, &rest, line)?;
            rest = line.crop(&after(&rest, &moves));
            self.extend(&moves);
        }
        self.best.consider(if is_reversed { self.path.reversed() } else { self.path.clone() })
    }

    /// The moves that solve `rest`, unless the beam stalls. If it has lost to the best path, any moves
    /// will do.
    fn finish_all(&mut self, network: &Network, rest: &Puzzle) -> Result<Option<Path>, Stop> {
        let (patience, mut is_stalled) = (2 * rest.shape().cells(), false);
        let result = with_cells!(rest, CELLS => self.search(&Learned::<CELLS>::new(network, rest), |layers| {
            is_stalled = layers.stalled_for() > patience;
            !is_stalled
        }));
        match result {
            Err(Stop::GaveUp) if is_stalled => Ok(None),
            Err(Stop::GaveUp) => Ok(Some(rows::path(rest))),
            result => result.map(Some),
        }
    }

    /// The moves that finish `line`. If the beam stalls, the hand goes on from its last progress.
    fn finish_line(&mut self, network: &Network, rest: &Puzzle, line: Line) -> Result<Path, Stop> {
        let (mut records, mut last, mut moves) = ([Score::MAX; 2], (0, 0), Path::default());
        let patience = rest.shape().cells();
        let result = with_cells!(rest, CELLS => {
            self.search(&Peeling::<CELLS>::new(network, rest, line), |layers| {
                for (place, node) in layers.nodes().iter().enumerate() {
                    for (record, measure) in records.iter_mut().zip(node.progress()) {
                        if measure < *record {
                            (*record, last) = (measure, (layers.depth(), place));
                        }
                    }
                }
                let is_stalled = layers.depth() > last.0 + patience;
                if is_stalled {
                    moves = layers.path_to(last.0, last.1);
                }
                !is_stalled
            })
        });
        match result {
            Err(Stop::GaveUp) => {
                let by_hand = line.finish(&after(rest, &moves));
                Ok(moves.then(&by_hand))
            }
            result => result,
        }
    }

    /// Runs a beam for as long as `goes_on` agrees and it might beat the best path.
    fn search<G: Guide>(
        &mut self,
        guide: &G,
        mut goes_on: impl FnMut(&Layers<G>) -> bool,
    ) -> Result<Path, Stop> {
        let mut counters = self.counters;
        let layers = Layers::new(guide, self.is_parallel, self.budget);
        let result = layers.search(&mut counters, |layers, counters| {
            let layers_left = self.to_beat.saturating_sub(self.path.len() + layers.depth());
            if self.is_beaten(layers.depth() + 2) || !goes_on(layers) {
                return 0;
            }
            let width = self.ration.width(self.began, counters, layers_left);
            self.was_cramped |= width < layers.children().min(self.ration.widest);
            width
        });
        self.counters = counters;
        result
    }

    /// Whether a path with so many `more` moves would be no better. Under a metric a longer path may
    /// be cheaper, so it gets some grace.
    fn is_beaten(&self, more: usize) -> bool {
        let grace = if self.best.puzzle.metric() == Metric::Unit { 0 } else { self.to_beat / 4 };
        self.path.len() + more >= self.to_beat + grace
    }

    fn extend(&mut self, moves: &Path) {
        self.path = std::mem::take(&mut self.path).then(moves);
    }
}
