//! The names of columns, keys and goals.

pub(crate) const BOARD_NAMES: [&str; 7] =
    ["board", "tiles", "state", "puzzle", "start", "init", "init state"];

/// Compares names whatever their letter case, spaces, hyphens and underscores.
pub(crate) fn is_name(text: &str, name: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let counts = |letter: &char| !is_space(*letter) && !matches!(letter, '_' | '-' | '"');
        text.chars().filter(counts).map(|letter| letter.to_ascii_lowercase())
    }
    // JSON asks this of every key of every record, and the first letter mostly answers.
    let initial = |text: &str| text.bytes().next().filter(u8::is_ascii_alphabetic);
    let differ = initial(text)
        .zip(initial(name))
        .is_some_and(|(ours, theirs)| !ours.eq_ignore_ascii_case(&theirs));
    !differ && (text == name || letters(text).eq(letters(name)))
}

/// Besides white space: the zero-width space, a byte order mark where files were joined, and the
/// mark that ends a DOS file.
#[inline]
pub(crate) fn is_space(character: char) -> bool {
    !character.is_ascii_graphic()
        && (character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | '\u{1a}'))
}
