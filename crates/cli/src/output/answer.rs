//! How `solve` prints its answer for one board.

use crate::arguments::notation;
use crate::output::{console, drawing};
use anyhow::{Result, ensure};
use bytesize::ByteSize;
use slidebench_core::Metric;
use slidebench_harness::Attempt;
use slidebench_instances::{Instance, Notation};
use slidebench_results::{Record, Status};
use std::io::{self, Write};
use std::time::Duration;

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
    /// Also give each search's counters and time, on stderr
    #[arg(long)]
    stats: bool,
    /// The form of each board's line
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Print {
    /// The path
    Moves,
    /// The number of moves
    Length,
    /// The cost of the path, under --metric
    Cost,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// What --print asks for, or the status
    Text,
    /// An object with the columns of run's CSV
    Json,
}

impl AnswerArguments {
    /// Refuses what the format has no place for.
    pub fn check(&self) -> Result<()> {
        ensure!(
            self.format == Format::Text || (!self.show && self.notation == Notation::Blank),
            "--format json gives the blank's moves, so it takes neither --show nor --notation tile"
        );
        Ok(())
    }

    /// Prints one line, and with `--show` the boards along the path. The instance has its
    /// `position`, from 1, in `corpus`.
    pub fn print(
        &self,
        attempt: &Attempt,
        instance: &Instance,
        (corpus, position): (&str, usize),
        output: &mut impl Write,
    ) -> io::Result<()> {
        let record = || Record { instance: position as u64, ..attempt.record(corpus, instance) };
        let path = attempt.path.as_deref().filter(|_| attempt.status == Status::Solved);
        let line = match (path.zip(attempt.cost), self.print) {
            _ if self.format == Format::Json => serde_json::to_string(&record())?,
            (Some((path, _)), Print::Moves) => self.notation.write(path),
            (Some((path, _)), Print::Length) => path.len().to_string(),
            (Some((_, cost)), Print::Cost) => cost.to_string(),
            (None, _) => attempt.status.to_string(),
        };
        writeln!(output, "{line}")?;
        if self.show {
            let name = |step| self.notation.write(&[step]);
            drawing::draw_path(instance.puzzle().start(), path.unwrap_or_default(), name, output)?;
        }
        if self.stats {
            // On a terminal, each answer is then above its figures.
            output.flush()?;
            console::note(console::printable(&statistics(&record())));
        }
        Ok(())
    }
}

/// What is known of a search, under the names of the CSV's columns.
fn statistics(record: &Record) -> String {
    let count = |name, count: Option<u64>| Some(format!("{name} {}", count?));
    let figures = [
        count("length", record.length),
        record.cost.filter(|_| record.metric != Metric::Unit).map(|cost| format!("cost {cost}")),
        count("expanded", record.expanded),
        count("generated", record.generated),
        count("reexpanded", record.reexpanded.filter(|&boards| boards > 0)),
        count("peak_states", record.peak_states),
        record.peak_bytes.map(|bytes| format!("memory {}", ByteSize(bytes))),
        record.wall_ns.map(|wall| format!("time {:.1?}", Duration::from_nanos(wall))),
    ];
    let figures: Vec<_> = figures.into_iter().flatten().collect();
    if figures.is_empty() {
        return format!("board {}: {}, with no search", record.id, record.status);
    }
    format!("board {}: {}: {}", record.id, record.solver, figures.join(", "))
}
