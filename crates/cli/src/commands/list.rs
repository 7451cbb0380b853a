//! `list`: the solvers, heuristics and corpora that have names.

use crate::Registry;
use crate::process::exit::Exit;
use anyhow::{Context, Result};
use slidebench_instances::BuiltIn;
use std::io::{self, Write};

pub fn run(registry: &Registry) -> Result<Exit> {
    let corpora = BuiltIn::ALL.iter().map(|corpus| (corpus.name(), corpus.description()));
    let sections = [
        section("Solvers, named as NAME[:HEURISTIC][:KEY=VALUE]...", registry.list_solvers()),
        section("Heuristics", registry.list_heuristics()),
        section("Corpora", corpora),
    ];
    write!(io::stdout(), "{}", sections.join("\n")).context("cannot write the list")?;
    Ok(Exit::Done)
}

fn section<'a>(title: &str, entries: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let lines = entries.map(|(name, description)| format!("  {name:<17} {description}\n"));
    format!("{title}\n{}", lines.collect::<String>())
}
