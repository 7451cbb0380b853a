//! Writes words so that a POSIX shell reads them back as they are.
//!
//! `shell_words::quote` leaves `{a,b}` bare, which bash expands even when it is called as `sh`.

/// `word`, in single quotes unless it holds only characters that no shell acts on.
pub fn quote(word: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "%+,-./:=@_".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// `words` as one line.
pub fn join(words: &[String]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}
