//! The table of all boards: how each solver's runs ended, and its averages where it solved them.

use super::columns::{self, OWN_BOARDS, Rows};
use crate::document::Table;
use crate::results::{Corpus, Measure, Series};
use crate::units::{counted, tally};
use slidebench_results::Status;

pub fn table(corpus: &Corpus) -> Table {
    let rows = Rows::on_their_own(corpus, corpus.latest());
    let with = |status| rows.solvers().map(move |series| series.count(status));
    let mut table = Table::named(format!("{} coverage", corpus.title), caption(corpus, &rows))
        .text("solver", rows.names())
        .text("guarantee", rows.solvers().map(|series| series.guarantee.clone()))
        .secondary()
        .numbers("solved", with(Status::Solved).map(tally));
    let unsolvable = (Status::Unsolvable.to_string(), with(Status::Unsolvable).collect());
    for (cause, counts) in [unsolvable].into_iter().chain(shortfalls(corpus)) {
        if counts.iter().any(|&count| count > 0) {
            table = table.numbers(&cause, counts.into_iter().map(tally)).secondary();
        }
    }
    if rows.solvers().any(|series| series.threads > 1) {
        let threads = rows.solvers().map(|series| series.threads.to_string());
        table = table.numbers("threads", threads).secondary();
    }
    table = rows.add(table, Measure::Time);
    table = rows.add(table, Measure::Memory).secondary();
    table = rows.add(table, Measure::Necessary).secondary();
    table = rows.add(table, Measure::Generated).secondary();
    rows.add(table, Measure::Cost)
}

fn caption(corpus: &Corpus, rows: &Rows) -> String {
    let (boards, means) = (counted(corpus.instances.len(), "board"), columns::means(corpus));
    let outcomes = format!("{}: outcomes on {boards}", corpus.latest_subject());
    if rows.differ_in_boards() {
        format!(
            "{outcomes}. {OWN_BOARDS}These are {means} over the boards that each solver solved, \
             so they flatter one that solved only the easy ones."
        )
    } else {
        format!("{outcomes}, and {means} over those that were solved.")
    }
}

/// Each way of not answering a board, with the count for every solver.
pub fn shortfalls(corpus: &Corpus) -> Vec<(String, Vec<usize>)> {
    use Status::{Error, GaveUp, MemoryLimit, NodeLimit, TimeLimit, Unsupported, Wrong};
    let counts = |count: &dyn Fn(&Series) -> usize| corpus.latest().map(count).collect::<Vec<_>>();
    [TimeLimit, MemoryLimit, NodeLimit, GaveUp, Unsupported, Wrong, Error]
        .into_iter()
        .map(|status| (status.to_string(), counts(&|series| series.count(status))))
        .chain([("not run".into(), counts(&|series| corpus.not_run(series)))])
        .collect()
}
