//! The arguments that say how boards are read, and the reading of a CORPUS or a BOARD.

use crate::output::console;
use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use slidebench_core::{Board, Metric, Shape};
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
    /// Moving tile t costs 1, t or 1/t, and "shortest" means cheapest
    #[arg(long, default_value = "unit", ignore_case = true, value_parser = metric_parser())]
    metric: Metric,
}

fn metric_parser() -> impl TypedValueParser<Value = Metric> {
    let names = PossibleValuesParser::new(Metric::ALL.iter().map(|metric| metric.name()));
    names.try_map(|name| name.parse::<Metric>())
}

impl InputArguments {
    /// What moves cost, in every puzzle that is loaded.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// Loads a CORPUS: a built-in name, a file, a folder, `-`, or failing those a board, whose
    /// corpus is named `board`. Prints its warnings.
    pub fn load_corpus(&self, source: impl AsRef<Path>) -> Result<Corpus> {
        let (source, options) = (source.as_ref(), self.options()?);
        let corpus = if source == "-" {
            read_stdin(&options)?
        } else if let Some(built_in) = source.to_str().and_then(BuiltIn::named) {
            if source.exists() {
                let name = built_in.name();
                console::warn(format_args!("{name} is the built-in corpus; yours is ./{name}"));
            }
            built_in.load_under(options.goal, options.metric)
        } else if is_absent(source) {
            board_in_place_of_corpus(&source.to_string_lossy(), &options)?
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
        options.metric = self.metric();
        options.shape = self.size;
        options.column.clone_from(&self.column);
        Ok(options)
    }
}

/// A large board is too long to be a file's name.
fn is_absent(path: &Path) -> bool {
    use io::ErrorKind::{InvalidFilename, NotFound};
    path.metadata().is_err_and(|error| matches!(error.kind(), NotFound | InvalidFilename))
}

fn board_in_place_of_corpus(text: &str, options: &ReadOptions) -> Result<Corpus> {
    Corpus::from_text("board", text, options).map_err(|error| {
        let names: Vec<_> = BuiltIn::ALL.iter().map(|corpus| corpus.name()).collect();
        let absent = format!("{text}: there is no such file, folder or built-in corpus");
        if text.matches(char::is_numeric).count() > 2 * text.matches(char::is_alphabetic).count() {
            anyhow!("{absent}; as a board, {}", error.fault())
        } else {
            anyhow!("{absent} ({})", names.join(", "))
        }
    })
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
