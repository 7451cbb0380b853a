//! `compare`: the regression gate.

use crate::output::console;
use crate::process::exit::Exit;
use anyhow::Context;
use slidebench_report::{Comparison, Results, Rules};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The results to hold against: a CSV, or a folder of them
    base: PathBuf,
    /// The results to judge: a CSV, or a folder of them
    new: PathBuf,
    /// Fail if a solver is surely more than this much slower; needs 5 repeats on each side
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
    time_threshold: Option<f64>,
    /// Fail if instructions grow by more than this; needs instructions=N in the column extra
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
    instruction_threshold: Option<f64>,
    /// Let a path be this much longer, or under a metric dearer
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
    length_tolerance: Option<f64>,
    /// Let a board take this many more nodes
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
    node_tolerance: Option<f64>,
    /// Let a board take this much more memory
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
    memory_tolerance: Option<f64>,
    /// Pass boards and solvers that BASE does not have
    #[arg(long)]
    allow_added: bool,
    /// Compare only this solver of BASE [default: the same as --new-solver]
    #[arg(long, value_name = "SPEC")]
    base_solver: Option<String>,
    /// Compare only this solver of NEW [default: the same as --base-solver]
    #[arg(long, value_name = "SPEC")]
    new_solver: Option<String>,
    /// How to write the verdict
    #[arg(long, value_name = "F", default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For a terminal
    Text,
    /// For a pull request
    Markdown,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let (passes, verdict) = arguments.judge()?;
    let written = io::stdout().write_all(verdict.as_bytes());
    // A closed pipe ends a command with success, which must not hide a regression.
    if !passes {
        return Ok(Exit::Failed);
    }
    written.context("cannot write the verdict")?;
    Ok(Exit::Done)
}

impl Arguments {
    /// Whether the new results pass, and the verdict in words.
    pub fn judge(&self) -> anyhow::Result<(bool, String)> {
        let (base, new) = (Results::read(&[&self.base])?, Results::read(&[&self.new])?);
        let rules = self.rules();
        let comparison = Comparison::new(&base, &new, &rules)?;
        comparison.warnings().iter().for_each(console::warn);
        let verdict = match self.format {
            Format::Text => comparison.text(),
            Format::Markdown => comparison.markdown(),
        };
        Ok((comparison.passes(), verdict))
    }

    fn rules(&self) -> Rules {
        let (base, new) = (self.base_solver.as_ref(), self.new_solver.as_ref());
        Rules {
            time_threshold: self.time_threshold,
            instruction_threshold: self.instruction_threshold,
            length_tolerance: self.length_tolerance,
            node_tolerance: self.node_tolerance,
            memory_tolerance: self.memory_tolerance,
            allow_added: self.allow_added,
            solvers: base.or(new).cloned().zip(new.or(base).cloned()),
        }
    }
}

fn parse_percent(text: &str) -> Result<f64, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).trim().parse().ok();
    number
        .filter(|percent| (0.0..f64::INFINITY).contains(percent))
        .ok_or("write a percentage of 0 or more, such as 5")
}
