//! Says on stderr why a board has no answer, and keeps the exit that all boards call for.

use crate::output::console::{self, printable};
use crate::process::exit::Exit;
use slidebench_core::{Metric, Puzzle, Stop};
use slidebench_harness::Attempt;
use slidebench_instances::Instance;
use slidebench_results::Status;

/// How the attempts so far have ended.
#[derive(Default)]
pub struct Endings {
    exits: Vec<Exit>,
    /// The metric of the puzzles that reached a limit, if any did.
    unsolved: Option<Metric>,
    has_warned: bool,
}

impl Endings {
    /// Explains `attempt`, unless it is a whole answer. Its search had ruled out all below `bound`.
    pub fn explain(&mut self, attempt: &Attempt, bound: u32, instance: &Instance) {
        let puzzle = instance.puzzle();
        let (exit, why) = match (attempt.status, &attempt.cut_short) {
            (Status::Solved, Some(stop)) => (Exit::Done, cut_short(stop) + &known(bound, puzzle)),
            (Status::Solved | Status::Unsolvable, _) => return,
            (Status::TimeLimit | Status::MemoryLimit | Status::NodeLimit, _) => {
                (Exit::Limit, format!("reached --{}{}", attempt.status, known(bound, puzzle)))
            }
            (Status::GaveUp, _) => (Exit::Limit, "the solver gave up; a path exists".into()),
            (Status::Unsupported, _) => (Exit::BadInput, attempt.message.clone()),
            (Status::Wrong | Status::Error, _) => (Exit::Failed, attempt.message.clone()),
        };
        console::note(printable(&format!("board {}: {why}", instance.id())));
        if exit == Exit::Limit {
            self.unsolved = Some(puzzle.metric());
        }
        if !self.exits.contains(&exit) {
            self.exits.push(exit);
        }
    }

    /// Says that the long search of `instance` may never end, once for all boards. Up to 4x4, the
    /// tables see every board through at unit cost.
    pub fn warn_of_long_search(&mut self, instance: &Instance) {
        let (shape, metric) = (instance.puzzle().shape(), instance.puzzle().metric());
        let will_end = metric == Metric::Unit && shape.rows().max(shape.columns()) <= 4;
        if !will_end && !std::mem::replace(&mut self.has_warned, true) {
            let id = printable(&instance.id());
            console::note(format_args!("board {id} may take very long; {}", advice(metric)));
        }
    }

    /// If a board has reached a limit, names a way that does not.
    pub fn suggest_quick(&self) {
        self.unsolved.map(advice).into_iter().for_each(console::note);
    }

    pub fn exit(&self) -> Exit {
        let worst_first = [Exit::Failed, Exit::BadInput, Exit::Limit];
        worst_first.into_iter().find(|exit| self.exits.contains(exit)).unwrap_or(Exit::Done)
    }
}

fn advice(metric: Metric) -> String {
    let best = if metric == Metric::Unit { "shortest" } else { "cheapest" };
    format!("for a path in a second that may not be the {best}, try solve --quick")
}

/// Under a metric, a bound is no number of moves.
fn known(bound: u32, puzzle: &Puzzle) -> String {
    let counts_moves = bound > 0 && puzzle.metric() == Metric::Unit;
    if counts_moves { format!("; it needs at least {bound} moves") } else { String::new() }
}

fn cut_short(stop: &Stop) -> String {
    let cause = match stop {
        Stop::TimeLimit => "--time-limit".into(),
        Stop::MemoryLimit => "--memory-limit".into(),
        Stop::NodeLimit => "--node-limit".into(),
        Stop::Interrupted => "an interruption".into(),
        other => other.to_string(),
    };
    format!("cut short by {cause}; this is the best path so far")
}
