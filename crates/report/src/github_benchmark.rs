//! The `customSmallerIsBetter` input of github-action-benchmark.

use crate::results::{Corpus, Measure, Results, Series};
use crate::units::counted;
use crate::words::printable;
use crate::yardstick::Yardstick;
use serde_json::{Value, json};
use slidebench_core::Metric;
use slidebench_results::Status;

impl Results {
    /// The JSON that github-action-benchmark reads as `customSmallerIsBetter`.
    pub fn github_benchmark(&self) -> String {
        let all = self
            .corpora()
            .flat_map(|corpus| corpus.latest().flat_map(|series| entries(corpus, series)));
        format!("{:#}\n", all.collect::<Value>())
    }
}

/// The action follows each entry through time, so an entry must not change with the other solvers:
/// averages are over the solver's own solved boards. An absent entry raises no alert, so the count
/// of unsolved boards is always there. It keeps its own history, so it gets the last label alone.
fn entries(corpus: &Corpus, series: &Series) -> Vec<Value> {
    let name = |measure| printable(&format!("{} / {} / {measure}", corpus.title, series.solver));
    let solved = series.solved_boards();
    let unsolved = corpus.instances.len() - solved.len() - series.count(Status::Unsolvable);
    let extra = format!("over {}", counted(solved.len(), "solved board"));
    let cost_unit = if corpus.metric == Metric::Unit { "moves" } else { corpus.metric.name() };
    let measures = [
        (Measure::Time, "time", "ns"),
        (Measure::Memory, "memory", "bytes"),
        (Measure::Generated, "generated", "nodes"),
        (Measure::Cost, corpus.cost_name(), cost_unit),
    ];
    let averages = measures.into_iter().filter_map(|(measure, label, unit)| {
        let value = (series.average(measure, &solved)? * 100.0).round() / 100.0;
        Some(json!({ "name": name(label), "unit": unit, "value": value, "extra": extra }))
    });
    let count = json!({ "name": name("unsolved"), "unit": "boards", "value": unsolved });
    let ratios = Yardstick::ALL.into_iter().filter_map(|yardstick| {
        let value = (ratio(yardstick, corpus, series)? * 1e4).round() / 1e4;
        Some(json!({ "name": name(yardstick.title()), "unit": "ratio", "value": value }))
    });
    [count].into_iter().chain(averages).chain(ratios).collect()
}

/// Over all of the solver's solved boards, also those whose shortest length another has found.
fn ratio(yardstick: Yardstick, corpus: &Corpus, series: &Series) -> Option<f64> {
    let solved = series.solved_boards();
    if !solved.iter().any(|&board| yardstick.suits(&corpus.instances[board])) {
        return None;
    }
    yardstick.read(corpus, solved.into_iter())?.ratio(series)
}
