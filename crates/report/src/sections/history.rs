//! A table for each solver, with a row for each label.

use super::columns::{self, Rows};
use crate::document::{Block, Table};
use crate::history::{History, Step};
use crate::results::{Corpus, Measure, label_name};
use crate::units::{Unit, counted, tally};
use slidebench_results::Status;

pub const EXPLANATION: &str = "Labels are in order. Under \"changed\" is each count that differs \
    from the label before, with the number of boards. Noise moves none of them, but for a status \
    near the time limit.";

pub fn section(corpus: &Corpus, histories: &[History]) -> Vec<Block> {
    if histories.is_empty() {
        return Vec::new();
    }
    let mut blocks =
        vec![Block::Subheading("History".into()), Block::Paragraph(EXPLANATION.into())];
    for history in histories {
        if corpus.is_crowded() {
            blocks
                .push(Block::Fold(format!("History of {}", corpus.name(history.steps[0].series))));
        }
        blocks.push(Block::Table(table(corpus, history)));
    }
    blocks
}

pub fn table(corpus: &Corpus, history: &History) -> Table {
    let rows = Rows::on(corpus, history.steps.iter().map(|step| step.series), &history.boards);
    let (name, means) = (corpus.name(history.steps[0].series), columns::means(corpus));
    let spec = &history.steps[0].series.solver;
    let spec = if spec == name { String::new() } else { format!(" ({spec})") };
    let mut caption = format!(
        "{name}{spec} on {}: {means} over the same {} at each label.",
        corpus.title,
        counted(history.boards.len(), "board")
    );
    if rows.solvers().any(|series| !history.boards.iter().all(|&board| series.solved(board))) {
        caption += " A label that did not solve them all has dashes.";
    }
    let growth = rows.averages(Measure::Time).scan(None, |last: &mut Option<f64>, time| {
        let before = time.and_then(|time| last.replace(time)).filter(|&before| before > 0.0);
        Some(time.zip(before).map(|(time, before)| time / before))
    });

    let mut table = Table::named(format!("{} history {name}", corpus.title), caption)
        .text("label", rows.solvers().map(|series| label_name(&series.label).into()))
        .numbers("solved", rows.solvers().map(|series| tally(series.count(Status::Solved))))
        .secondary();
    table = rows.add(table, Measure::Time).quantities("vs before", Unit::Change(1), growth);
    table = rows.add(table.attached().secondary(), Measure::Generated);
    table = rows.add(table, Measure::Memory).secondary();
    table = rows.add(table, Measure::Cost).secondary();
    table.text("changed", history.steps.iter().map(|step| changes(corpus, step)))
}

/// `status (2), nodes (20)`.
fn changes(corpus: &Corpus, step: &Step) -> String {
    let word = |measure| match measure {
        None => "status",
        Some(Measure::Generated | Measure::Expanded) => "nodes",
        Some(measure) => corpus.title_of(measure),
    };
    let mut counts: Vec<_> = step.changes.iter().map(|it| (word(it.measure), it.boards)).collect();
    counts.dedup_by_key(|&mut (word, _)| word);
    let parts = counts.into_iter().map(|(word, boards)| format!("{word} ({})", tally(boards)));
    parts.collect::<Vec<_>>().join(", ")
}
