//! The order of a class: by right answers, then by length, then by time.

use crate::results::{Corpus, Measure, Series};
use slidebench_core::Guarantee;
use slidebench_results::Status;
use std::cmp::Reverse;

/// How one entrant did.
pub struct Standing<'a> {
    pub series: &'a Series,
    /// From 1. Entrants that nothing tells apart share a rank.
    pub rank: usize,
    /// The boards that it solved within its guarantee, or rightly called unsolvable.
    pub right: usize,
    /// Its valid paths that are not the best known, whether or not it promised better.
    pub longer: Vec<Detour>,
    /// Those of them that break its guarantee, and so are not right.
    pub too_long: usize,
    /// The total cost of its valid paths, over that of the best ones known for the same boards.
    pub cost_ratio: Option<f64>,
    /// Its average over the boards that it solved.
    pub time: Option<f64>,
}

/// A valid path, and the best one known for its board.
pub struct Detour {
    pub board: usize,
    pub cost: f64,
    pub best: f64,
}

/// Every entrant, the best first.
pub fn standings(corpus: &Corpus) -> Vec<Standing<'_>> {
    let best_cost = |board| {
        let found = corpus.latest().filter_map(|series| series.valid_cost(board));
        found.chain(corpus.instances[board].least_cost).fold(f64::INFINITY, f64::min)
    };
    let best: Vec<f64> = (0..corpus.instances.len()).map(best_cost).collect();
    let mut all: Vec<_> = corpus.latest().map(|series| Standing::new(series, &best)).collect();
    all.sort_by_key(Standing::merit);
    for place in 0..all.len() {
        let is_tied = place > 0 && all[place].merit() == all[place - 1].merit();
        all[place].rank = if is_tied { all[place - 1].rank } else { place + 1 };
    }
    all
}

impl<'a> Standing<'a> {
    fn new(series: &'a Series, best: &[f64]) -> Self {
        let path =
            |board| Some(Detour { board, cost: series.valid_cost(board)?, best: best[board] });
        let paths = || series.boards().filter_map(path);
        let found: f64 = paths().map(|path| path.cost).sum();
        let least: f64 = paths().map(|path| path.best).sum();
        let is_longer = |path: &Detour| {
            !series.solved(path.board) || !Guarantee::Shortest.allows_cost(path.cost, path.best)
        };
        let longer: Vec<Detour> = paths().filter(is_longer).collect();
        let cost_ratio = if longer.is_empty() {
            paths().next().map(|_| 1.0)
        } else {
            (least > 0.0).then(|| found / least)
        };
        Self {
            series,
            rank: 0,
            right: series.count(Status::Solved) + series.count(Status::Unsolvable),
            too_long: longer.iter().filter(|path| !series.solved(path.board)).count(),
            longer,
            cost_ratio,
            time: series.average(Measure::Time, &series.solved_boards()),
        }
    }

    /// The answers that are `wrong` for another reason than their length.
    pub fn false_answers(&self) -> usize {
        self.series.count(Status::Wrong) - self.too_long
    }

    /// Less is better. A path that is merely too long beats a false one, or none.
    fn merit(&self) -> impl Ord + use<> {
        // Numbers of 0 or more are in the order of their bits.
        let rising = |value: Option<f64>| value.unwrap_or(f64::INFINITY).to_bits();
        (Reverse((self.right, self.too_long)), rising(self.cost_ratio), rising(self.time))
    }
}
