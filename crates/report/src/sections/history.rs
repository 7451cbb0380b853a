//! A table for each solver, with a row for each label.

use super::columns::{self, Rows};
use crate::document::{Block, Table};
use crate::history::{History, Step};
use crate::results::{Corpus, Measure, is_short_for, label_name};
use crate::units::{Unit, counted, tally};
use slidebench_results::Status;

pub fn section(corpus: &Corpus, histories: &[History], charts: Option<Block>) -> Vec<Block> {
    let Some(explanation) = explanation(histories) else { return Vec::new() };
    let mut blocks = vec![Block::Subheading("History".into()), explanation];
    blocks.extend(charts);
    for history in histories {
        if corpus.is_crowded() {
            blocks
                .push(Block::Fold(format!("History of {}", corpus.name(history.steps[0].series))));
        }
        blocks.push(Block::Table(table(corpus, history)));
    }
    blocks
}

/// None, if there is no history.
pub fn explanation(histories: &[History]) -> Option<Block> {
    let mut steps = histories.iter().flat_map(|history| &history.steps);
    let text = if steps.any(|step| !step.changes.is_empty()) {
        "Under \"changed\" is each count that differs from the label before, with the number of \
         boards. Noise moves none of them, but for a status near the time limit."
    } else {
        "No count changed from label to label."
    };
    histories.first().map(|_| Block::Paragraph(text.into()))
}

pub fn table(corpus: &Corpus, history: &History) -> Table {
    let rows = Rows::on(corpus, history.steps.iter().map(|step| step.series), &history.boards);
    let (name, means) = (corpus.name(history.steps[0].series), columns::means(corpus));
    let spec = &history.steps[0].series.solver;
    let who = if is_short_for(name, spec) { spec.clone() } else { format!("{name} ({spec})") };
    let mut caption = format!(
        "{who} on {}: {means} over the same {} at each label.",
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

    let mut table = Table::named(format!("{} history {spec}", corpus.title), caption)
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
