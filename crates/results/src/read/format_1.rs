//! What the rows of format 1 leave unsaid.

use crate::{Record, Status};
use slidebench_core::Metric;

/// Its columns are the first so many of ours.
pub const COLUMNS: usize = 25;

/// The built-in solvers of its time that could promise the shortest path.
const BUILT_IN: [&str; 6] = ["bfs", "bibfs", "astar", "bae", "idastar", "idastar-batch"];

/// Gives a row at unit cost the costs that it has no cells for.
pub fn derive_costs(record: &mut Record) {
    if record.metric != Metric::Unit || record.cost.is_some() {
        return;
    }
    let optimal_length = record.optimal_length.or_else(|| record.length.filter(|_| proves(record)));
    record.cost = record.length.map(|length| length as f64);
    record.optimal_cost = record.optimal_cost.or(optimal_length.map(|length| length as f64));
}

/// Whether a built-in solver found a shortest path. An outside program has no count of threads.
fn proves(record: &Record) -> bool {
    let family = record.solver.split(':').next().unwrap_or_default();
    record.status == Status::Solved
        && record.guarantee == "shortest"
        && record.threads.is_some()
        && BUILT_IN.contains(&family)
}
