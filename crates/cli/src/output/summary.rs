//! What is said when a run or a merge ends.

use crate::output::console::{self, printable};
use crate::process::exit::Exit;
use slidebench_core::{Guarantee, Metric};
use slidebench_report::Results;
use slidebench_results::{Record, Status};

/// The table of all runs, and the first of each kind of row that needs the user's attention.
#[derive(Default)]
pub struct Summary {
    results: Results,
    failures: u64,
    first_failure: Option<String>,
    first_unsupported: Option<String>,
    first_below_optimal: Option<String>,
}

impl Summary {
    pub fn add(&mut self, record: &Record) {
        self.results.add(record);
        let Record { solver, corpus, id, message, .. } = record;
        let describe = || printable(&format!("{solver} on board {id} of {corpus}: {message}"));
        match (record.status, record.cost.zip(record.optimal_cost)) {
            (Status::Wrong | Status::Error, _) => {
                self.failures += 1;
                self.first_failure.get_or_insert_with(describe);
            }
            (Status::Unsupported, _) => _ = self.first_unsupported.get_or_insert_with(describe),
            (Status::Solved, Some((cost, optimal)))
                if !Guarantee::Shortest.allows_cost(optimal, cost) =>
            {
                let measure = if record.metric == Metric::Unit { "length" } else { "cost" };
                self.first_below_optimal.get_or_insert_with(|| {
                    printable(&format!(
                        "the corpus's optimal_{measure} is false: board {id} of {corpus} has a path \
                         of {measure} {cost}, not {optimal}"
                    ))
                });
            }
            _ => {}
        }
    }

    /// Any wrong or failed run fails the command.
    pub fn print(self) -> Exit {
        let count = self.failures;
        let remarks = [
            self.first_unsupported
                .map(|first| format!("note: the first unsupported run is {first}")),
            self.first_below_optimal.map(|first| format!("warning: {first}")),
            self.first_failure
                .map(|first| format!("error: wrong or failed runs: {count}. The first is {first}")),
        ];
        let remarks: Vec<String> = remarks.into_iter().flatten().collect();
        console::note(self.results.summary_with(&remarks).trim_end());
        if count == 0 { Exit::Done } else { Exit::Failed }
    }
}
