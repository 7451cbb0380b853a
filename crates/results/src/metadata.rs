//! Where a results file came from.

use crate::Shard;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The version of the results CSV and its metadata.
pub const FORMAT_VERSION: u32 = 1;

/// The contents of `FILE.meta.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Metadata {
    /// The [`FORMAT_VERSION`] that wrote the results.
    pub format_version: u32,
    /// The version of slidebench.
    pub version: String,
    /// The commit that slidebench was built from, where the build knew it.
    pub commit: Option<String>,
    /// The compiler's version.
    pub compiler: String,
    /// `release` or `debug`.
    pub profile: String,
    /// The operating system and architecture.
    pub platform: String,
    /// The processor's model, where the system tells it.
    pub cpu: Option<String>,
    /// The vector instructions in use.
    pub vector_level: String,
    /// How many runs went on at once.
    pub jobs: usize,
    /// When the run began, in RFC 3339.
    pub started: String,
    /// The command line, word by word.
    pub command: Vec<String>,
    /// The time limit of each run.
    pub time_limit_ns: Option<u64>,
    /// The memory limit of each run.
    pub memory_limit_bytes: Option<u64>,
    /// The limit on the boards that each run generates.
    pub node_limit: Option<u64>,
    /// A hash of every instance, in order.
    pub corpus_hash: String,
    /// How many instances the corpora hold.
    pub instances: u64,
    /// The solvers' names, in plan order.
    pub solvers: Vec<String>,
    /// How many times each run is done.
    pub repeats: u32,
    /// The command of each solver that is an outside program, word by word.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub programs: BTreeMap<String, Vec<String>>,
    /// The share of the plan that the results hold, unless they are for all of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
}

impl Metadata {
    /// Where the metadata of the results file `results` is kept.
    pub fn path_for(results: &Path) -> PathBuf {
        results.with_added_extension("meta.json")
    }
}
