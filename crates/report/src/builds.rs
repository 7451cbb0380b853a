//! Labels for files that have none, and yet come from different builds.

use crate::words::distinct;
use slidebench_results::Metadata;
use std::collections::HashMap;

/// So many digits of a commit's hash tell it from the others.
const SHORT_HASH: usize = 10;
const FACTS: [fn(&Metadata) -> &str; 3] = [
    |run| run.commit.as_deref().map_or(&run.version, |hash| hash.get(..SHORT_HASH).unwrap_or(hash)),
    |run| &run.profile,
    |run| &run.compiler,
];

/// The facts that tell some builds apart.
pub struct Builds(Vec<fn(&Metadata) -> &str>);

impl Builds {
    /// None, unless two builds ran the same solver, whose rows would then pass for repeats.
    pub fn among(runs: &[Metadata]) -> Option<Self> {
        let unlabelled = || runs.iter().filter(|run| run.label.is_none());
        let varies = |fact: &fn(&Metadata) -> &str| distinct(unlabelled().map(fact)).len() > 1;
        let builds = Self(FACTS.into_iter().filter(varies).collect());
        let mut firsts = HashMap::new();
        let overlap = unlabelled().any(|run| {
            let (label, shard) = (builds.label(run), run.shard.map(|shard| shard.number()));
            let is_second =
                |solver| *firsts.entry((solver, shard)).or_insert(label.clone()) != label;
            run.solvers.iter().any(is_second)
        });
        overlap.then_some(builds)
    }

    pub fn label(&self, run: &Metadata) -> String {
        self.0.iter().map(|fact| fact(run)).collect::<Vec<_>>().join(", ")
    }
}
