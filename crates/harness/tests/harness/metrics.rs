//! Where moves differ in cost, "shortest" means cheapest.

use crate::scripted::{Scripted, path, plan_under, race};
use slidebench_core::{Limits, Metric};
use slidebench_results::Status;

/// Half way round the ring of the 2×2 puzzle, so that both ways take 6 moves.
const OPPOSITE: &str = "0 3/2 1";

#[test]
fn rows_have_costs_and_the_cheapest_convicts_the_others() {
    for (metric, cost) in [(Metric::Heavy, 12.0), (Metric::Inverse, 11.0 / 3.0)] {
        let plain = Scripted::new("plain", |_| path("rdlurd"));
        let solvers = vec![Scripted::answering("rdlurd"), Scripted::answering("rlrdlurd"), plain];
        let rows = race(&plan_under(metric, OPPOSITE, solvers, 1), Limits::default());
        let statuses: Vec<_> = rows.iter().map(|row| row.status).collect();
        assert_eq!(statuses, [Status::Solved, Status::Wrong, Status::Unsupported]);
        assert!((rows[0].cost.unwrap() - cost).abs() < 1e-12 && rows[0].metric == metric);
        assert!(rows[1].message.contains("dearer") && rows[2].message.contains(metric.name()));
    }
}

#[test]
fn only_the_corpus_cost_of_the_same_metric_judges() {
    let status = |columns: &str, cells: &str| {
        let corpus = format!("board,{columns}\n{OPPOSITE},{cells}\n");
        let plan = plan_under(Metric::Heavy, &corpus, vec![Scripted::answering("rlrdlurd")], 1);
        race(&plan, Limits::default())[0].status
    };
    assert_eq!(status("metric,optimal_cost", "heavy,12"), Status::Wrong);
    assert_eq!(status("metric,optimal_cost", "heavy,18"), Status::Solved);
    assert_eq!(status("metric,optimal_cost", "unit,6"), Status::Solved);
    assert_eq!(status("optimal_length", "6"), Status::Solved);
}
