//! `tables`: the cache of pattern databases.

use crate::Registry;
use crate::arguments::input::goal_on;
use crate::output::console;
use crate::process::exit::Exit;
use crate::process::{environment, signals};
use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;
use slidebench_core::{PrepareError, Puzzle, Shape};
use slidebench_harness::machine::Machine;
use slidebench_heuristics::{cache, pdb::Split};
use std::io::{self, Write};
use std::path::Path;

#[derive(clap::Subcommand)]
pub enum Action {
    /// Build a heuristic's tables now, or check those that are there
    Build(BuildArguments),
    /// Name the tables in the cache, with their sizes
    List,
    /// Remove every table from the cache
    Clear,
}

#[derive(clap::Args)]
pub struct BuildArguments {
    /// pdb, pdb-6-6-3, pdb-7-8, pdb-6-6-6-6 or pdb:split=PICTURE
    #[arg(value_name = "HEURISTIC", default_value = "pdb", value_parser = parse_split)]
    splits: Vec<Split>,
    /// Rows x columns [default: the heuristic's own, or 4x4 for pdb]
    #[arg(long, value_name = "RxC")]
    size: Option<Shape>,
    /// blank-last, blank-first, snail or a board; all corners of the blank share their tables
    #[arg(long, default_value = "blank-last")]
    goal: String,
}

fn parse_split(name: &str) -> Result<Split, String> {
    if let Some(picture) = name.to_lowercase().strip_prefix("pdb:split=") {
        return Split::drawn(picture);
    }
    let found = Split::BUILT_IN.into_iter().find(|split| split.name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| {
        format!("choose from {}", Split::BUILT_IN.each_ref().map(Split::name).join(", "))
    })
}

pub fn run(action: &Action, registry: &Registry) -> Result<Exit> {
    let folder =
        environment::cache_folder().context("there is no cache folder; set SLIDEBENCH_CACHE")?;
    match action {
        Action::Build(arguments) => return build(arguments, &folder, registry),
        Action::List => list(&folder)?,
        Action::Clear => {
            cache::clear(&folder).with_context(|| format!("cannot clear {}", folder.display()))?
        }
    }
    Ok(Exit::Done)
}

fn build(arguments: &BuildArguments, folder: &Path, registry: &Registry) -> Result<Exit> {
    let tables = environment::tables(Machine::detect(), &signals::cancellation());
    for split in &arguments.splits {
        let size = arguments.size.or(split.shape()).map_or_else(|| Shape::new(4, 4), Ok)?;
        let goal = goal_on(size, &arguments.goal)?;
        // The batched solver needs the most: the heuristic's tables, and one for pruning.
        let solver = registry.solver(&format!("idastar-batch:{}", split.name()))?;
        match solver.prepare(&Puzzle::new(goal.clone(), goal.clone())?, &tables) {
            Err(PrepareError::Interrupted) => return Ok(Exit::Interrupted),
            prepared => prepared?,
        };
        ensure!(
            split.is_cached(&goal, &tables),
            "cannot keep {} in {}",
            split.name(),
            folder.display()
        );
        console::note(format_args!("{} for {size} is ready in {}", split.name(), folder.display()));
    }
    Ok(Exit::Done)
}

fn list(folder: &Path) -> Result<()> {
    let tables =
        cache::list(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    for table in &tables {
        writeln!(io::stdout(), "{:>10}  {}", ByteSize(table.bytes).to_string(), table.name)
            .context("cannot write the list")?;
    }
    let total = ByteSize(tables.iter().map(|table| table.bytes).sum());
    console::note(format_args!("{total} in {}", folder.display()));
    Ok(())
}
