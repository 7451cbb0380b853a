//! The files behind a report, and what their metadata tells.

use crate::document::{Block, Table};
use crate::provenance::{self, BUILD, CORPUS_HASH, JOBS, LIMITS, MACHINE, STARTED, VERSION};
use crate::results::{Results, Source, label_name};
use crate::words::{abridged, distinct};
use std::iter;

const MOST_VALUES: usize = 4;
/// Each command may have added other solvers, so only a great many, as of an array, are cut short.
const MOST_COMMANDS: usize = 100;
const LONGEST_VALUE: usize = 4000;

pub fn section(results: &Results) -> Vec<Block> {
    let sources = &results.sources;
    if sources.is_empty() {
        return Vec::new();
    }
    let files = sources.iter().map(|source| source.path.display().to_string());
    let bare = sources.iter().filter(|source| source.metadata.is_none());
    let bare = bare.map(|source| source.path.display().to_string());
    let facts = [VERSION, BUILD, MACHINE, JOBS, LIMITS, STARTED, CORPUS_HASH];
    let mut rows = vec![("results", files.collect()), ("no metadata", bare.collect())];
    rows.extend(facts.map(|fact| (fact.name, fact.values(sources))));
    let commands = provenance::commands(sources);
    let first_lines = rows.iter().flat_map(|(name, values)| lines(name, values, MOST_VALUES));
    let lines: Vec<_> = first_lines.chain(lines("command", &commands, MOST_COMMANDS)).collect();

    let table = Table::default()
        .text("item", lines.iter().map(|(name, _)| (*name).into()))
        .text("value", lines.iter().map(|(_, value)| value.clone()));
    let tables = [table].into_iter().chain(labels(sources)).map(Block::Table);
    iter::once(Block::Heading("Provenance".into())).chain(tables).collect()
}

/// What each label stands for, if there are several.
fn labels(sources: &[Source]) -> Option<Table> {
    let labels = distinct(sources.iter().filter(|source| source.rows > 0).map(|it| &*it.label));
    let under = |label| sources.iter().filter(move |source| source.label == label);
    let versions = labels.iter().map(|&label| VERSION.values(under(label)).join("; "));
    let starts = labels.iter().map(|&label| STARTED.values(under(label)).into_iter().min());
    let table = Table::default()
        .text("label", labels.iter().map(|label| label_name(label).into()))
        .text(VERSION.name, versions)
        .text(STARTED.name, starts.map(Option::unwrap_or_default));
    (labels.len() > 1 && table.columns.len() > 1).then_some(table)
}

/// A line for each of the first values, with the name on the first line only.
fn lines<'a>(
    name: &'a str,
    values: &[String],
    most: usize,
) -> impl Iterator<Item = (&'a str, String)> {
    let shown = values.iter().take(most).map(|value| abridged(value, LONGEST_VALUE));
    let rest = values.len().saturating_sub(most);
    let rest = (rest > 0).then(|| format!("and {rest} more"));
    iter::once(name).chain(iter::repeat("")).zip(shown.chain(rest))
}
