//! The short report that ends a run.

use super::columns::{self, Rows};
use super::{coverage, history, notes, ranking, yardsticks};
use crate::cohort::Cohort;
use crate::document::{Block, Cell, Column, Table, text};
use crate::history::History;
use crate::ranking::standings;
use crate::results::{Corpus, Measure, Results, Series};
use crate::units::{Unit, tally};
use slidebench_results::Status;

const WIDTH: u16 = 80;

impl Results {
    /// A table for each corpus, as plain text at most 80 columns wide that ends in a line break.
    pub fn summary(&self) -> String {
        self.summary_with(&[])
    }

    /// The [`summary`](Self::summary), and below it `remarks`, wrapped to the same width.
    pub fn summary_with(&self, remarks: &[String]) -> String {
        let mut blocks: Vec<Block> = self.title.iter().cloned().map(Block::Heading).collect();
        blocks.extend(self.corpora().flat_map(corpus_summary));
        if self.corpora().next().is_none() {
            blocks.push(Block::Paragraph("No runs.".into()));
        }
        blocks.extend(remarks.iter().cloned().map(Block::Paragraph));
        text::render_within(&blocks, WIDTH)
    }
}

fn corpus_summary(corpus: &Corpus) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(format!("{}: {}", corpus.title, notes::extent(corpus)))];
    blocks.extend(corpus.shared().map(Block::Paragraph));
    blocks.extend(histories(corpus));
    blocks.extend(notes::labels(corpus).map(Block::Paragraph));
    if corpus.is_class() {
        let mut table = ranking::table(corpus, &standings(corpus));
        // A terminal has no switch to bring a column back, so only the memory may go.
        let is_memory = |column: &Column| matches!(column.quantities, Some((Unit::Bytes, _)));
        table.columns.iter_mut().for_each(|column| column.is_secondary = is_memory(column));
        blocks.push(Block::Table(table));
    }
    // A crowd's ranking fills the screen already.
    let is_compared = !(corpus.is_class() && corpus.is_crowded());
    let cohorts = if is_compared { Cohort::all(corpus) } else { Vec::new() };
    if is_compared {
        blocks.push(Block::Table(table(corpus, corpus.latest(), cohorts.first())));
    }
    if let Some(cohort) = cohorts.first() {
        let text = format!("{} over {}.", columns::means(corpus), cohort.scope());
        blocks.push(Block::Paragraph(text[..1].to_uppercase() + &text[1..]));
    }
    if !corpus.is_class() {
        blocks.extend(shortfalls(corpus));
    }
    blocks.extend(notes::all(corpus));
    for (index, cohort) in cohorts.iter().enumerate() {
        if index > 0 {
            blocks.push(Block::Heading(format!("{}, over {}:", corpus.title, cohort.scope())));
            blocks.push(Block::Table(table(corpus, cohort.members.iter().copied(), Some(cohort))));
        }
        blocks.extend(yardsticks::table(cohort).map(Block::Table));
    }
    blocks
}

fn histories(corpus: &Corpus) -> Vec<Block> {
    let all = History::all(corpus);
    let tables = all.iter().map(|history| Block::Table(history::table(corpus, history)));
    history::explanation(&all).into_iter().chain(tables).collect()
}

fn table<'a>(
    corpus: &'a Corpus,
    solvers: impl Iterator<Item = &'a Series>,
    cohort: Option<&'a Cohort>,
) -> Table {
    let rows = Rows::on(corpus, solvers, cohort.map_or(&[], |cohort| &cohort.boards));
    let mut table = Table::default()
        .text("solver", rows.names())
        .numbers("solved", rows.solvers().map(|series| tally(series.count(Status::Solved))));
    let Some(cohort) = cohort else { return table };

    let fastest = rows.averages(Measure::Time).flatten().reduce(f64::min).filter(|&it| it > 0.0);
    let slowdowns = rows.averages(Measure::Time).map(|time| Some(time? / fastest?));
    table = rows.add(table, Measure::Time).quantities("vs fastest", Unit::Ratio, slowdowns);
    table = rows.add(table.secondary(), Measure::Memory);
    table = rows.add(table, Measure::Generated);
    table = rows.add(table, Measure::Cost);
    // The length can make room only where the ratio to the shortest stands for it.
    if cohort.members.iter().all(|series| matches!(cohort.detour(series), Cell::Number(_))) {
        table = table.secondary();
    }
    table.quantities("vs shortest", Unit::Ratio, rows.solvers().map(|series| cohort.detour(series)))
}

/// `Not solved by bfs: 60 memory-limit, 1 not run.`
fn shortfalls(corpus: &Corpus) -> Vec<Block> {
    let causes = coverage::shortfalls(corpus);
    let line = |(index, series): (usize, &Series)| {
        let met = causes.iter().filter(|(_, counts)| counts[index] > 0);
        let parts: Vec<String> =
            met.map(|(cause, counts)| format!("{} {cause}", tally(counts[index]))).collect();
        let text = format!("Not solved by {}: {}.", corpus.name(series), parts.join(", "));
        (!parts.is_empty()).then_some(Block::Paragraph(text))
    };
    corpus.latest().enumerate().filter_map(line).collect()
}
