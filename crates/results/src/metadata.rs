//! Where a results file came from.

use crate::{Shard, metric_name, replace_file};
use serde::{Deserialize, Serialize};
use slidebench_core::Metric;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io, slice};

/// The version of the results CSV and its metadata.
pub const FORMAT_VERSION: u32 = 2;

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
    /// Every command that has added rows, once the file has been resumed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<Vec<String>>,
    /// The build or variant that every row belongs to, if the user named one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// What moves cost.
    #[serde(default, with = "metric_name")]
    pub metric: Metric,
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
    /// The `--program-*` flags of each program that was run under any.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub program_flags: BTreeMap<String, Vec<String>>,
    /// What each solver promises. Format 1 has this in the rows alone.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub guarantees: BTreeMap<String, String>,
    /// The share of the plan that the results hold, unless they are for all of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
}

impl Metadata {
    /// Where the metadata of the results file `results` is kept.
    pub fn path_for(results: &Path) -> PathBuf {
        results.with_added_extension("meta.json")
    }

    /// The metadata beside the results file `results`.
    ///
    /// # Errors
    /// If it is missing, or is not metadata.
    pub fn read_beside(results: &Path) -> io::Result<Self> {
        Ok(serde_json::from_slice(&fs::read(Self::path_for(results))?)?)
    }

    /// Replaces the metadata beside the results file `results`.
    ///
    /// # Errors
    /// If it cannot be written. The old file then stays.
    pub fn write_beside(&self, results: &Path) -> io::Result<()> {
        let json = serde_json::to_string_pretty(self)?;
        replace_file(&Self::path_for(results), |output| writeln!(output, "{json}"))
    }

    /// Every command that has added rows, the earliest first.
    pub fn every_command(&self) -> &[Vec<String>] {
        if self.commands.is_empty() { slice::from_ref(&self.command) } else { &self.commands }
    }
}
