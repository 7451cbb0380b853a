//! How `solve` prints its answer for one board.

use crate::arguments::notation;
use crate::output::drawing;
use slidebench_core::Board;
use slidebench_harness::Attempt;
use slidebench_instances::Notation;
use slidebench_results::Status;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct AnswerArguments {
    /// What to print for a board that is solved
    #[arg(long, value_enum, default_value = "moves")]
    print: Print,
    /// What the letters of the moves stand for
    #[arg(long, value_parser = notation::parser(), default_value = "blank")]
    notation: Notation,
    /// Draw the board after each move, below the answer
    #[arg(long)]
    show: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Print {
    /// The path
    Moves,
    /// The number of moves
    Length,
}

impl AnswerArguments {
    /// Prints one line, and with `--show` the boards from `start` on.
    pub fn print(
        &self,
        start: &Board,
        attempt: &Attempt,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let path = attempt.path.as_deref().filter(|_| attempt.status == Status::Solved);
        match (path, self.print) {
            (Some(path), Print::Moves) => writeln!(output, "{}", self.notation.write(path))?,
            (Some(path), Print::Length) => writeln!(output, "{}", path.len())?,
            (None, _) => writeln!(output, "{}", attempt.status)?,
        }
        if self.show {
            let name = |step| self.notation.write(&[step]);
            drawing::draw_path(start, path.unwrap_or_default(), name, output)?;
        }
        Ok(())
    }
}
