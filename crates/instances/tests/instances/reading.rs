//! Short ways to say what an input gives.

use slidebench_core::Shape;
use slidebench_instances::{Corpus, Goal, ReadOptions};

/// Options from `key=value` pairs, split by `&`.
pub fn options(pairs: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    for (key, value) in pairs.split('&').filter_map(|pair| pair.split_once('=')) {
        options = match key {
            "size" => options.with_shape(value.parse::<Shape>().unwrap()),
            "goal" => options.with_goal(value.parse::<Goal>().unwrap()),
            "column" => options.with_column(value),
            "metric" => options.with_metric(value.parse().unwrap()),
            "pairs" => options.with_pairs(value.parse().unwrap()),
            _ => panic!("{key} is no option"),
        };
    }
    options
}

#[track_caller]
pub fn corpus(input: impl AsRef<[u8]>, pairs: &str) -> Corpus {
    let shown = String::from_utf8_lossy(input.as_ref());
    Corpus::from_reader("input", input.as_ref(), &options(pairs))
        .unwrap_or_else(|error| panic!("{shown:?}: {error}"))
}

/// The boards of `input`, joined by ` | `.
#[track_caller]
pub fn boards(input: impl AsRef<[u8]>, pairs: &str) -> String {
    let corpus = corpus(input, pairs);
    let starts = corpus.instances().iter().map(|instance| instance.puzzle().start().to_string());
    starts.collect::<Vec<_>>().join(" | ")
}

/// The rows of `corpus` as corpus CSV.
pub fn rows(corpus: &Corpus) -> Vec<String> {
    let mut csv = Vec::new();
    corpus.write_csv(&mut csv).unwrap();
    String::from_utf8(csv).unwrap().lines().skip(1).map(Into::into).collect()
}

/// Checks that `input` is refused at `line`, with a message that contains `cause`.
#[track_caller]
pub fn assert_refused(input: impl AsRef<[u8]>, pairs: &str, line: usize, cause: &str) {
    let shown = String::from_utf8_lossy(input.as_ref());
    let message = match Corpus::from_reader("input", input.as_ref(), &options(pairs)) {
        Ok(corpus) => panic!("{shown:?} is read as {:?}", rows(&corpus)),
        Err(error) => error.to_string(),
    };
    let is_right = message.starts_with(&format!("input, line {line}: ")) && message.contains(cause);
    assert!(is_right, "{shown:?}: expected line {line} and {cause:?}, but got: {message}");
}
