//! The arguments that say how boards are read, and the reading of a CORPUS or a BOARD.

use crate::output::console;
use anyhow::{Context, Result, bail};
use slidebench_core::{Board, Shape};
use slidebench_instances::{BuiltIn, Corpus, Fault, Goal, ReadOptions};
use std::io::{self, IsTerminal};
use std::path::Path;

/// How to read boards.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct InputArguments {
    /// blank-last (the default), blank-first, snail or a board; a corpus's own goal wins
    #[arg(long)]
    goal: Option<String>,
    /// Rows x columns, such as 3x4, where the text does not give the shape
    #[arg(long, value_name = "RxC")]
    size: Option<Shape>,
    /// The column of a table, or the key of a JSON record, that holds the boards
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
}

impl InputArguments {
    /// Loads a CORPUS: a built-in name, a file, a folder or `-`. Prints its warnings.
    pub fn load_corpus(&self, source: impl AsRef<Path>) -> Result<Corpus> {
        let (source, options) = (source.as_ref(), self.options()?);
        let corpus = if source == "-" {
            read_stdin(&options)?
        } else if let Some(built_in) = source.to_str().and_then(BuiltIn::named) {
            if source.exists() {
                let name = built_in.name();
                console::warn(format_args!("{name} is the built-in corpus; yours is ./{name}"));
            }
            built_in.load(options.goal)
        } else if source.try_exists().is_ok_and(|exists| !exists) {
            let names: Vec<_> = BuiltIn::ALL.iter().map(|corpus| corpus.name()).collect();
            let (source, names) = (source.display(), names.join(", "));
            bail!("{source}: there is no such file, folder or built-in corpus ({names})");
        } else {
            Corpus::from_path(source, &options)?
        };
        Ok(with_warnings_shown(corpus))
    }

    /// Reads a BOARD argument, as a corpus that is never empty. Text that is no board may name a
    /// CORPUS instead. Prints its warnings.
    pub fn read_board(&self, text: &str) -> Result<Corpus> {
        let is_corpus =
            || text == "-" || BuiltIn::named(text).is_some() || Path::new(text).exists();
        match Corpus::from_text("BOARD", text, &self.options()?) {
            Ok(corpus) => Ok(with_warnings_shown(corpus)),
            Err(_) if is_corpus() => self.load_corpus(text),
            Err(error) if text.contains('\n') => Err(error.into()),
            Err(error) => match error.fault() {
                Fault::NoHeader(word) => {
                    bail!("BOARD: {word:?} is not a tile, and {text:?} is not a file")
                }
                fault => bail!("BOARD: {fault}"),
            },
        }
    }

    fn options(&self) -> Result<ReadOptions> {
        let goal = self.goal.as_deref().map(|goal| Goal::parse(goal, self.size));
        let mut options = ReadOptions::default();
        options.goal = goal.transpose().context("--goal")?;
        options.shape = self.size;
        options.column.clone_from(&self.column);
        Ok(options)
    }
}

fn read_stdin(options: &ReadOptions) -> Result<Corpus> {
    if io::stdin().is_terminal() {
        let end_of_input = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        console::note(format_args!(
            "Waiting for boards, such as 2 3 4 1 5 x 7 6 8.\n\
             Type or paste them, then press {end_of_input} on an empty line."
        ));
    }
    Ok(Corpus::from_reader("stdin", io::stdin().lock(), options)?)
}

fn with_warnings_shown(corpus: Corpus) -> Corpus {
    for warning in corpus.warnings() {
        console::warn(format_args!("{}: {warning}", corpus.name()));
    }
    corpus
}

/// The board that `--goal` names on the shape that `--size` gives.
pub fn goal_on(size: Shape, goal: &str) -> Result<Board> {
    let goal = Goal::parse(goal, Some(size)).context("--goal")?.board(size);
    anyhow::ensure!(goal.shape() == size, "--goal is {}, but --size is {size}", goal.shape());
    Ok(goal)
}
