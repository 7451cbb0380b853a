//! Boards that come without a command line.

use crate::arguments::input::{InputArguments, only_board, with_warnings_shown};
use anyhow::{Context, Error, Result, anyhow, ensure};
use slidebench_instances::{Corpus, Instance};
use std::path::PathBuf;

/// The name of the corpus that [`Source::Items`] make.
const NAME: &str = "boards";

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
    /// Fails on a bad size or metric. The goal is read with the boards.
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
        let items = lines.lines().count();
        if items == 0 {
            return Ok(Corpus::new(NAME, Vec::new()));
        }
        let corpus = Corpus::from_text(NAME, lines, &self.0.options()?);
        let corpus = corpus.map_err(|error| match error.line() {
            Some(line) if items > 1 => anyhow!("{NAME}[{}]: {}", line - 1, error.fault()),
            _ => anyhow!("{}", error.fault()),
        })?;
        // Otherwise answers would be taken for those of other boards.
        let boards = corpus.instances().len();
        ensure!(boards == items, "each item must be one board, but {items} items make {boards}");
        Ok(with_warnings_shown(corpus))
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
