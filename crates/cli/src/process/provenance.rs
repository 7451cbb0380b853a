//! What results record of the process that made them.

use slidebench_harness::machine;
use slidebench_results::Metadata;
use slidebench_search::parts::VectorLevel;
use std::env::{self, consts};
use std::time::SystemTime;

/// `metadata`, with what this build, this machine and this command line have to add.
pub fn with_provenance(metadata: Metadata, jobs: usize) -> Metadata {
    Metadata {
        version: env!("CARGO_PKG_VERSION").into(),
        commit: Some(env!("SLIDEBENCH_COMMIT").to_owned()).filter(|commit| !commit.is_empty()),
        compiler: env!("SLIDEBENCH_COMPILER").into(),
        profile: if cfg!(debug_assertions) { "debug" } else { "release" }.into(),
        platform: format!("{}-{}", consts::OS, consts::ARCH),
        cpu: machine::processor(),
        vector_level: VectorLevel::available().to_string(),
        jobs,
        started: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
        command: env::args_os().map(|word| word.to_string_lossy().into()).collect(),
        ..metadata
    }
}
