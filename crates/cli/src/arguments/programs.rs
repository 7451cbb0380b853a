//! The arguments that enter outside programs in a race.

use crate::arguments::program_folder;
use anyhow::{Context, Result, ensure};
use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use slidebench_core::{Guarantee, Metric};
use slidebench_harness::{AnswerForm, Convention, Pattern, Program};
use slidebench_results::shell;
use std::env;

/// The hidden command under which this executable supervises a program.
pub const SUPERVISE: &str = "supervise";

const HEADING: &str = "Outside programs";

/// Solvers in any language.
#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct ProgramArguments {
    /// An outside program that reads a board on stdin and prints udlr moves; may be repeated
    #[arg(long = "program", value_name = "NAME=COMMAND", value_parser = parse_program)]
    #[arg(help_heading = HEADING)]
    programs: Vec<(String, Vec<String>)>,
    /// Every executable file in DIR, and every .py file by python3, each named after its file
    #[arg(long = "programs", value_name = "DIR", help_heading = HEADING)]
    folders: Vec<String>,
    /// What a program promises: shortest, within-FACTOR or none; without NAME=, what all do
    /// [default: none, but shortest with --program-answer length]
    #[arg(long = "guarantee", value_name = "NAME=PROMISE", value_parser = parse_guarantee)]
    #[arg(help_heading = HEADING)]
    guarantees: Vec<(Option<String>, Guarantee)>,
    /// What goes to stdin, from {tiles}, {list}, {grid}, {goal}, {rows} and {columns}. With any
    /// --program-* flag these work in COMMAND too, as does {file}, which holds the input
    /// [default: {tiles}\n]
    #[arg(long, value_name = "TEMPLATE", value_parser = Convention::check_input)]
    #[arg(allow_hyphen_values = true, help_heading = HEADING)]
    program_input: Option<String>,
    /// How the blank is written [default: x]
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, help_heading = HEADING)]
    program_blank: Option<String>,
    /// The blank's moves, the tiles' motion, the tiles moved, or the length alone [default: moves]
    #[arg(long, value_name = "FORM", value_parser = answer_parser(), help_heading = HEADING)]
    program_answer: Option<AnswerForm>,
    /// What a program prints for an unsolvable board [default: unsolvable]
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new())]
    #[arg(allow_hyphen_values = true, help_heading = HEADING)]
    program_unsolvable: Option<String>,
    /// Where the answer is in a longer output: the first group of the last match
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, help_heading = HEADING)]
    program_pattern: Option<Pattern>,
}

impl ProgramArguments {
    /// The programs for a race under `metric`. Each one that was named singly has been found.
    pub fn programs(&self, metric: Metric) -> Result<Vec<Program>> {
        let commands = self.commands()?;
        for name in self.guarantees.iter().flat_map(|(name, _)| name) {
            let is_known = commands.iter().any(|(known, _)| known == name);
            ensure!(is_known, "--guarantee names {name:?}, but no --program has that name");
        }
        if let (Some(option), []) = (self.options().next(), &commands[..]) {
            anyhow::bail!("{option} is for outside programs: add --program or --programs");
        }
        ensure!(
            metric == Metric::Unit || self.program_answer != Some(AnswerForm::Length),
            "--program-answer length cannot be judged under --metric {metric}: a cost needs the moves"
        );
        commands.into_iter().map(|(name, words)| self.program(name, words)).collect()
    }

    /// These arguments as words again.
    pub fn options(&self) -> impl Iterator<Item = String> {
        let programs = self.programs.iter();
        let programs =
            programs.map(|(name, words)| format!("--program={name}={}", shell::join(words)));
        let folders = self.folders.iter().map(|folder| format!("--programs={folder}"));
        let guarantees = self.guarantees.iter().map(|(name, promise)| match name {
            Some(name) => format!("--guarantee={name}={promise}"),
            None => format!("--guarantee={promise}"),
        });
        programs.chain(folders).chain(guarantees).chain(self.convention().flags())
    }

    fn commands(&self) -> Result<Vec<(String, Vec<String>)>> {
        for (name, words) in &self.programs {
            let executable = &words[0];
            let is_filled_in =
                executable.contains('{') && self.convention() != Convention::default();
            ensure!(
                is_filled_in || which::which(executable).is_ok(),
                "--program {name}: cannot find an executable {executable:?}. For one in this \
                 folder write ./NAME, and for a script put its interpreter first"
            );
        }
        let mut commands = self.programs.clone();
        for folder in &self.folders {
            let found = program_folder::commands_in(folder);
            commands.extend(found.with_context(|| format!("--programs {folder}"))?);
        }
        Ok(commands)
    }

    fn convention(&self) -> Convention {
        Convention {
            input: self.program_input.clone(),
            blank: self.program_blank.clone(),
            answer: self.program_answer,
            unsolvable: self.program_unsolvable.clone(),
            pattern: self.program_pattern.clone(),
        }
    }

    fn program(&self, name: String, words: Vec<String>) -> Result<Program> {
        let promise_of =
            |promiser| self.guarantees.iter().rfind(|(name, _)| name.as_ref() == promiser);
        let guarantee = match promise_of(Some(&name)).or(promise_of(None)) {
            Some(&(_, guarantee)) => guarantee,
            // A length that comes with no path can be checked only against the shortest.
            None if self.program_answer == Some(AnswerForm::Length) => Guarantee::Shortest,
            None => Guarantee::None,
        };
        let supervisor = (env::current_exe().context("cannot find our own executable")?, SUPERVISE);
        Ok(Program { name, words, guarantee, convention: self.convention(), supervisor })
    }
}

fn answer_parser() -> impl TypedValueParser<Value = AnswerForm> {
    let named = |name| AnswerForm::ALL.into_iter().find(|form| form.name() == name);
    PossibleValuesParser::new(AnswerForm::ALL.map(AnswerForm::name))
        .map(move |name: String| named(name).unwrap_or_default())
}

fn parse_program(text: &str) -> Result<(String, Vec<String>), String> {
    let (name, command) = text.split_once('=').unwrap_or_default();
    if name.trim().is_empty() {
        return Err("a name and = must come first".into());
    }
    // On Windows a backslash is part of a path, not an escape.
    let command = if cfg!(windows) { command.replace('\\', "/") } else { command.into() };
    let words = shell::split(command.trim()).ok_or("a closing quote is missing")?;
    if words.is_empty() {
        Err("the command is empty".into())
    } else {
        Ok((name.trim().into(), words))
    }
}

fn parse_guarantee(text: &str) -> Result<(Option<String>, Guarantee), String> {
    let (name, promise) = text.rsplit_once('=').unzip();
    Ok((name.map(|name| name.trim().into()), promise.unwrap_or(text).trim().parse()?))
}
