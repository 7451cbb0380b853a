//! Boards that come without a command line.

use crate::arguments::input::{InputArguments, only_board, with_warnings_shown};
use anyhow::{Context, Error, Result, anyhow};
use slidebench_instances::{Corpus, Instance};
use std::path::PathBuf;

/// Where boards come from.
#[derive(Clone, Debug)]
pub enum Source {
    /// Whatever a command takes as a CORPUS or a BOARD.
    Argument(PathBuf),
    /// The items of a list or an array, a board a line.
    Items(String),
}

/// How boards are read, as the flags of the same names would say.
#[derive(Clone, Debug)]
pub struct Reading(InputArguments);

impl Reading {
    /// Fails on a size or a metric that is none. The goal is read with the boards.
    pub fn new(goal: Option<String>, size: Option<&str>, metric: &str) -> Result<Self> {
        let size = size.map(str::parse).transpose()?;
        let metric = metric.parse().map_err(Error::msg).context("--metric")?;
        Ok(Self(InputArguments::new(goal, size, metric)))
    }

    /// The boards of `source`. A bad item is named by its index.
    pub fn corpus(&self, source: &Source) -> Result<Corpus> {
        let lines = match source {
            Source::Argument(argument) => return self.0.load_corpus(argument),
            Source::Items(lines) => lines,
        };
        let corpus = Corpus::from_text("boards", lines, &self.0.options()?);
        corpus.map(with_warnings_shown).map_err(|error| match error.line() {
            Some(line) if lines.contains('\n') => {
                anyhow!("boards[{}]: {}", line - 1, error.fault())
            }
            _ => anyhow!("{}", error.fault()),
        })
    }

    /// The one board of `source`, for `command`.
    pub fn board(&self, source: &Source, command: &str) -> Result<Instance> {
        let corpus = match source {
            Source::Argument(text) => self.0.read_board(&text.to_string_lossy())?,
            Source::Items(_) => self.corpus(source)?,
        };
        only_board(corpus, command)
    }
}
