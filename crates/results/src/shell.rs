//! Commands as a POSIX shell reads them.

use shlex::Quoter;

/// `word`, quoted if a shell would act on any of it.
pub fn quote(word: &str) -> String {
    let quoted = |word| Quoter::new().allow_nul(true).quote(word).expect("only NUL is refused");
    // These three are harmless in an argument, and `--array=1,2%5` reads better bare.
    let others = word.replace(['=', ',', '%'], "_");
    if quoted(&others) == others { word.into() } else { quoted(word).into() }
}

/// `words` as one line.
pub fn join(words: &[String]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

/// The words of `line`, with nothing expanded, unless a quote is left open.
pub fn split(line: &str) -> Option<Vec<String>> {
    // Unlike a shell, shlex makes an empty word of a line that is continued between two words, and
    // refuses a backslash at the very end. NUL, which no argument can hold, marks the former.
    let marked = line.replace("\\\n", "\\\n\0");
    let words = shlex::split(&marked).or_else(|| shlex::split(&(marked + "\\")))?;
    let is_word = |word: &&String| word.is_empty() || !word.trim_matches('\0').is_empty();
    Some(words.iter().filter(is_word).map(|word| word.replace('\0', "")).collect())
}
