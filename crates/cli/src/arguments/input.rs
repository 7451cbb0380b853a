//! The arguments that say how boards are read, and the reading of a CORPUS or a BOARD.

use crate::output::console::{self, printable};
use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use slidebench_core::{Board, BoardError, Metric, Shape};
use slidebench_instances::{BuiltIn, Corpus, Fault, Goal, Instance, ReadError, ReadOptions};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

/// The name of the corpus that is read from `-`.
pub const STDIN: &str = "stdin";

/// How to read boards.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct InputArguments {
    /// blank-last (the default), blank-first, snail, a board, or a file that holds one; a corpus's
    /// own goal wins
    #[arg(long)]
    goal: Option<String>,
    /// The boards come as start, goal, start, goal
    #[arg(long, conflicts_with = "goal")]
    pairs: bool,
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
    /// The arguments of a caller that has no command line.
    pub fn new(goal: Option<String>, size: Option<Shape>, metric: Metric) -> Self {
        Self { goal, size, metric, ..Self::default() }
    }

    /// What moves cost, in every puzzle that is loaded.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// What may be read as a file: the `source` of the boards, and the goal.
    pub fn files_with(&self, source: &Path) -> Vec<PathBuf> {
        self.goal.iter().map(PathBuf::from).chain([source.into()]).collect()
    }

    /// Loads a CORPUS, and prints its warnings. See [`load`].
    pub fn load_corpus(&self, source: impl AsRef<Path>) -> Result<Corpus> {
        load(source.as_ref(), &self.options()?)
    }

    /// Reads a BOARD argument, as a corpus that is never empty, and prints its warnings. A CORPUS
    /// of that name wins, unless the text is plain tiles.
    pub fn read_board(&self, text: &str) -> Result<Corpus> {
        let options = self.options()?;
        if text == "-" || BuiltIn::named(text).is_some() || names_file(text, &options) {
            return load(text.as_ref(), &options);
        }
        match Corpus::from_text("BOARD", text, &options) {
            Ok(corpus) => Ok(with_warnings_shown(corpus)),
            Err(error) if text.contains('\n') => Err(error.into()),
            Err(error) => match error.fault() {
                Fault::NoHeader(word) | Fault::Board(BoardError::NotATile(word)) => {
                    bail!("BOARD: {word:?} is not a tile, and {text:?} is not a file")
                }
                fault => bail!("BOARD: {fault}"),
            },
        }
    }

    /// What the reader needs to know of these arguments.
    pub fn options(&self) -> Result<ReadOptions> {
        let goal = self.goal.as_deref().map(|goal| read_goal(goal, self.size)).transpose()?;
        Ok(ReadOptions::default()
            .with_goal(goal)
            .with_pairs(self.pairs)
            .with_shape(self.size)
            .with_column(self.column.as_deref())
            .with_metric(self.metric))
    }
}

/// Loads a built-in name, a file, a folder, `-`, or failing those a board, whose corpus is named
/// `board`. Prints its warnings.
pub fn load(source: &Path, options: &ReadOptions) -> Result<Corpus> {
    let text = source.to_string_lossy();
    let corpus = if text == "-" {
        prompt_for_boards("then press");
        Corpus::from_reader(STDIN, io::stdin().lock(), options)?
    } else if let Some(built_in) = Corpus::built_in(&text, options) {
        if source.exists() {
            console::warn(format_args!("{text} is the built-in corpus; yours is ./{text}"));
        }
        built_in
    } else if is_absent(source) {
        Corpus::from_text("board", &text, options).map_err(|error| neither(&text, &error))?
    } else {
        Corpus::from_path(source, options).map_err(on_one_line)?
    };
    Ok(with_warnings_shown(corpus))
}

/// The board of `corpus`, for the `command` that takes only one.
pub fn only_board(corpus: Corpus, command: &str) -> Result<Instance> {
    let (name, boards) = (corpus.name(), corpus.instances().len());
    ensure!(boards == 1, "{} holds {boards} boards, but {command} takes one", printable(name));
    Ok(corpus.into_instances().remove(0))
}

/// Whether there is no such file. A large board gets an error of its own, as too long a name.
fn is_absent(path: &Path) -> bool {
    use io::ErrorKind::{InvalidFilename, NotADirectory, NotFound};
    let kind = path.metadata().err().map(|error| error.kind());
    matches!(kind, Some(NotFound | NotADirectory | InvalidFilename))
}

fn names_file(text: &str, options: &ReadOptions) -> bool {
    Path::new(text).exists() && !Corpus::is_plain(text, options)
}

/// The error for `text` that names no corpus, and has `error` as a board.
fn neither(text: &str, error: &ReadError) -> anyhow::Error {
    let absent = format!("{}: there is no such file, folder or built-in corpus", printable(text));
    if text.matches(char::is_numeric).count() > 2 * text.matches(char::is_alphabetic).count() {
        return anyhow!("{absent}; as a board, {}", error.fault());
    }
    let names: Vec<_> = BuiltIn::ALL.iter().map(|corpus| corpus.name()).collect();
    anyhow!("{absent} ({})", names.join(", "))
}

/// `error` without the line breaks that a file's name may hold.
fn on_one_line(error: ReadError) -> anyhow::Error {
    anyhow!(printable(&error.to_string()))
}

/// Tells a user at a terminal what we are waiting for, and `when` to end the input.
pub fn prompt_for_boards(when: &str) {
    if io::stdin().is_terminal() {
        let end_of_input = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        console::note(format_args!(
            "Waiting for boards, such as 2 3 4 1 5 x 7 6 8.\n\
             Type or paste them, {when} {end_of_input} on an empty line."
        ));
    }
}

pub fn with_warnings_shown(corpus: Corpus) -> Corpus {
    for warning in corpus.warnings() {
        let kind = if warning.is_note() { "note" } else { "warning" };
        console::note(format_args!("{kind}: {}: {warning}", printable(corpus.name())));
    }
    corpus
}

/// A goal's name, a file that holds one board, or a board.
fn read_goal(text: &str, size: Option<Shape>) -> Result<Goal> {
    let options = ReadOptions::default().with_shape(size);
    match Goal::parse(text, size) {
        Ok(named @ Goal::Named(_)) => Ok(named),
        _ if names_file(text, &options) => {
            let corpus = Corpus::from_path(text, &options);
            match corpus.map_err(on_one_line).context("--goal")?.instances() {
                [only] => Ok(Goal::Board(only.puzzle().start().clone())),
                all => bail!("--goal: {text:?} holds {} boards, but a goal is one", all.len()),
            }
        }
        Err(fault) if text.contains(char::is_alphabetic) && !text.contains(' ') => {
            bail!("--goal: {fault}; there is no file {text:?} either")
        }
        goal => goal.context("--goal"),
    }
}

/// The board that `--goal` names on the shape that `--size` gives.
pub fn goal_on(size: Shape, goal: &str) -> Result<Board> {
    let goal = read_goal(goal, Some(size))?.board(size);
    ensure!(goal.shape() == size, "--goal is {}, but --size is {size}", goal.shape());
    Ok(goal)
}
