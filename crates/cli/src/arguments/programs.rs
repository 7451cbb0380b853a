//! The arguments that enter outside programs in a race.

use anyhow::{Context, Result, ensure};
use slidebench_core::Guarantee;
use slidebench_harness::Program;
use slidebench_results::shell;
use std::env;

/// The hidden command under which this executable supervises a program.
pub const SUPERVISE: &str = "supervise";

/// Solvers in any language.
#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct ProgramArguments {
    /// An outside program that reads a board on stdin and prints udlr moves; may be repeated
    #[arg(long = "program", value_name = "NAME=COMMAND", value_parser = parse_program)]
    programs: Vec<(String, Vec<String>)>,
    /// What a program promises of its length: shortest, within-FACTOR or none [default: none]
    #[arg(long = "guarantee", value_name = "NAME=PROMISE", value_parser = parse_guarantee)]
    guarantees: Vec<(String, Guarantee)>,
}

impl ProgramArguments {
    /// The programs, each of which has been found.
    pub fn programs(&self) -> Result<Vec<Program>> {
        for (name, _) in &self.guarantees {
            let is_known = self.programs.iter().any(|(known, _)| known == name);
            ensure!(is_known, "--guarantee names {name:?}, but no --program has that name");
        }
        self.programs.iter().map(|(name, words)| self.program(name, words)).collect()
    }

    /// These arguments as words again.
    pub fn options(&self) -> impl Iterator<Item = String> {
        let programs = self
            .programs
            .iter()
            .map(|(name, words)| format!("--program={name}={}", shell::join(words)));
        programs.chain(
            self.guarantees.iter().map(|(name, promise)| format!("--guarantee={name}={promise}")),
        )
    }

    fn program(&self, name: &str, words: &[String]) -> Result<Program> {
        let executable = &words[0];
        ensure!(
            which::which(executable).is_ok(),
            "--program {name}: cannot find an executable {executable:?}. For one in this folder \
             write ./NAME, and for a script put its interpreter first"
        );
        let promised = self.guarantees.iter().rfind(|(promiser, _)| promiser == name);
        let ourselves = env::current_exe().context("cannot find our own executable")?;
        Ok(Program {
            name: name.into(),
            words: words.into(),
            guarantee: promised.map_or(Guarantee::None, |&(_, guarantee)| guarantee),
            supervisor: (ourselves, SUPERVISE),
        })
    }
}

fn split_name(text: &str) -> Result<(String, &str), String> {
    let (name, value) = text.split_once('=').unwrap_or_default();
    if name.trim().is_empty() {
        return Err("a name and = must come first".into());
    }
    Ok((name.trim().into(), value.trim()))
}

fn parse_program(text: &str) -> Result<(String, Vec<String>), String> {
    let (name, command) = split_name(text)?;
    // On Windows a backslash is part of a path, not an escape.
    let command = if cfg!(windows) { command.replace('\\', "/") } else { command.into() };
    let words = shell::split(&command).ok_or("a closing quote is missing")?;
    if words.is_empty() { Err("the command is empty".into()) } else { Ok((name, words)) }
}

fn parse_guarantee(text: &str) -> Result<(String, Guarantee), String> {
    let (name, guarantee) = split_name(text)?;
    Ok((name, guarantee.parse()?))
}
