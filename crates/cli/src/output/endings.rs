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
    /// The cells and the metric of the largest puzzle that reached a limit.
    largest_unsolved: Option<(usize, Metric)>,
}

impl Endings {
    /// Explains `attempt`, unless it is a whole answer. Its search had ruled out all below `bound`.
    pub fn explain(&mut self, attempt: &Attempt, bound: u32, instance: &Instance) {
        let puzzle = instance.puzzle();
        let (exit, why) = match (attempt.status, &attempt.cut_short) {
            (Status::Solved, Some(stop)) => (Exit::Done, cut_short(stop)),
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
            let unsolved = (puzzle.shape().cells(), puzzle.metric());
            self.largest_unsolved = self.largest_unsolved.max(Some(unsolved));
        }
        if !self.exits.contains(&exit) {
            self.exits.push(exit);
        }
    }

    /// If a board has reached a limit, names a solver that might not.
    pub fn suggest_quicker_solver(&self) {
        let Some((cells, metric)) = self.largest_unsolved else { return };
        let (heuristic, best) = match metric {
            Metric::Unit => ("linear-conflict", "shortest"),
            _ => ("manhattan", "cheapest"),
        };
        let (solver, weight) = if cells <= 25 { ("astar", ":weight=3") } else { ("greedy", "") };
        console::note(format_args!(
            "for a quick path that may not be the {best}, try -s {solver}:{heuristic}{weight}"
        ));
    }

    pub fn exit(&self) -> Exit {
        let worst_first = [Exit::Failed, Exit::BadInput, Exit::Limit];
        worst_first.into_iter().find(|exit| self.exits.contains(exit)).unwrap_or(Exit::Done)
    }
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
        other => other.to_string(),
    };
    format!("cut short by {cause}; this is the best path so far")
}
