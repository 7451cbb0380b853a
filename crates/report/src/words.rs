//! Users' text, made fit to show.

use rustc_hash::FxHashSet;
use std::hash::Hash;

/// `text` without the characters that would end a line, steer a terminal, turn the direction of
/// writing or spoil an XML file.
pub fn printable(text: &str) -> String {
    let steers = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(steers, " ")
}

/// `text` cut to `most` characters, with an ellipsis if it was longer.
pub fn abridged(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.as_ref().into()).collect();
    match &items[..] {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}

/// The items without repetitions, in order of first appearance.
pub fn distinct<Item: Clone + Eq + Hash>(items: impl IntoIterator<Item = Item>) -> Vec<Item> {
    let mut seen = FxHashSet::default();
    items.into_iter().filter(|item| seen.insert(item.clone())).collect()
}
