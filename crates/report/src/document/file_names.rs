//! Names for the files that a report is exported to.

use rustc_hash::FxHashSet;

const LONGEST: usize = 100;

#[derive(Default)]
pub struct FileNames(FxHashSet<String>);

impl FileNames {
    /// A name without an extension that is safe on any system, and was not given before.
    pub fn unused(&mut self, words: &str) -> String {
        let words = words.split(|letter: char| !letter.is_ascii_alphanumeric());
        let mut stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        stem.make_ascii_lowercase();
        stem.truncate(LONGEST);
        let (mut name, mut number) = (stem.clone(), 1);
        while !self.0.insert(name.clone()) {
            number += 1;
            name = format!("{stem}-{number}");
        }
        name
    }
}
