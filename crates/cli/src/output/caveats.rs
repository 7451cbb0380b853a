//! Tells the user of `solve --quick` how good the paths are known to be.

use crate::output::console::{self, printable};
use slidebench_core::Metric;
use slidebench_harness::Attempt;
use slidebench_instances::Instance;
use slidebench_results::Status;

/// More paths than this get one line between them.
const MOST_LINES: usize = 5;

/// One path, and what is known of the best.
struct Caveat {
    id: String,
    metric: Metric,
    length: usize,
    /// No path has fewer moves.
    bound: usize,
}

impl Caveat {
    fn is_shortest(&self) -> bool {
        self.bound >= self.length
    }

    fn line(&self) -> String {
        let Self { id, length, bound, .. } = self;
        let verdict = match self.metric {
            _ if self.is_shortest() => "this is a shortest path".into(),
            Metric::Unit => format!(
                "this path of {length} moves may not be the shortest; \
                 the board needs at least {bound}"
            ),
            _ => "this path may not be the cheapest".into(),
        };
        printable(&format!("board {id}: {verdict}"))
    }
}

/// The paths that have been printed.
#[derive(Default)]
pub struct Caveats(Vec<Caveat>);

impl Caveats {
    /// Notes the path of `attempt`, if it has one. Its search had ruled out all below `bound`.
    pub fn add(&mut self, attempt: &Attempt, bound: u32, instance: &Instance) {
        let metric = instance.puzzle().metric();
        let bound = if metric == Metric::Unit { bound as usize } else { 0 };
        if let (Status::Solved, Some(path)) = (attempt.status, &attempt.path) {
            self.0.push(Caveat { id: instance.id().into(), metric, length: path.len(), bound });
        }
    }

    pub fn print(&self) {
        if self.0.len() <= MOST_LINES {
            self.0.iter().map(Caveat::line).for_each(console::note);
        } else {
            console::note(self.summary());
        }
    }

    fn summary(&self) -> String {
        let all = self.0.len();
        let open: Vec<_> = self.0.iter().filter(|caveat| !caveat.is_shortest()).collect();
        let count = open.len();
        let mean = |figure: fn(&Caveat) -> usize| {
            open.iter().copied().map(figure).sum::<usize>() as f64 / count as f64
        };
        match open.first().map(|caveat| caveat.metric) {
            None => format!("all {all} paths are shortest paths"),
            Some(Metric::Unit) => format!(
                "{count} of {all} paths may not be the shortest; on average they have {:.1} moves, \
                 and their boards need at least {:.1}",
                mean(|caveat| caveat.length),
                mean(|caveat| caveat.bound)
            ),
            Some(_) => format!("{count} of {all} paths may not be the cheapest"),
        }
    }
}
