//! `verify`: replays a path.

use crate::arguments::input::{InputArguments, only_board};
use crate::arguments::notation;
use crate::output::verdict;
use crate::process::exit::Exit;
use anyhow::{Context, Result, ensure};
use slidebench_instances::Notation;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, or a file that holds it, or - for stdin
    board: String,
    /// The answer to check: moves such as ullddr, UL2 or "up, left", or the word unsolvable,
    /// or - for stdin
    moves: String,
    /// What the letters stand for [default: blank, or tile for capitals with counts]
    #[arg(long, value_parser = notation::parser())]
    notation: Option<Notation>,
    #[command(flatten)]
    input: InputArguments,
}

pub fn run(arguments: Arguments) -> Result<Exit> {
    ensure!(
        arguments.board != "-" || arguments.moves != "-",
        "only one of BOARD and MOVES can be - for stdin"
    );
    let instance = only_board(arguments.input.read_board(&arguments.board)?, "verify")?;
    let moves = match &*arguments.moves {
        "-" => io::read_to_string(io::stdin()).context("cannot read MOVES from stdin")?,
        _ => arguments.moves,
    };
    let verdict = verdict::on_answer(&instance, &moves, arguments.notation)?;
    let (Ok(message) | Err(message)) = &verdict;
    let written = writeln!(io::stdout(), "{message}");
    if verdict.is_err() {
        // A closed pipe must not turn a wrong answer into success.
        return Ok(Exit::Failed);
    }
    written.context("cannot write the verdict")?;
    Ok(Exit::Done)
}
