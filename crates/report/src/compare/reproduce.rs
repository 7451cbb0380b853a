//! A shell command that runs one solver on one board again.

use super::pairing::Runs;
use crate::Results;
use slidebench_results::{Metadata, shell};
use std::time::Duration;

/// Limits other than time, and an outside program's command, come from the metadata of `results`.
pub fn command(runs: Runs, results: &Results) -> String {
    let (instance, series) = (runs.instance(), runs.series);
    let all = || results.sources.iter().flat_map(|source| &source.metadata);
    let metadata = all().find(|run| run.solvers.contains(&series.solver));
    let time = |limit| humantime::format_duration(Duration::from_nanos(limit)).to_string();
    let promises = series.is_program && !matches!(&*series.guarantee, "" | "none");
    let options = [
        ("--goal", Some(instance.goal().to_owned())),
        ("-s", (!series.is_program).then(|| series.solver.clone())),
        ("--program", series.is_program.then(|| program(&series.solver, metadata))),
        ("--guarantee", promises.then(|| format!("{}={}", series.solver, series.guarantee))),
        ("--time-limit", series.time_limit_ns.map(time)),
        ("--memory-limit", metadata.and_then(|run| run.memory_limit_bytes).map(exact_size)),
        ("--node-limit", metadata.and_then(|run| run.node_limit).map(|nodes| nodes.to_string())),
    ];
    let words = options.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?]));
    let board = shell::quote(instance.board());
    format!("echo {board} | slidebench run - {}", shell::join(&words.flatten().collect::<Vec<_>>()))
}

/// `NAME=COMMAND`, as the run was given it.
fn program(name: &str, metadata: Option<&Metadata>) -> String {
    let words = metadata.and_then(|run| run.programs.get(name));
    format!("{name}={}", words.map_or_else(|| "COMMAND".into(), shell_words::join))
}

fn exact_size(bytes: u64) -> String {
    let power = (bytes.trailing_zeros() / 10).min(3);
    format!("{}{}", bytes >> (10 * power), ["B", "KiB", "MiB", "GiB"][power as usize])
}
