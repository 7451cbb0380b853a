//! The boards that a solver did not answer rightly, and why.

use rustc_hash::FxHashMap;
use slidebench_core::{Guarantee, Path, Puzzle};
use slidebench_results::{Record, Status};

/// A longer list is one that nobody reads; the counts stay complete.
const MOST_OF_A_KIND: usize = 10;

#[derive(Debug, Default)]
pub struct Failures {
    /// The first few of each kind, one for a board.
    pub examples: Vec<Failure>,
    /// For each board with a `wrong` run, the cost of its path if every such path is valid.
    wrong_paths: FxHashMap<usize, Option<f64>>,
}

#[derive(Debug)]
pub struct Failure {
    pub board: usize,
    pub status: Status,
    /// Whether the path is valid, and wrong only in being longer than promised.
    pub is_too_long: bool,
    pub message: String,
}

impl Failures {
    /// Takes note of a run that failed. `earlier` is the worst status of the repeats before it.
    pub fn add(&mut self, board: usize, record: &Record, earlier: Option<Status>) {
        let (status, mut is_worst) = (record.status, Some(record.status) > earlier);
        let cost = record.cost.filter(|_| is_too_long(record));
        if status == Status::Wrong {
            let known = self.wrong_paths.entry(board).or_insert(cost);
            is_worst |= earlier == Some(status) && known.is_some() && cost.is_none();
            *known = known.zip(cost).map(|(known, cost)| known.max(cost));
        }
        if !is_worst {
            return;
        }
        self.examples.retain(|example| example.board != board);
        let is_too_long = cost.is_some();
        let is_alike = |it: &&Failure| (it.status, it.is_too_long) == (status, is_too_long);
        if self.examples.iter().filter(is_alike).count() < MOST_OF_A_KIND {
            let message = record.message.clone();
            self.examples.push(Failure { board, status, is_too_long, message });
        }
    }

    /// The cost of the path on `board`, if it is valid and yet `wrong`.
    pub fn excessive_cost(&self, board: usize) -> Option<f64> {
        *self.wrong_paths.get(&board)?
    }

    pub fn message(&self, board: usize) -> Option<&str> {
        self.examples.iter().find(|example| example.board == board).map(|it| &*it.message)
    }
}

/// The status `wrong` stands for a false answer and for a broken promise. A replay tells which.
fn is_too_long(record: &Record) -> bool {
    let replays = || {
        let puzzle = Puzzle::new(record.board.parse().ok()?, record.goal.parse().ok()?).ok()?;
        puzzle.replay(&record.moves.parse::<Path>().ok()?).ok()
    };
    record.status == Status::Wrong
        && record.guarantee.parse().is_ok_and(|promise: Guarantee| promise != Guarantee::None)
        && record.cost > record.optimal_cost
        && replays().is_some()
}
