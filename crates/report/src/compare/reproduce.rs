//! A shell command that runs one solver on one board again.

use super::pairing::Runs;
use crate::results::Measure;
use slidebench_core::{Guarantee, Metric};
use slidebench_results::{Metadata, Status, shell};
use std::time::Duration;

/// Limits other than time, and an outside program's command and flags, come from `metadata`.
pub fn command(runs: Runs, metadata: Option<&Metadata>) -> String {
    let (series, metric) = (runs.series, runs.corpus.metric);
    let name = &series.solver;
    let words = metadata.and_then(|run| run.programs.get(name));
    let is_program = series.is_program || words.is_some();
    let program = || format!("{name}={}", words.map_or("COMMAND".into(), |all| shell::join(all)));
    let promises = is_program && series.promise != Guarantee::None;
    let time = |limit| humantime::format_duration(Duration::from_nanos(limit)).to_string();
    let options = [
        ("--goal", Some(runs.instance().goal().to_owned())),
        ("--metric", (metric != Metric::Unit).then(|| metric.to_string())),
        ("-s", (!is_program).then(|| name.clone())),
        ("--program", is_program.then(program)),
        ("--guarantee", promises.then(|| format!("{name}={}", series.promise))),
        ("--time-limit", series.time_limit_ns.map(time)),
        ("--memory-limit", metadata.and_then(|run| run.memory_limit_bytes).map(exact_size)),
        ("--node-limit", metadata.and_then(|run| run.node_limit).map(|nodes| nodes.to_string())),
    ];
    let given = options.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?]));
    let flags = metadata.and_then(|run| run.program_flags.get(name)).into_iter().flatten();
    let arguments: Vec<String> = given.flatten().chain(flags.cloned()).collect();
    format!("{} | slidebench run - {}", input(runs), shell::join(&arguments))
}

/// Prints the board. A wrong answer may be a path that is too long, which only shows beside the
/// cost of a better one.
fn input(runs: Runs) -> String {
    let (corpus, instance) = (runs.corpus, runs.instance());
    let found = corpus.series().filter_map(|series| series.value(Measure::Cost, runs.board));
    let least = instance.least_cost.or_else(|| found.reduce(f64::min));
    let Some(least) = least.filter(|_| runs.worst() == Status::Wrong) else {
        return format!("echo {}", shell::quote(instance.board()));
    };
    let (columns, cells) = match corpus.metric {
        Metric::Unit => ("optimal_length", least.to_string()),
        metric => ("metric,optimal_cost", format!("{metric},{least}")),
    };
    format!(r"printf 'board,{columns}\n{},{cells}\n'", instance.board())
}

fn exact_size(bytes: u64) -> String {
    let power = (bytes.trailing_zeros() / 10).min(3);
    format!("{}{}", bytes >> (10 * power), ["B", "KiB", "MiB", "GiB"][power as usize])
}
