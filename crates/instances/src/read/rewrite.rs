//! Rewrites the ways in which people dress a board as bare tiles. Every line stays in its place.

use super::words::{is_in_word, offset_in, tile};
use regex::{Captures, Regex};
use slidebench_core::MAX_CELLS;
use std::borrow::Cow;
use std::sync::LazyLock;

type Rewriting = fn(&str) -> String;

/// What is tried in turn, once the decoration is gone. Each would spoil the text of another: a
/// dash may be the blank of `4-5`, and a comma that ends a line need not be an empty field.
pub(super) const READINGS: [&[Rewriting]; 4] =
    [&[undashed, unmarked], &[spelled, unmarked], &[undashed, spelled, unmarked], &[filled]];

/// `start =`, `Board 1:` or `case(` at the start of a line, or a caption on a line of its own.
const LABEL: &str = r"(?m)^[ \t]*(?:(?:[\pL_][\w.]*[ \t]*)+\d*[ \t]*[:=]|\pL[\w.]*\(|(?i:start|initial|goal|target)(?i: state)?[ \t]*$)";

/// Patterns, and what replaces each.
struct Rules(Vec<(Regex, &'static str)>);

impl Rules {
    fn new(rules: &[(&str, &'static str)]) -> Self {
        Self(rules.iter().map(|&(pattern, by)| (regex(&format!("(?m){pattern}")), by)).collect())
    }

    fn apply(&self, text: &str) -> String {
        self.0.iter().fold(text.into(), |text, (from, to)| from.replace_all(&text, *to).into())
    }
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our patterns are valid")
}

static LABELS: LazyLock<Regex> = LazyLock::new(|| regex(LABEL));

pub(super) fn has_label(text: &str) -> bool {
    LABELS.is_match(text)
}

/// The offsets of the labels that announce a goal.
pub(super) fn goal_labels(text: &str) -> impl Iterator<Item = usize> {
    static GOAL: LazyLock<Regex> =
        LazyLock::new(|| regex(r"(?i-u)goal|target|final|solved|solution|(\b|_)end"));
    LABELS.find_iter(text).filter(|label| GOAL.is_match(label.as_str())).map(|label| label.start())
}

/// Whether a label says that the numbers are the cell of each tile, not the tile in each cell.
pub(super) fn gives_cells(text: &str) -> bool {
    LABELS.find_iter(text).any(|label| label.as_str().to_lowercase().contains("each tile"))
}

/// Spaces take the place of each comment, so that offsets hold.
pub(super) fn without_comments(text: &str) -> Cow<'_, str> {
    static COMMENT: LazyLock<Regex> = LazyLock::new(|| regex("#.*"));
    COMMENT.replace_all(text, |comment: &Captures<'_>| " ".repeat(comment[0].len()))
}

pub(super) fn undecorated(text: &str) -> String {
    static DECORATION: LazyLock<Rules> = LazyLock::new(|| {
        Rules::new(&[
            // The lids of a box, and its outer walls.
            (r"^[^0-9A-Za-z\n]*[-=+_─-╿]{3}[^0-9A-Za-z\n]*$|^[ \t]*[|│┃║]|[|│┃║][ \t]*$", ""),
            // An inner wall ends a row if it follows several tiles, and else a field.
            (r"([^\s|│┃║] +[^\s|│┃║]+ *)[|│┃║]", "$1/"),
            (r"[|│┃║]", ","),
            // A call such as `array([...], dtype=uint8)`, or a fact such as `case([...], one).`
            (r"[A-Za-z][0-9A-Za-z_.]*\(", "("),
            (r"(\])(, *[A-Za-z][0-9A-Za-z_=. ]*)?\)\.?", "$1)"),
            (r"\)\.", ")"),
            (LABEL, ""),
            // A size such as `3x3:` says what a first line `3 3` does.
            (r"\A(\s*)([0-9]+)x([0-9]+):", "$1($2 $3)"),
        ])
    });
    DECORATION.apply(text)
}

/// A dash that touches the tile before it is a space: `1-5-2`.
fn undashed(text: &str) -> String {
    static DASH: LazyLock<Rules> = LazyLock::new(|| Rules::new(&[("([0-9A-Za-z_*.·?])-", "$1 ")]));
    DASH.apply(text)
}

/// An empty field is the blank, at the start of a row, inside it or at its end.
fn filled(text: &str) -> String {
    static EMPTY_FIELD: LazyLock<Rules> = LazyLock::new(|| {
        Rules::new(&[
            (r#"((^|[\[({,]) *)(' ?'|" ?")( *[\])},])"#, "${1}0$4"),
            (r"(^|[\[({/]) *([,;\t] *[0-9])", "${1}0$2"),
            (r"([0-9] *[,;\t]) *([,;\t] *[0-9]|[\])}/]|$)", "${1}0$2"),
        ])
    });
    EMPTY_FIELD.apply(text)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character| !is_in_word(character)).filter(|word| !word.is_empty())
}

/// Rewrites each line of `text` for which `rule` has something new.
fn by_line(text: &str, rule: impl Fn(&str) -> Option<String>) -> String {
    text.split_inclusive('\n').map(|line| rule(line).map_or(Cow::from(line), Cow::from)).collect()
}

/// Whether `word` may stand for the blank.
pub(super) fn is_mark(word: &str) -> bool {
    !word.contains(|digit: char| digit.is_ascii_digit()) || matches!(word, "-1" | "-1.0" | "−1")
}

/// A line's only mark is the blank. A word is no mark if it stands alone, as a title does, or
/// beside another blank, as a remark does.
fn unmarked(text: &str) -> String {
    by_line(text, |line| {
        let mark = words(line).find(|word| tile(word).is_none()).filter(|word| is_mark(word))?;
        let others = || words(line).filter(|&word| word != mark).map(tile);
        let is_word = mark.contains(char::is_alphabetic);
        if others().any(|tile| tile.is_none() || (is_word && tile == Some(0)))
            || (is_word && others().next().is_none())
        {
            return None;
        }
        let (mut plain, mut done) = (String::new(), 0);
        for offset in words(line).filter(|&word| word == mark).map(|word| offset_in(line, word)) {
            plain.extend([&line[done..offset], "0"]);
            done = offset + mark.len();
        }
        Some(plain + &line[done..])
    })
}

/// A character is a tile, in the text's longest words: `724/506/831`. Letters go on from 9.
fn spelled(text: &str) -> String {
    let width = words(text)
        .map(|word| word.chars().count())
        .max()
        .filter(|width| (2..=MAX_CELLS).contains(width));
    let has_letters = text.contains('9');
    let tile = |character: char| match character.to_digit(36) {
        Some(tile) if has_letters && !matches!(character, 'x' | 'X') => format!(" {tile}"),
        _ => format!(" {character}"),
    };
    by_line(text, |line| {
        let is_spelled = |word: &str| Some(word.chars().count()) == width;
        let is_name = |word: &str| word.matches(char::is_alphabetic).count() > 1 && !has_letters;
        words(line).all(|word| is_spelled(word) && !is_name(word)).then(|| {
            let rows: Vec<String> =
                words(line).map(|row| row.chars().map(tile).collect()).collect();
            rows.join("/") + if line.ends_with('\n') { "\n" } else { "" }
        })
    })
}

/// A line whose halves have the same tiles is two boards. A word before them is their side or id.
pub(super) fn halved(text: &str) -> String {
    by_line(text, |line| {
        let words: Vec<_> = words(line).take(2 * MAX_CELLS + 2).collect();
        let (first, second) = words[words.len() % 2..].split_at(words.len() / 2);
        let is_pair = first.len() >= 4
            && first.iter().all(|word| second.contains(word))
            && !first[1..].contains(&first[0])
            && !line.contains(['[', '(', '{', '"', '\'']);
        is_pair.then(|| {
            let (begin, middle) = (offset_in(line, first[0]), offset_in(line, second[0]));
            let end = line.trim_end().len();
            let start = line[begin..middle].trim_end_matches([' ', '/']);
            format!("({start})({}){}", &line[middle..end], &line[end..])
        })
    })
}
