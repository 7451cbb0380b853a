//! The choice among the forms of IDA*.

use crate::controlled::ControlledIdaStar;
use crate::{IdaStar, fast};
use slidebench_core::{Guarantee, Metric, Move, Path, Stop};
use slidebench_search::{Algorithm, Estimator, Problem, Quality};

/// [`IdaStar`], by its fast path where that serves, and in its controlled form under a metric.
#[derive(Clone, Copy, Debug)]
pub struct TunedIdaStar {
    /// The search.
    pub plain: IdaStar,
    /// Whether to use the textbook's form whatever the problem.
    pub stays_plain: bool,
}

impl Algorithm for TunedIdaStar {
    const MOVE_ORDER: [Move; 4] = IdaStar::MOVE_ORDER;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        self.plain.guarantee(quality)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let weight = self.plain.weight;
        match problem.graph_for_fast_path().filter(|graph| graph.heuristic.always_changes()) {
            _ if self.stays_plain => self.plain.search(problem),
            Some(graph) if const { !H::IS_FOREIGN } && weight == 1.0 => {
                problem.run_fast_path(|budget, counters| fast::search(graph, budget, counters))
            }
            _ if problem.puzzle().metric() == Metric::Unit => self.plain.search(problem),
            _ => ControlledIdaStar { weight }.search(problem),
        }
    }
}
