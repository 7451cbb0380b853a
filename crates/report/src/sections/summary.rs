//! The short report that ends a run.

use super::{averages, coverage};
use crate::Results;
use crate::cohort::Cohort;
use crate::document::{Block, Table};
use crate::results::{Corpus, Measure, Series};
use crate::units::{self, optional, tally};
use slidebench_results::Status;

pub fn summary(results: &Results) -> Vec<Block> {
    if results.corpora.is_empty() {
        return vec![Block::Paragraph("No runs.".into())];
    }
    results.corpora.iter().flat_map(corpus_summary).collect()
}

fn corpus_summary(corpus: &Corpus) -> Vec<Block> {
    let cohorts = Cohort::all(corpus);
    let everyone: Vec<&Series> = corpus.series.iter().collect();
    let mut blocks = vec![
        Block::Heading(format!("{}: {}", corpus.name, coverage::extent(corpus))),
        Block::Table(table(&everyone, cohorts.first())),
    ];
    blocks.extend(cohorts.first().map(averages::caption));
    blocks.extend(shortfalls(corpus));
    blocks.extend(coverage::program_note(corpus));
    for cohort in cohorts.iter().skip(1) {
        blocks.push(Block::Heading(format!("{}, over {}:", corpus.name, cohort.scope())));
        blocks.push(Block::Table(table(&cohort.members, Some(cohort))));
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
    let detours = solvers.iter().map(|series| cohort.length_ratio(series));
    table
        .numbers("time", times.iter().map(|&time| optional(time, units::duration)))
        .numbers("vs fastest", slowdowns.map(|ratio| optional(ratio, units::ratio)))
        .numbers("memory", column(Measure::Memory))
        .numbers("generated", column(Measure::Generated))
        .numbers("length", column(Measure::Length))
        .numbers("vs shortest", detours.map(|ratio| optional(ratio, units::ratio)))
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
    corpus.series.iter().enumerate().filter_map(line).collect()
}
