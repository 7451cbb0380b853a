//! The commands that search nothing.

use crate::commands;
use crate::output::verdict;
use anyhow::{Result, anyhow, bail};
use clap::{Args, Command, FromArgMatches};
use slidebench_instances::{Instance, Notation};
use std::ffi::OsString;

/// Whether `answer` is right, and the verdict in words.
pub fn verify(instance: &Instance, answer: &str, notation: Option<&str>) -> Result<(bool, String)> {
    let notation = match notation {
        None => None,
        Some("blank") => Some(Notation::Blank),
        Some("tile") => Some(Notation::Tile),
        Some(other) => bail!("--notation is blank or tile, not {other:?}"),
    };
    let verdict = verdict::on_answer(instance, answer, notation)?;
    Ok((verdict.is_ok(), verdict.unwrap_or_else(|fault| fault)))
}

/// Does `report` with `words` as its arguments, so that it has every option of the command.
pub fn report(words: &[OsString]) -> Result<()> {
    commands::report::run(&parse(words)?).map(drop)
}

/// Whether `compare` passes with `words` as its arguments, and the verdict in words.
pub fn compare(words: &[OsString]) -> Result<(bool, String)> {
    parse::<commands::compare::Arguments>(words)?.judge()
}

fn parse<Arguments: Args + FromArgMatches>(words: &[OsString]) -> Result<Arguments> {
    let command = Arguments::augment_args(Command::new("").no_binary_name(true));
    let matches = command.try_get_matches_from(words);
    matches.and_then(|matches| Arguments::from_arg_matches(&matches)).map_err(|error| {
        // The first paragraph gives the cause. The rest is for someone at a shell.
        let text = error.to_string();
        let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
        anyhow!(cause.replace("\n ", ""))
    })
}
