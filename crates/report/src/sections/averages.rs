//! Time, memory, nodes and paths, by solver.

use super::yardsticks;
use crate::cohort::Cohort;
use crate::document::{Block, Table};
use crate::results::{Corpus, Measure, Series};
use crate::units::{self, optional};

pub fn section(corpus: &Corpus, cohorts: &[Cohort], baseline: Option<&str>) -> Vec<Block> {
    let title = format!("Time, memory, nodes and path {}", corpus.cost_name());
    let mut blocks = vec![Block::Subheading(title)];
    if cohorts.is_empty() {
        blocks.push(Block::Paragraph("No solver solved any board.".into()));
    }
    for cohort in cohorts {
        blocks.extend([caption(cohort), Block::Table(averages(cohort))]);
        blocks.extend(yardsticks::section(cohort));
        blocks.extend(ratios(cohort, cohort.baseline(baseline)));
    }
    blocks
}

pub fn caption(cohort: &Cohort) -> Block {
    let cost = cohort.corpus.cost_name();
    Block::Paragraph(format!("Geometric means ({cost}: mean) over {}.", cohort.scope()))
}

/// A column of averages, with a dash for each solver outside the cohort.
pub fn column(solvers: &[&Series], cohort: &Cohort, measure: Measure) -> Vec<String> {
    let average = |series: &Series| series.average(measure, &cohort.boards);
    let cell =
        |series| optional(average(series), |value| measure.write(value, cohort.corpus.metric));
    solvers.iter().copied().map(cell).collect()
}

fn averages(cohort: &Cohort) -> Table {
    let members = || cohort.members.iter();
    let column = |measure| column(&cohort.members, cohort, measure);
    let largest = |measure| {
        members().map(move |series| series.values(measure, &cohort.boards).reduce(f64::max))
    };
    // A column that few solvers fill is shown only if one of them has something to put in it.
    let if_any = |measure, cells: Vec<String>| {
        if largest(measure).flatten().any(|most| most > 0.0) { cells } else { Vec::new() }
    };
    let most_bytes = |measure| largest(measure).map(|most| optional(most, units::bytes)).collect();
    Table::default()
        .text("solver", members().map(|series| series.solver.clone()))
        .numbers("time", column(Measure::Time))
        .numbers("memory", column(Measure::Memory))
        .numbers("most memory", most_bytes(Measure::Memory))
        .numbers("tables", if_any(Measure::Tables, most_bytes(Measure::Tables)))
        .numbers("expanded", column(Measure::Expanded))
        .numbers("necessary", if_any(Measure::Necessary, column(Measure::Necessary)))
        .numbers("reexpanded", if_any(Measure::Reexpanded, column(Measure::Reexpanded)))
        .numbers("generated", column(Measure::Generated))
        .numbers(cohort.corpus.cost_name(), column(Measure::Cost))
        .numbers("vs shortest", members().map(|series| cohort.detour(series)))
}

fn ratios(cohort: &Cohort, baseline: &Series) -> Vec<Block> {
    let rivals = || cohort.members.iter().filter(|series| series.solver != baseline.solver);
    if rivals().next().is_none() {
        return Vec::new();
    }
    let mut table = Table::default().text("solver", rivals().map(|series| series.solver.clone()));
    for (title, measure) in [("speed-up", Measure::Time), ("node saving", Measure::Generated)] {
        let gains: Vec<_> =
            rivals().map(|series| cohort.ratio(baseline, series, measure)).collect();
        let ratios = gains.iter().map(|gain| optional(gain.map(|gain| gain.ratio), units::ratio));
        let intervals = gains.iter().map(|&gain| Some(units::range(gain?.interval?)));
        table = table
            .numbers(title, ratios)
            .numbers("95% interval", intervals.map(Option::unwrap_or_default));
    }
    let text = format!(
        "The time and generated nodes of {}, divided by each solver's, on the same boards. Above 1 \
         is better. {}",
        baseline.solver,
        match cohort.boards.len() {
            1 => "One board is too few for an interval.",
            _ => "Intervals are Student's, on the logarithms of the boards' ratios.",
        }
    );
    vec![Block::Paragraph(text), Block::Table(table)]
}
