//! How each solver's runs ended.

use crate::document::{Block, Table};
use crate::results::{Corpus, Series};
use crate::units::{counted, tally};
use crate::words::abridged;
use slidebench_results::Status;

const LONGEST_MESSAGE: usize = 300;

/// `1,005 boards, 5 unsolvable`.
pub fn extent(corpus: &Corpus) -> String {
    let boards = counted(corpus.instances.len(), "board");
    match corpus.unsolvable() {
        0 => boards,
        unsolvable => format!("{boards}, {} unsolvable", tally(unsolvable)),
    }
}

/// Each way of not answering a board that any solver met, with the count for every solver.
pub fn shortfalls(corpus: &Corpus) -> Vec<(String, Vec<usize>)> {
    use Status::{Error, GaveUp, MemoryLimit, NodeLimit, TimeLimit, Unsupported, Wrong};
    let counts = |count: &dyn Fn(&Series) -> usize| corpus.series().map(count).collect::<Vec<_>>();
    [TimeLimit, MemoryLimit, NodeLimit, GaveUp, Unsupported, Wrong, Error]
        .into_iter()
        .map(|status| (status.to_string(), counts(&|series| series.count(status))))
        .chain([("not run".into(), counts(&|series| corpus.not_run(series)))])
        .filter(|(_, counts)| counts.iter().any(|&count| count > 0))
        .collect()
}

pub fn section(corpus: &Corpus) -> [Block; 3] {
    let solvers = || corpus.series();
    let with = |status| solvers().map(move |series| tally(series.count(status)));
    let mut table = Table::default()
        .text("solver", solvers().map(|series| series.solver.clone()))
        .text("guarantee", solvers().map(|series| series.guarantee.clone()))
        .numbers("solved", with(Status::Solved));
    if solvers().any(|series| series.count(Status::Unsolvable) > 0) {
        table = table.numbers("unsolvable", with(Status::Unsolvable));
    }
    for (cause, counts) in shortfalls(corpus) {
        table = table.numbers(&cause, counts.into_iter().map(tally));
    }
    if solvers().any(|series| series.threads > 1) {
        table = table.numbers("threads", solvers().map(|series| series.threads.to_string()));
    }

    let runs = counted(solvers().map(Series::runs).sum(), "run");
    let mut text = format!("{}; {runs}.", extent(corpus));
    if solvers().any(|series| series.runs() > series.boards().count()) {
        text += " A board's status is the worst of its repeats, and its time is their median.";
    }
    [Block::Subheading("Coverage".into()), Block::Paragraph(text), Block::Table(table)]
}

/// The boards that were `wrong` or `error`.
pub fn faults(corpus: &Corpus) -> Vec<Block> {
    if corpus.faults.is_empty() {
        return Vec::new();
    }
    let faults = || corpus.faults.iter();
    let instances = || faults().map(|fault| &corpus.instances[fault.board]);
    let table = Table::default()
        .text("solver", faults().map(|fault| fault.solver.clone()))
        .text("id", instances().map(|instance| instance.id().into()))
        .text("board", instances().map(|instance| instance.board().into()))
        .text("status", faults().map(|fault| fault.status.to_string()))
        .text("message", faults().map(|fault| abridged(&fault.message, LONGEST_MESSAGE)));

    let mut blocks =
        vec![Block::Subheading("Wrong answers and errors".into()), Block::Table(table)];
    let failed = |series: &Series| series.count(Status::Wrong) + series.count(Status::Error);
    let (shown, all) = (corpus.faults.len(), corpus.series().map(failed).sum());
    if shown < all {
        let text = format!("These are the first {shown} of {}; the CSV has all.", tally(all));
        blocks.push(Block::Paragraph(text));
    }
    blocks
}

/// The promises that the status `solved` does not vouch for.
pub fn promise_notes(corpus: &Corpus) -> impl Iterator<Item = Block> {
    let list = |is_listed: fn(&Corpus, &Series, usize) -> bool| {
        let entry = |series: &Series| {
            let boards = series.boards().filter(|&board| is_listed(corpus, series, board)).count();
            (boards > 0).then(|| format!("{} on {}", series.solver, counted(boards, "board")))
        };
        Some(corpus.series().filter_map(entry).collect::<Vec<_>>().join(", "))
            .filter(|list| !list.is_empty())
    };
    let unchecked = list(Corpus::is_unchecked).map(|list| {
        format!(
            "The shortest path is not known, so the guarantee is unchecked for {list}. To check \
             it, add a built-in optimal solver to the run."
        )
    });
    let refuted = list(Corpus::is_refuted)
        .map(|list| format!("Other rows show that the guarantee is broken by {list}."));
    unchecked.into_iter().chain(refuted).map(Block::Paragraph)
}

pub fn program_note(corpus: &Corpus) -> Option<Block> {
    let programs = corpus.series().filter(|series| series.is_program);
    let names: Vec<&str> = programs.map(|series| &*series.solver).collect();
    let text = format!(
        "The time of an outside program ({}) includes its start, and its memory is resident set, \
         not heap.",
        names.join(", ")
    );
    (!names.is_empty()).then_some(Block::Paragraph(text))
}
