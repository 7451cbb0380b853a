//! The commands, one a file.
//!
//! Each has its own `Arguments` and a `run` that returns how to exit. Data goes to stdout through
//! `writeln!`, whose `io::Error` is passed up so that a closed pipe ends the command quietly.

mod census;
pub mod compare;
mod completions;
mod generate;
mod label;
mod list;
mod merge;
pub mod report;
mod run;
mod solve;
mod submit;
mod supervise;
mod tables;
mod trace;
mod verify;

use crate::Registry;
use crate::arguments::hints;
use crate::process::exit::Exit;
use clap::{CommandFactory, Parser};
use std::env;
use std::process::ExitCode;

/// Runs the command line of this process, with the solvers in `registry`.
pub fn main(registry: &Registry) -> ExitCode {
    let command_line = CommandLine::try_parse().unwrap_or_else(|error| {
        let words = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        hints::with_spec(error, &words.collect::<Vec<_>>(), &CommandLine::command()).exit()
    });
    let result = command_line.command.run(registry);
    result.unwrap_or_else(|error| Exit::after_error(&error)).into()
}

/// Solves sliding-tile puzzles with many search strategies, and compares them fairly.
#[derive(Parser)]
#[command(name = "slidebench", version)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print a solution for each board
    Solve(solve::Arguments),
    /// Watch searches of one board: a CSV row for each expansion, or a page that plays them
    Trace(trace::Arguments),
    /// Race solvers over a corpus, and write a CSV row for each run
    Run(run::Arguments),
    /// Do a run as a Slurm job array
    Submit(submit::Arguments),
    /// Join the shards of a run into one CSV
    Merge(merge::Arguments),
    #[command(name = crate::arguments::programs::SUPERVISE, hide = true)]
    Supervise,
    /// Make tables and charts from stored results
    Report(report::Arguments),
    /// Fail if new results are worse than a base
    Compare(compare::Arguments),
    /// Write a corpus of random boards, uniform or at given depths
    Generate(generate::Arguments),
    /// Write a corpus again, with its shortest lengths and the values of heuristics
    Label(label::Arguments),
    /// Replay a path, and say whether it reaches the goal or where it fails
    Verify(verify::Arguments),
    /// Count the boards at each distance from the goal
    Census(census::Arguments),
    /// Build, list or clear the cache of pattern databases
    #[command(subcommand)]
    Tables(tables::Action),
    /// Name the solvers, heuristics and built-in corpora
    List,
    /// Print the script that completes commands and flags in a shell
    Completions(completions::Arguments),
}

impl Command {
    fn run(self, registry: &Registry) -> anyhow::Result<Exit> {
        crate::process::signals::survive_file_size_limit();
        crate::process::environment::cap_vector_level().map_err(anyhow::Error::msg)?;
        match self {
            Self::Solve(arguments) => solve::run(arguments, registry),
            Self::Trace(arguments) => trace::run(&arguments, registry),
            Self::Run(arguments) => run::run(arguments, registry),
            Self::Submit(arguments) => submit::run(arguments, registry),
            Self::Merge(arguments) => merge::run(arguments),
            Self::Supervise => supervise::run(),
            Self::Report(arguments) => report::run(&arguments),
            Self::Compare(arguments) => compare::run(&arguments),
            Self::Generate(arguments) => generate::run(arguments),
            Self::Label(arguments) => label::run(arguments, registry),
            Self::Verify(arguments) => verify::run(arguments),
            Self::Census(arguments) => census::run(&arguments),
            Self::Tables(action) => tables::run(&action, registry),
            Self::List => list::run(registry),
            Self::Completions(arguments) => completions::run(arguments, CommandLine::command()),
        }
    }
}
