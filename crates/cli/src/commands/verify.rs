//! `verify`: replays a path.

use crate::arguments::input::InputArguments;
use crate::arguments::notation;
use crate::output::console;
use crate::process::exit::Exit;
use anyhow::{Context, Result, bail};
use slidebench_core::{Metric, Move, Puzzle, ReplayError};
use slidebench_instances::{Instance, Notation};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, or a file that holds it, or - for stdin
    board: String,
    /// The answer to check: moves such as ullddr, UL2 or "up, left", or the word unsolvable
    moves: String,
    /// What the letters stand for [default: blank, or tile for capitals with counts]
    #[arg(long, value_parser = notation::parser())]
    notation: Option<Notation>,
    #[command(flatten)]
    input: InputArguments,
}

/// What to say of an answer that is right, or of one that is wrong.
type Verdict = Result<String, String>;

pub fn run(arguments: Arguments) -> Result<Exit> {
    let corpus = arguments.input.read_board(&arguments.board)?;
    let [instance] = corpus.instances() else {
        let (name, boards) = (console::printable(corpus.name()), corpus.instances().len());
        bail!("{name} holds {boards} boards, but verify takes one");
    };
    let verdict = if arguments.moves.trim().eq_ignore_ascii_case("unsolvable") {
        judge_unsolvable(instance.puzzle())
    } else {
        let notation = arguments.notation.unwrap_or_else(|| Notation::of(&arguments.moves));
        judge_path(instance, &notation.read(&arguments.moves).context("MOVES")?, notation)
    };
    let (Ok(message) | Err(message)) = &verdict;
    let written = writeln!(io::stdout(), "{message}");
    if verdict.is_err() {
        // A closed pipe must not turn a wrong answer into success.
        return Ok(Exit::Failed);
    }
    written.context("cannot write the verdict")?;
    Ok(Exit::Done)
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
