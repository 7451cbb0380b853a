//! Where results came from, and whether they belong together.

use crate::Results;
use crate::results::distinct;
use crate::units;
use slidebench_results::{Metadata, shell};
use std::path::PathBuf;

/// A file that was read.
#[derive(Debug)]
pub struct Source {
    pub path: PathBuf,
    pub metadata: Option<Metadata>,
    /// The names of the corpora that it has rows of.
    pub corpora: Vec<String>,
    pub rows: usize,
}

/// Something that the metadata tells, in words.
#[derive(Clone, Copy)]
pub struct Fact {
    pub name: &'static str,
    describe: fn(&Metadata) -> String,
}

pub const VERSION: Fact = Fact {
    name: "version",
    describe: |run| match &run.commit {
        Some(commit) => format!("{}, commit {commit}", run.version),
        None => run.version.clone(),
    },
};
pub const BUILD: Fact =
    Fact { name: "build", describe: |run| format!("{}, {}", run.profile, run.compiler) };
pub const MACHINE: Fact = Fact {
    name: "machine",
    describe: |run| {
        let cpu = run.cpu.as_deref().unwrap_or("unknown processor");
        format!("{cpu}, {}, {}", run.vector_level, run.platform)
    },
};
pub const JOBS: Fact = Fact { name: "job count", describe: |run| run.jobs.to_string() };
pub const LIMITS: Fact = Fact {
    name: "limits",
    describe: |run| {
        let time = run.time_limit_ns.map(|limit| units::duration(limit as f64));
        let memory = run.memory_limit_bytes.map(|limit| units::bytes(limit as f64));
        let nodes = run.node_limit.map(|limit| format!("{} nodes", units::whole(limit as f64)));
        let limits: Vec<String> = [time, memory, nodes].into_iter().flatten().collect();
        if limits.is_empty() { "none".into() } else { limits.join(", ") }
    },
};
pub const STARTED: Fact = Fact { name: "started", describe: |run| run.started.clone() };
pub const COMMAND: Fact = Fact { name: "command", describe: |run| shell::join(&run.command) };
pub const CORPUS_HASH: Fact = Fact { name: "corpus hash", describe: |run| run.corpus_hash.clone() };

impl Fact {
    pub fn plural(self) -> String {
        format!("{}s", self.name.trim_end_matches('s'))
    }

    /// The different values among the sources that have metadata.
    pub fn values<'a>(self, sources: impl IntoIterator<Item = &'a Source>) -> Vec<String> {
        distinct(sources.into_iter().flat_map(|source| &source.metadata).map(self.describe))
    }
}

/// Warnings about results that cannot be taken at face value.
pub fn doubts(results: &Results) -> Vec<String> {
    let mut doubts = Vec::new();
    for corpus in &results.corpora {
        let sources =
            || results.sources.iter().filter(|source| source.corpora.contains(&corpus.name));
        for fact in [VERSION, MACHINE, LIMITS] {
            if let values @ [_, _, ..] = &fact.values(sources())[..] {
                let (name, facts, values) = (&corpus.name, fact.plural(), values.join("; "));
                doubts
                    .push(format!("the results for {name} come from different {facts}: {values}"));
            }
        }
    }
    doubts.extend(results.sources.iter().filter_map(|source| unfinished(source, &results.sources)));
    let mut runs = results.sources.iter().flat_map(|source| &source.metadata);
    if runs.any(|run| run.profile == "debug") {
        doubts.push("a debug build made these results, so their times mean nothing".into());
    }
    distinct(doubts)
}

/// Whether a plan has fewer rows than runs. Its rows may lie in several files, one a shard.
fn unfinished(source: &Source, all: &[Source]) -> Option<String> {
    let plan = source.metadata.as_ref()?;
    let is_alike =
        |run: &Metadata| run.corpus_hash == plan.corpus_hash && run.solvers == plan.solvers;
    let files: Vec<&Source> =
        all.iter().filter(|file| file.metadata.as_ref().is_some_and(is_alike)).collect();
    let rows = files.iter().map(|file| file.rows).sum::<usize>() as f64;
    let runs = plan.instances as f64 * plan.solvers.len() as f64 * f64::from(plan.repeats);
    (rows < runs).then(|| {
        let (first, rows, runs) = (files[0].path.display(), units::whole(rows), units::whole(runs));
        format!("only {rows} of the {runs} runs planned with {first} are here")
    })
}
