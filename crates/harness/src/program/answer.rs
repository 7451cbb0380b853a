//! From what a program printed to what it claims.

use super::convention::{AnswerForm, Convention};
use super::messages::abridged;
use slidebench_core::{Move, Path, Puzzle};
use slidebench_instances::Notation;

/// As many moves as fit in the output at a letter each. A count, as in `U999999999`, could ask for
/// far more.
const MOST_MOVES: usize = 2 << 20;

pub enum Reply {
    Path(Path),
    Length(u32),
    Unsolvable,
}

/// What one program printed for one puzzle.
pub struct Printed<'a> {
    convention: &'a Convention,
    puzzle: &'a Puzzle,
    whole: &'a str,
    /// The part that is the answer, unless the pattern matches none.
    answer: Option<&'a str>,
}

impl<'a> Printed<'a> {
    pub fn new(output: &'a str, convention: &'a Convention, puzzle: &'a Puzzle) -> Self {
        let whole = output.trim_start_matches('\u{feff}');
        let may_be_empty = takes_no_moves(puzzle, convention.answer.unwrap_or_default());
        let pattern = convention.pattern.as_ref();
        let answer = pattern.map_or(Some(whole), |pattern| pattern.find(whole, may_be_empty));
        Self { convention, puzzle, whole: whole.trim(), answer: answer.map(str::trim) }
    }

    pub fn is_empty(&self) -> bool {
        self.whole.is_empty()
    }

    /// What the program claims, or else why its output is no answer.
    pub fn reply(&self) -> Result<Reply, String> {
        let Convention { unsolvable, pattern, answer: form, .. } = self.convention;
        let mark = unsolvable.as_deref().unwrap_or("unsolvable").trim();
        let lines = self.whole.lines().filter(|_| pattern.is_some());
        if lines.chain(self.answer).any(|text| text.trim().eq_ignore_ascii_case(mark)) {
            return Ok(Reply::Unsolvable);
        }
        match self.read_as(form.unwrap_or_default()) {
            Err(_) if unsolvable.is_some() && self.whole.contains(mark) => Ok(Reply::Unsolvable),
            reply => reply,
        }
    }

    /// For a wrong answer: how it would be right, or might be, in another form.
    pub fn hint(&self) -> Option<String> {
        let hint = |form: AnswerForm| {
            let finding = match (form, self.read_as(form).ok()?) {
                (AnswerForm::Length, _) => "it may be a length",
                (_, Reply::Path(path)) if self.puzzle.replay(&path).is_err() => return None,
                (AnswerForm::Moves, _) => "its moves work as the blank's moves",
                (AnswerForm::TileMoves, _) => "its moves work as the tiles' motion",
                (AnswerForm::Tiles, _) => "it works as the numbers of the tiles moved",
            };
            Some(format!("{finding}: try --program-answer {}", form.name()))
        };
        let chosen = self.convention.answer.unwrap_or_default();
        AnswerForm::ALL.into_iter().filter(|&form| form != chosen).find_map(hint)
    }

    fn read_as(&self, form: AnswerForm) -> Result<Reply, String> {
        let printed = |text| format!("the program printed {:?}", abridged(text));
        let may_be_empty = takes_no_moves(self.puzzle, form);
        let text = match self.answer {
            _ if self.is_empty() && !may_be_empty => Err("the program printed nothing".into()),
            None if !may_be_empty => {
                Err(format!("{}, which --program-pattern does not match", printed(self.whole)))
            }
            answer => Ok(answer.unwrap_or_default()),
        }?;
        let path = match form {
            AnswerForm::Moves => Notation::Blank.read(text).map_err(|cause| cause.to_string()),
            AnswerForm::TileMoves => Notation::Tile.read(text).map_err(|cause| cause.to_string()),
            AnswerForm::Tiles => path_of_tiles(text, self.puzzle),
            AnswerForm::Length => {
                let length =
                    text.parse().map_err(|_| format!("{}, which is no length", printed(text)));
                return length.map(Reply::Length);
            }
        };
        match path {
            Ok(path) if path.len() <= MOST_MOVES => Ok(Reply::Path(path)),
            Ok(_) => Err(format!("{}, which is over {MOST_MOVES} moves", printed(text))),
            Err(cause) => Err(format!("{}, in which {cause}", printed(text))),
        }
    }
}

/// Whether the right answer is the empty path, for which a program may print nothing.
fn takes_no_moves(puzzle: &Puzzle, form: AnswerForm) -> bool {
    puzzle.start() == puzzle.goal() && form != AnswerForm::Length
}

/// The path that moves the tiles named in `text`, one after another.
fn path_of_tiles(text: &str, puzzle: &Puzzle) -> Result<Path, String> {
    let words =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let (mut board, mut moves) = (puzzle.start().clone(), Vec::new());
    for (word, position) in words.zip(1..) {
        let fault = |what| format!("move {position} is {:?}, which is {what}", abridged(word));
        let tile: u8 = word.parse().map_err(|_| fault("no tile"))?;
        let blank = board.blank();
        let step = |&direction: &Move| Some((direction, board.moved(direction)?));
        let found = Move::ALL.iter().filter_map(step).find(|(_, next)| next.tiles()[blank] == tile);
        let (direction, next) = found.ok_or_else(|| fault("not beside the blank"))?;
        moves.push(direction);
        board = next;
    }
    Ok(moves.into())
}
