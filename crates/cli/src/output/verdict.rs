//! The verdict of `verify` on an answer.

use crate::output::console;
use anyhow::{Context, Result};
use slidebench_core::{Metric, Move, Puzzle, ReplayError};
use slidebench_instances::{Instance, Notation};

/// What to say of an answer that is right, or of one that is wrong.
pub type Verdict = Result<String, String>;

/// The verdict on `answer`, which is a path or the word `unsolvable`.
pub fn on_answer(instance: &Instance, answer: &str, notation: Option<Notation>) -> Result<Verdict> {
    if answer.trim().eq_ignore_ascii_case("unsolvable") {
        return Ok(judge_unsolvable(instance.puzzle()));
    }
    let notation = notation.unwrap_or_else(|| Notation::of(answer));
    Ok(judge_path(instance, &notation.read(answer).context("MOVES")?, notation))
}

fn judge_unsolvable(puzzle: &Puzzle) -> Verdict {
    if puzzle.is_solvable() {
        Err("wrong: the board can reach the goal".into())
    } else {
        Ok("ok: the board cannot reach the goal".into())
    }
}

fn judge_path(instance: &Instance, path: &[Move], notation: Notation) -> Verdict {
    let (puzzle, length) = (instance.puzzle(), path.len());
    if let Err(error) = puzzle.replay(path) {
        suggest_other_notation(puzzle, path, notation);
        let aside = if puzzle.is_solvable() { "" } else { "; the board is unsolvable" };
        return Err(format!("wrong: {}{aside}", describe(&error, notation)));
    }
    let unit = if length == 1 { "move" } else { "moves" };
    let aside = match puzzle.cost(path).filter(|_| puzzle.metric() != Metric::Unit) {
        Some(cost) => {
            let least = instance.optimal_cost().map(|best| format!("; the cheapest costs {best}"));
            Some(format!(", at a cost of {cost}{}", least.unwrap_or_default()))
        }
        None => instance.optimal_length().map(|best| format!("; the shortest has {best}")),
    };
    Ok(format!("ok: the path reaches the goal in {length} {unit}{}", aside.unwrap_or_default()))
}

fn describe(error: &ReplayError, notation: Notation) -> String {
    match (error, notation) {
        (&ReplayError::OffTheBoard { position, direction }, Notation::Tile) => {
            format!("move {position} ({}) has no tile to slide", notation.write(&[direction]))
        }
        _ => error.to_string(),
    }
}

fn suggest_other_notation(puzzle: &Puzzle, path: &[Move], notation: Notation) {
    let flipped: Vec<_> = path.iter().map(|step| step.opposite()).collect();
    if puzzle.replay(&flipped).is_ok() {
        let other = if notation == Notation::Tile { "blank" } else { "tile" };
        console::note(format_args!("note: the path does reach the goal with --notation {other}"));
    }
}
