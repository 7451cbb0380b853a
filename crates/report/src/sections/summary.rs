//! The short report that ends a run.

use super::{averages, coverage, yardsticks};
use crate::cohort::Cohort;
use crate::document::{Block, Table, text};
use crate::results::{Corpus, Measure, Results, Series};
use crate::units::{self, optional, tally};
use slidebench_results::Status;

impl Results {
    /// A table for each corpus, as plain text at most 100 columns wide that ends in a line break.
    pub fn summary(&self) -> String {
        let mut blocks: Vec<Block> = self.corpora().flat_map(corpus_summary).collect();
        if blocks.is_empty() {
            blocks.push(Block::Paragraph("No runs.".into()));
        }
        text::render(&blocks)
    }
}

fn corpus_summary(corpus: &Corpus) -> Vec<Block> {
    let cohorts = Cohort::all(corpus);
    let everyone: Vec<&Series> = corpus.series().collect();
    let mut blocks = vec![
        Block::Heading(format!("{}: {}", corpus.title, coverage::extent(corpus))),
        Block::Table(table(&everyone, cohorts.first())),
    ];
    blocks.extend(cohorts.first().map(averages::caption));
    blocks.extend(shortfalls(corpus));
    blocks.extend(coverage::promise_notes(corpus));
    blocks.extend(coverage::program_note(corpus));
    blocks.extend(cohorts.iter().take(1).flat_map(yardsticks::section));
    for cohort in cohorts.iter().skip(1) {
        blocks.push(Block::Heading(format!("{}, over {}:", corpus.title, cohort.scope())));
        blocks.push(Block::Table(table(&cohort.members, Some(cohort))));
        blocks.extend(yardsticks::section(cohort));
    }
    blocks
}

fn table(solvers: &[&Series], cohort: Option<&Cohort>) -> Table {
    let table = Table::default()
        .text("solver", solvers.iter().map(|series| series.solver.clone()))
        .numbers("solved", solvers.iter().map(|series| tally(series.count(Status::Solved))));
    let Some(cohort) = cohort else { return table };

    let column = |measure| averages::column(solvers, cohort, measure);
    let times: Vec<Option<f64>> =
        solvers.iter().map(|series| series.average(Measure::Time, &cohort.boards)).collect();
    let fastest = times.iter().flatten().copied().reduce(f64::min).filter(|&time| time > 0.0);
    let slowdowns = times.iter().map(|&time| time.zip(fastest).map(|(time, best)| time / best));
    table
        .numbers("time", times.iter().map(|&time| optional(time, units::duration)))
        .numbers("vs fastest", slowdowns.map(|ratio| optional(ratio, units::ratio)))
        .numbers("memory", column(Measure::Memory))
        .numbers("generated", column(Measure::Generated))
        .numbers(cohort.corpus.cost_name(), column(Measure::Cost))
        .numbers("vs shortest", solvers.iter().map(|series| cohort.detour(series)))
}

/// `Not solved by bfs: 60 memory-limit, 1 not run.`
fn shortfalls(corpus: &Corpus) -> Vec<Block> {
    let causes = coverage::shortfalls(corpus);
    let line = |(index, series): (usize, &Series)| {
        let met = causes.iter().filter(|(_, counts)| counts[index] > 0);
        let parts: Vec<String> =
            met.map(|(cause, counts)| format!("{} {cause}", tally(counts[index]))).collect();
        let text = format!("Not solved by {}: {}.", series.solver, parts.join(", "));
        (!parts.is_empty()).then_some(Block::Paragraph(text))
    };
    corpus.series().enumerate().filter_map(line).collect()
}
