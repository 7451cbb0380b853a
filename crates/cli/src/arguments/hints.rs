//! Other tools have flags such as `--algorithm`. A user who tries one is shown the spec to write.

use clap::error::{ContextKind, ContextValue};

const ALGORITHM: &[&str] = &["--algorithm", "--algorithms", "--algo", "-a"];
const HEURISTIC: &[&str] = &["--heuristic", "--heuristics"];
const WEIGHT: &[&str] = &["--weight"];
const SOLVER: &[&str] = &["-s", "--solver", "--solvers"];

/// `error`, with the spec to write if it is about such a flag among the command line's `words`.
pub fn with_spec(mut error: clap::Error, words: &[String], root: &clap::Command) -> clap::Error {
    let is_part = |flag: &str| [ALGORITHM, HEURISTIC, WEIGHT].concat().contains(&flag);
    let is_about_part = matches!(
        error.get(ContextKind::InvalidArg),
        Some(ContextValue::String(flag)) if is_part(flag)
    );
    let command = words.first().and_then(|name| root.find_subcommand(name));
    let mut flags = command.into_iter().flat_map(clap::Command::get_arguments);
    if is_about_part && flags.any(|flag| flag.get_short() == Some('s')) {
        let tip = format!("one spec names the solver and its heuristic: write -s {}", spec(words));
        error.remove(ContextKind::SuggestedArg);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

/// Each solver that `words` name with each heuristic, as one word for the shell.
fn spec(words: &[String]) -> String {
    let value = |flags: &[&str]| {
        words.iter().enumerate().find_map(|(index, word)| match word.split_once('=') {
            Some((flag, value)) => flags.contains(&flag).then_some(value),
            None => Some(words.get(index + 1)?.as_str()).filter(|_| flags.contains(&word.as_str())),
        })
    };
    let weight = value(WEIGHT).map(|weight| format!("weight={weight}"));
    let mut specs = Vec::new();
    for solver in value(ALGORITHM).or(value(SOLVER)).unwrap_or("astar").split(',') {
        for heuristic in value(HEURISTIC).unwrap_or_default().split(',') {
            let parts = [solver, heuristic, weight.as_deref().unwrap_or_default()];
            specs.push(
                parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(":"),
            );
        }
    }
    slidebench_results::shell::quote(&crate::output::console::printable(&specs.join(",")))
}
