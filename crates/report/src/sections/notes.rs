//! What a reader must know to take the tables at their worth.

use crate::document::Block;
use crate::results::{Clock, Corpus, Series, label_name};
use crate::units::{self, counted, tally};
use crate::words::{distinct, listed};

/// Wall time is far above CPU time if it is so many times as much, and so many nanoseconds more.
const FAR_ABOVE: (f64, f64) = (1.5, 1e8);

/// `1,005 boards, 5 unsolvable`.
pub fn extent(corpus: &Corpus) -> String {
    let boards = counted(corpus.instances.len(), "board");
    match corpus.unsolvable() {
        0 => boards,
        unsolvable => format!("{boards}, {} unsolvable", tally(unsolvable)),
    }
}

pub fn introduction(corpus: &Corpus) -> String {
    let runs = counted(corpus.series().map(Series::runs).sum(), "run");
    let has_repeats = corpus.series().any(|series| series.runs() > series.boards().count());
    let repeats = "A board's status is the worst of its repeats, and its time is their median.";
    let sentences = [format!("{}; {runs}.", extent(corpus))].into_iter().chain(corpus.shared());
    sentences.chain(has_repeats.then(|| repeats.into())).collect::<Vec<_>>().join(" ")
}

pub fn all(corpus: &Corpus) -> impl Iterator<Item = Block> {
    let notes = [unchecked, refuted, programs, waiting];
    notes.into_iter().filter_map(|note| note(corpus)).map(Block::Paragraph)
}

/// Which rows are set against each other.
pub fn labels(corpus: &Corpus) -> Option<String> {
    let last = distinct(corpus.latest().map(|series| &*series.label));
    match (&corpus.labels()[..], &last[..]) {
        ([""], _) => None,
        ([only], _) => Some(format!("The label is {only}.")),
        (_, [only]) => {
            Some(format!("The runs below are those of the last label, {}.", label_name(only)))
        }
        _ => {
            let group = |&label: &&str| {
                let solvers: Vec<_> = corpus.latest().filter(|it| it.label == label).collect();
                format!("{} for {}", label_name(label), corpus.list(&solvers))
            };
            let groups: Vec<String> = last.iter().map(group).collect();
            Some(format!(
                "The runs below are those of each solver's last label: {}.",
                groups.join("; ")
            ))
        }
    }
}

fn unchecked(corpus: &Corpus) -> Option<String> {
    let list = solvers_where(corpus, Corpus::is_unchecked)?;
    Some(format!(
        "The shortest path is not known, so the guarantee is unchecked for {list}. To check it, \
         add a built-in optimal solver to the run."
    ))
}

fn refuted(corpus: &Corpus) -> Option<String> {
    let list = solvers_where(corpus, Corpus::is_refuted)?;
    Some(format!("Other rows show that the guarantee is broken by {list}."))
}

/// `a on 2 boards and b on 1 board`, or `13 solvers on up to 5 boards`.
fn solvers_where(corpus: &Corpus, holds: fn(&Corpus, &Series, usize) -> bool) -> Option<String> {
    let boards = |series: &Series| series.boards().filter(|&it| holds(corpus, series, it)).count();
    let solvers: Vec<&Series> = corpus.latest().filter(|series| boards(series) > 0).collect();
    let most = solvers.iter().map(|series| boards(series)).max()?;
    let entry = |it: &&Series| format!("{} on {}", corpus.name(it), counted(boards(it), "board"));
    Some(match solvers.len() {
        ..=3 => listed(solvers.iter().map(entry)),
        _ => format!("{} on up to {}", corpus.list(&solvers), counted(most, "board")),
    })
}

fn programs(corpus: &Corpus) -> Option<String> {
    let programs: Vec<&Series> = corpus.latest().filter(|series| series.is_program).collect();
    let which = match programs.len() {
        0 => return None,
        _ if corpus.is_class() && programs.len() == corpus.latest().count() => String::new(),
        _ => format!(" ({})", corpus.list(&programs)),
    };
    Some(format!(
        "The time of an outside program{which} includes its start, and its memory is resident \
         set, not heap."
    ))
}

/// Wall time that is mostly waiting says more of the machine than of the solver.
fn waiting(corpus: &Corpus) -> Option<String> {
    let (least_ratio, least_excess) = FAR_ABOVE;
    let ratio = |series: &Series| {
        let (wall, cpu) = series.total_times();
        (cpu > 0.0 && wall >= cpu * least_ratio && wall - cpu >= least_excess).then(|| wall / cpu)
    };
    let slowed = || corpus.series().filter(|series| ratio(series).is_some());
    let most = slowed().filter_map(ratio).reduce(f64::max)?;
    let mut solvers: Vec<&Series> = slowed().collect();
    solvers.dedup_by_key(|series| &series.solver);
    let labels = distinct(slowed().map(|series| label_name(&series.label)));
    let when = match (corpus.labels().len(), labels.len()) {
        (1, _) => String::new(),
        (_, ..=3) => format!(" at {}", listed(labels)),
        (_, many) => format!(" at {}", counted(many, "label")),
    };
    (corpus.method.clock == Clock::Wall).then(|| {
        format!(
            "Warning: wall time is up to {} the CPU time for {}{when}. The machine was busy, or a \
             program waited. To leave that out, use report --time cpu.",
            units::ratio(most),
            corpus.list(&solvers),
        )
    })
}
