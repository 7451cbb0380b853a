//! How a program wants its board, and how it gives its answer.

use regex::{Captures, Match, Regex, RegexBuilder};
use slidebench_core::{Board, Puzzle};
use std::str::FromStr;
use std::sync::LazyLock;

const PLACEHOLDERS: [&str; 6] = ["tiles", "list", "grid", "goal", "rows", "columns"];

static BRACED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{([a-z]+)\}").expect("the pattern is fixed"));

/// How a program reads and writes. Whatever is `None` is as in the contest problem POJ 1077: one
/// line of tiles with `x` as the blank, and then the blank's moves or the word `unsolvable`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Convention {
    /// What goes to stdin, with placeholders, and `\n` for a line break.
    pub input: Option<String>,
    /// How the blank is written.
    pub blank: Option<String>,
    /// What the answer is made of.
    pub answer: Option<AnswerForm>,
    /// What the program prints for an unsolvable board.
    pub unsolvable: Option<String>,
    /// Where the answer is in a longer output.
    pub pattern: Option<Pattern>,
}

impl Convention {
    /// The flags of `run` that ask for this.
    pub fn flags(&self) -> Vec<String> {
        let values = [
            ("input", self.input.as_deref()),
            ("blank", self.blank.as_deref()),
            ("answer", self.answer.map(AnswerForm::name)),
            ("unsolvable", self.unsolvable.as_deref()),
            ("pattern", self.pattern.as_ref().map(|pattern| pattern.0.as_str())),
        ];
        values
            .iter()
            .filter_map(|&(name, value)| Some(format!("--program-{name}={}", value?)))
            .collect()
    }

    /// `template`, if it will do for [`input`](Self::input).
    ///
    /// # Errors
    /// If it has a word in braces that is no placeholder, or `{file}`, which holds the input.
    pub fn check_input(template: &str) -> Result<String, String> {
        match BRACED.captures_iter(template).find(|braced| !PLACEHOLDERS.contains(&&braced[1])) {
            Some(braced) => {
                Err(format!("{} is not one of {{{}}}", &braced[0], PLACEHOLDERS.join("}, {")))
            }
            None => Ok(template.into()),
        }
    }

    /// What a program reads for `puzzle`.
    pub(super) fn input_for(&self, puzzle: &Puzzle) -> String {
        self.fill(&self.input.as_deref().unwrap_or("{tiles}\n").replace("\\n", "\n"), puzzle, "")
    }

    /// `text` with its placeholders filled in. Other words in braces stay as they are.
    pub(super) fn fill(&self, text: &str, puzzle: &Puzzle, file: &str) -> String {
        let (start, shape) = (puzzle.start(), puzzle.shape());
        let value = |braced: &Captures<'_>| match &braced[1] {
            "tiles" => self.words(start).join(" "),
            "list" => self.words(start).join(","),
            "grid" => {
                let words = self.words(start);
                words
                    .chunks(shape.columns())
                    .map(|row| row.join(" "))
                    .collect::<Vec<_>>()
                    .join("\n")
            }
            "goal" => self.words(puzzle.goal()).join(" "),
            "rows" => shape.rows().to_string(),
            "columns" => shape.columns().to_string(),
            "file" => file.into(),
            _ => braced[0].into(),
        };
        BRACED.replace_all(text, value).into()
    }

    fn words(&self, board: &Board) -> Vec<String> {
        let blank = self.blank.as_deref().unwrap_or("x");
        let word = |&tile: &u8| if tile == 0 { blank.into() } else { tile.to_string() };
        board.tiles().iter().map(word).collect()
    }
}

/// What a program's answer is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnswerForm {
    /// The blank's moves.
    #[default]
    Moves,
    /// The tiles' motion.
    TileMoves,
    /// The numbers of the tiles moved.
    Tiles,
    /// The length alone.
    Length,
}

impl AnswerForm {
    /// Every form.
    pub const ALL: [Self; 4] = [Self::Moves, Self::TileMoves, Self::Tiles, Self::Length];

    /// The value of `--program-answer`.
    pub fn name(self) -> &'static str {
        ["moves", "tile-moves", "tiles", "length"][self as usize]
    }
}

/// A regular expression in which `^` and `$` match at each line.
#[derive(Clone, Debug)]
pub struct Pattern(Regex);

impl Pattern {
    /// The first group of the last match in `output`, or all of that match if there is no group.
    /// A pattern such as `[udlr]*` matches nothing at many places. That counts only for an empty
    /// line, and only where the answer `may_be_empty`.
    pub(super) fn find<'a>(&self, output: &'a str, may_be_empty: bool) -> Option<&'a str> {
        let group = usize::from(self.0.captures_len() > 1);
        let is_empty_line =
            |at| output[..at].ends_with('\n') && output[at..].starts_with(['\r', '\n']);
        let counts =
            |found: Match<'_>| !found.is_empty() || (may_be_empty && is_empty_line(found.start()));
        let matches = self.0.captures_iter(output).filter(|found| found.get(0).is_some_and(counts));
        Some(matches.last()?.get(group).map_or("", |found| found.as_str()))
    }
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let built = RegexBuilder::new(text).multi_line(true).crlf(true).build();
        built.map(Self).map_err(|cause| cause.to_string())
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_str() == other.0.as_str()
    }
}
