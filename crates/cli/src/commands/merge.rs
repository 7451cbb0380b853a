//! `merge`: joins shards into the file that one machine would have written.

use crate::cluster::Folder;
use crate::output::console;
use crate::output::destination::Destination;
use crate::output::progress::check_observer;
use crate::process::exit::Exit;
use crate::process::{environment, signals};
use crate::solvers::oracle;
use anyhow::{Context, Result, bail};
use slidebench_core::Limits;
use slidebench_harness::machine::Machine;
use slidebench_harness::{Bench, IfExists, Progress, Shards, progress_of};
use slidebench_results::{FORMAT_VERSION, Metadata, Shard, shell};
use std::path::{Path, PathBuf};

/// Past this many, unfinished shards are given by number alone.
const MOST_DESCRIBED: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that submit made, or one that holds the files of run --shard K/N -o FILE
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write the CSV here, with FILE.meta.json beside it [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite FILE
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Result<Exit> {
    let folder = Folder::new(arguments.folder);
    let shards = find_shards(&folder)?;
    let inputs: Vec<_> = shards.all().filter_map(|(_, file)| Some(file?.into())).collect();
    let destination = Destination::new(arguments.output.as_deref(), &inputs)?;
    check_finished(&shards, &folder)?;
    shards.warnings().iter().for_each(console::warn);

    let metadata = joined_metadata(&shards);
    let if_exists = if arguments.force { IfExists::Overwrite } else { IfExists::Refuse };
    let journal = destination.open_all_or_nothing(&metadata, if_exists)?;
    shards.copy_into(&journal)?;
    let (machine, cancellation) = (Machine::detect(), signals::cancellation());
    let tables = environment::tables(machine, &cancellation);
    let bench = Bench::new(Limits::default(), tables, cancellation.clone());
    oracle::check(&journal, &bench, machine.cores(), check_observer())?;
    Ok(destination.finish(journal, &cancellation)?)
}

/// The metadata of the whole plan, in the present format.
fn joined_metadata(shards: &Shards) -> Metadata {
    let (first, mut commands) = (shards.metadata().clone(), Vec::new());
    for command in shards.commands().map(|command| unsharded(command)) {
        if !commands.contains(&command) {
            commands.push(command);
        }
    }
    let command = unsharded(&first.command);
    Metadata { format_version: FORMAT_VERSION, shard: None, command, commands, ..first }
}

fn find_shards(folder: &Folder) -> Result<Shards> {
    let (root, name) = (folder.root(), folder.root().display());
    root.read_dir().with_context(|| format!("cannot read the folder {name}"))?;
    Shards::find(&[root.into(), folder.shards()])?.with_context(|| {
        if folder.is_submitted() {
            format!("no task in {name} has begun. {}", folder.how_to_resubmit())
        } else {
            format!("{name} holds no shards: they are the files of run --shard K/N -o FILE")
        }
    })
}

/// Names what is missing, and how to run it.
fn check_finished(shards: &Shards, folder: &Folder) -> Result<()> {
    let (mut lines, mut others) = (Vec::new(), Vec::new());
    for (shard, file) in shards.all() {
        let state = match file.map(progress_of).transpose()? {
            Some(progress) if progress.is_complete() => continue,
            Some(Progress { done, planned, .. }) => format!("has {done} of its {planned} runs"),
            None => "is missing".into(),
        };
        if lines.len() == MOST_DESCRIBED {
            others.push(shard.number().to_string());
        } else if folder.is_submitted() {
            lines.push(format!("shard {shard} {state}"));
        } else {
            let new_file = folder.root().join(format!("shard-{}.csv", shard.number()));
            let command = completing(shard, file.unwrap_or(&new_file), shards.metadata());
            lines.push(format!("shard {shard} {state}. Run: {command}"));
        }
    }
    if lines.is_empty() {
        return Ok(());
    }
    lines.extend((!others.is_empty()).then(|| format!("and shards {}", others.join(", "))));
    lines.extend(folder.is_submitted().then(|| folder.how_to_resubmit()));
    bail!(
        "{} is unfinished, so nothing was merged:\n  {}",
        folder.root().display(),
        lines.join("\n  ")
    )
}

/// The command that finishes `shard` in `file`.
fn completing(shard: Shard, file: &Path, sibling: &Metadata) -> String {
    let (shard, file) = (shard.to_string(), file.to_string_lossy());
    let mut words = unsharded(&sibling.command);
    let options_end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let ours = ["--shard", &shard, "-o", &file, "--resume"];
    words.splice(options_end..options_end, ours.map(String::from));
    shell::join(&words)
}

/// A `run` command without the words that say which shard it does, and where that goes.
fn unsharded(command: &[String]) -> Vec<String> {
    let (mut words, mut kept) = (command.iter(), Vec::new());
    while let Some(word) = words.next() {
        match word.as_str() {
            "--shard" | "--output" | "-o" => _ = words.next(),
            "--force" | "--resume" => {}
            _ if ["--shard=", "--output=", "-o"].iter().any(|flag| word.starts_with(flag)) => {}
            _ => kept.push(word.clone()),
        }
    }
    kept
}
