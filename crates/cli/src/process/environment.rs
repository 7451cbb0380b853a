//! What the environment sets: where tables are kept, and which vector instructions are used.

use crate::output::progress;
use etcetera::BaseStrategy;
use slidebench_core::{Cancellation, Tables};
use slidebench_harness::machine::Machine;
use slidebench_search::parts::VectorLevel;
use std::env;
use std::path::PathBuf;

/// Where tables are kept: `SLIDEBENCH_CACHE`, or else in the user's cache folder.
pub fn cache_folder() -> Option<PathBuf> {
    let usual = || Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("slidebench"));
    chosen_cache_folder().or_else(usual)
}

/// `SLIDEBENCH_CACHE`, if it is set.
pub fn chosen_cache_folder() -> Option<PathBuf> {
    env::var_os("SLIDEBENCH_CACHE").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// The store of tables: cached, held to the machine's memory, and shown on stderr as it builds.
pub fn tables(machine: Machine, cancellation: &Cancellation) -> Tables {
    let mut tables = Tables::default()
        .with_threads(machine.cores())
        .with_observer(progress::table_observer())
        .with_cancellation(cancellation.clone());
    if let Some(folder) = cache_folder() {
        tables = tables.with_cache_folder(folder);
    }
    if let Some(bytes) = machine.memory() {
        tables = tables.with_memory(bytes);
    }
    tables
}

/// Keeps to the vector instructions that `SLIDEBENCH_SIMD` names, if it is set.
pub fn cap_vector_level() -> Result<(), String> {
    let Some(cap) = env::var_os("SLIDEBENCH_SIMD").filter(|cap| !cap.is_empty()) else {
        return Ok(());
    };
    let cap = cap.to_string_lossy().parse().map_err(|cause| format!("SLIDEBENCH_SIMD: {cause}"));
    cap.map(VectorLevel::cap)
}
