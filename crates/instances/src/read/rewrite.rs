//! Rewrites the ways in which people dress a board as bare tiles. Every line stays in its place.

use super::words::{is_in_word, offset_in, tile};
use regex::{Regex, regex};
use slidebench_core::MAX_CELLS;
use std::{borrow::Cow, mem};

type Rewriting = fn(&str) -> String;

/// What is tried in turn, once the decoration is gone. Each would spoil the text of another: a
/// dash may be the blank of `4-5`, and a comma that ends a line need not be an empty field.
pub(super) const READINGS: [&[Rewriting]; 4] =
    [&[undashed, unmarked], &[spelled, unmarked], &[undashed, spelled, unmarked], &[filled]];

/// `start =`, `Board 1:` or `case(` at the start of a line, or a caption on a line of its own.
pub(super) fn label() -> &'static Regex {
    regex!(
        r"(?m)^[ \t]*(?:(?:[\pL_][\w.]*[ \t]*)+\d*[ \t]*[:=]|\pL[\w.]*\(|(?i:start|initial|goal|target)(?i: state)?[ \t]*$)"
    )
}

/// Each part but the first starts with a label that announces a goal.
pub(super) fn split_at_goals(text: &str) -> impl Iterator<Item = &str> {
    let goal = regex!(r"(?i-u)goal|target|final|solved|solution|(\b|_)end");
    let labels = label().find_iter(text).filter(|label| goal.is_match(label.as_str()));
    let ends = labels.map(|label| label.start()).chain([text.len()]);
    ends.scan(0, |begin, end| Some(&text[mem::replace(begin, end)..end]))
}

/// Whether a label says that the numbers are the cell of each tile, not the tile in each cell.
pub(super) fn gives_cells(text: &str) -> bool {
    label().find_iter(text).any(|label| label.as_str().to_lowercase().contains("each tile"))
}

pub(super) fn without_comments(text: &str) -> Cow<'_, str> {
    regex!("#.*").replace_all(text, " ")
}

/// Replaces each pattern in turn.
fn replaced(text: &str, rules: &[(&Regex, &str)]) -> String {
    rules.iter().fold(text.into(), |text, (from, to)| from.replace_all(&text, *to).into())
}

pub(super) fn undecorated(text: &str) -> String {
    let rules = [
        // The lids of a box, and its outer walls.
        (regex!(r"(?m)^[^0-9A-Za-z\n]*[-=+_─-╿]{3}[^0-9A-Za-z\n]*$"), ""),
        (regex!(r"(?m)^[ \t]*[|│┃║]|[|│┃║][ \t]*$"), ""),
        // An inner wall ends a row if it follows several tiles, and else a field.
        (regex!(r"([^\s|│┃║] +[^\s|│┃║]+ *)[|│┃║]"), "$1/"),
        (regex!(r"[|│┃║]"), ","),
        // A call such as `array([...], dtype=uint8)`, or a fact such as `case([...], one).`
        (regex!(r"[A-Za-z][0-9A-Za-z_.]*\("), "("),
        (regex!(r"(?:(\]), *[A-Za-z][0-9A-Za-z_=. ]*)?\)\.?"), "$1)"),
        (label(), ""),
        // A size such as `3x3:` says what a first line `3 3` does.
        (regex!(r"\A(\s*)([0-9]+)x([0-9]+):"), "$1($2 $3)"),
    ];
    replaced(text, &rules)
}

/// A dash that touches the tile before it is a space: `1-5-2`.
fn undashed(text: &str) -> String {
    regex!("([0-9A-Za-z_*.·?])-").replace_all(text, "$1 ").into()
}

/// An empty field is the blank, at the start of a row, inside it or at its end.
fn filled(text: &str) -> String {
    let rules = [
        (regex!(r#"(?m)((^|[\[({,]) *)(' ?'|" ?")( *[\])},])"#), "${1}0$4"),
        (regex!(r"(?m)(^|[\[({/]) *([,;\t] *[0-9])"), "${1}0$2"),
        (regex!(r"(?m)([0-9] *[,;\t]) *([,;\t] *[0-9]|[\])}/]|$)"), "${1}0$2"),
    ];
    replaced(text, &rules)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character| !is_in_word(character)).filter(|word| !word.is_empty())
}

/// Rewrites each line of `text` for which `rule` has something new.
fn by_line(text: &str, rule: impl Fn(&str) -> Option<String>) -> String {
    let rewritten = |line| rule(line).map_or(Cow::from(line), Cow::from);
    text.split('\n').flat_map(|line| ["\n".into(), rewritten(line)]).skip(1).collect()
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
        let is_prose =
            is_word && (others().next().is_none() || others().any(|tile| tile == Some(0)));
        (!is_prose && others().all(|tile| tile.is_some())).then(|| line.replace(mark, "0"))
    })
}

/// A character is a tile, in the text's longest words: `724/506/831`. Letters go on from 9.
fn spelled(text: &str) -> String {
    // `01 02 03` is a row of numbers, and no board of two columns.
    let has_numbers = text.lines().any(|line| words(line).count() > 2 && !line.contains('/'));
    let widths = if has_numbers { 3..=MAX_CELLS } else { 2..=MAX_CELLS };
    let width = words(text).map(|word| word.chars().count()).max().filter(|it| widths.contains(it));
    let has_letters = text.contains('9');
    let tile = |character: char| match character.to_digit(36) {
        Some(tile) if has_letters && !matches!(character, 'x' | 'X') => format!(" {tile}"),
        _ => format!(" {character}"),
    };
    by_line(text, |line| {
        let is_spelled = |word: &str| Some(word.chars().count()) == width;
        let is_name = |word: &str| word.matches(char::is_alphabetic).count() > 1 && !has_letters;
        let rows = words(line).map(|row| row.chars().map(tile).collect::<String>());
        words(line)
            .all(|word| is_spelled(word) && !is_name(word))
            .then(|| rows.collect::<Vec<_>>().join("/"))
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
            let start = line[begin..middle].trim_end_matches([' ', '/']);
            format!("({start})({})", &line[middle..])
        })
    })
}
