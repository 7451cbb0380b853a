//! Where results came from, and whether they belong together.

use crate::results::{Corpus, Results, Source};
use crate::units::{self, tally};
use crate::words::distinct;
use slidebench_results::{Metadata, shell};
use std::collections::{BTreeMap, BTreeSet};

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

/// Every command that added rows to the sources that have metadata.
pub fn commands(sources: &[Source]) -> Vec<String> {
    let runs = sources.iter().flat_map(|source| &source.metadata);
    distinct(runs.flat_map(Metadata::every_command).map(|words| shell::join(words)))
}

/// Warnings about results that cannot be taken at face value.
pub fn doubts(results: &Results) -> Vec<String> {
    let mut doubts = Vec::new();
    for corpus in results.corpora() {
        let sources = || results.sources_of(corpus);
        doubts.extend(
            [MACHINE, LIMITS].map(|fact| mixture(corpus, fact, sources())).into_iter().flatten(),
        );
        // Labels are there to tell versions apart.
        for label in distinct(sources().map(|source| &source.label)) {
            doubts.extend(mixture(corpus, VERSION, sources().filter(|it| it.label == *label)));
        }
        doubts.extend(inconsistency(corpus));
    }
    doubts.extend(results.sources.iter().filter_map(Source::unfinished));
    doubts.extend(absent_shards(&results.sources));
    let mut runs = results.sources.iter().flat_map(|source| &source.metadata);
    if runs.any(|run| run.profile == "debug") {
        doubts.push("a debug build made these results, so their times mean nothing".into());
    }
    distinct(doubts)
}

fn mixture<'a>(
    corpus: &Corpus,
    fact: Fact,
    sources: impl Iterator<Item = &'a Source>,
) -> Option<String> {
    let values = Some(fact.values(sources)).filter(|values| values.len() > 1)?;
    let (name, facts, values) = (&corpus.title, fact.plural(), values.join("; "));
    Some(format!("the results for {name} come from different {facts}: {values}"))
}

/// The metadata knows nothing of uncommitted changes or of an outside program's build, but the
/// counts may show them.
fn inconsistency(corpus: &Corpus) -> Option<String> {
    let mut solvers: Vec<_> = corpus.series().filter(|series| series.is_inconsistent).collect();
    solvers.dedup_by_key(|series| &series.solver);
    (!solvers.is_empty()).then(|| {
        format!(
            "on {}, the files disagree on the counts of {}, and yet are merged as repeats; if \
             they come from different builds, keep them apart with run --label",
            corpus.title,
            corpus.list(&solvers)
        )
    })
}

/// A warning for each plan of which only some shards were read.
fn absent_shards(sources: &[Source]) -> impl Iterator<Item = String> {
    let mut plans = BTreeMap::new();
    for source in sources {
        let Some(run @ Metadata { shard: Some(shard), .. }) = &source.metadata else { continue };
        let plan = plans.entry((&run.corpus_hash, run.metric, &run.solvers, shard.count()));
        plan.or_insert((source.path.display(), BTreeSet::new())).1.insert(shard.number());
    }
    plans.into_iter().filter_map(|((.., count), (first, numbers))| {
        let (found, count) = (tally(numbers.len()), usize::from(count));
        (numbers.len() < count).then(|| {
            format!("only {found} of the {} shards planned with {first} are here", tally(count))
        })
    })
}
