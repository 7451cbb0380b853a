//! Time, memory, nodes and paths, on the boards that the solvers have in common.

use super::columns::{self, Rows};
use super::yardsticks;
use crate::cohort::Cohort;
use crate::document::{Block, Table};
use crate::results::{Corpus, Measure, Series};
use crate::units::{self, Unit};

pub fn section(corpus: &Corpus, baseline: Option<&str>) -> Vec<Block> {
    let cohorts = Cohort::all(corpus);
    let title = format!("Time, memory, nodes and path {}", corpus.cost_name());
    let mut blocks = vec![Block::Subheading(title)];
    if cohorts.is_empty() {
        blocks.push(Block::Paragraph("No solver solved any board.".into()));
    }
    for cohort in &cohorts {
        let ratios = ratios(cohort, cohort.baseline(baseline));
        let tables = [Some(averages(cohort)), yardsticks::table(cohort), ratios];
        blocks.extend(tables.into_iter().flatten().map(Block::Table));
    }
    blocks
}

fn averages(cohort: &Cohort) -> Table {
    let corpus = cohort.corpus;
    let rows = Rows::on(corpus, cohort.members.iter().copied(), &cohort.boards);
    let caption =
        format!("{}: {} over {}.", corpus.latest_subject(), columns::means(corpus), cohort.scope());
    let mut table =
        Table::named(format!("{} averages", corpus.title), caption).text("solver", rows.names());
    table = rows.add(table, Measure::Time);
    table = rows.add(table, Measure::Memory);
    for (title, measure) in [("most memory", Measure::Memory), ("tables", Measure::Tables)] {
        if rows.have(measure) {
            table = table.quantities(title, Unit::Bytes, rows.largest(measure)).secondary();
        }
    }
    for measure in [Measure::Expanded, Measure::Necessary, Measure::Reexpanded] {
        table = rows.add(table, measure).secondary();
    }
    table = rows.add(table, Measure::Generated);
    rows.add(table, Measure::Cost)
        .secondary()
        .quantities("vs shortest", Unit::Ratio, rows.solvers().map(|series| cohort.detour(series)))
        .secondary()
}

fn ratios(cohort: &Cohort, baseline: &Series) -> Option<Table> {
    let corpus = cohort.corpus;
    let rivals = || cohort.members.iter().filter(|&&series| series != baseline);
    rivals().next()?;
    let has_nodes = baseline.average(Measure::Generated, &cohort.boards).is_some();
    let nodes = if has_nodes { " and generated nodes" } else { "" };
    let caption = format!(
        "{}: the {}{nodes} of {} divided by each solver's, as geometric means over \
         {}. Above 1 is better. {}",
        corpus.latest_subject(),
        corpus.title_of(Measure::Time),
        corpus.name(baseline),
        cohort.scope(),
        match cohort.boards.len() {
            1 => "One board is too few for an interval.",
            _ => "Intervals are Student's, on the logarithms of the boards' ratios.",
        }
    );
    let mut table = Table::named(format!("{} ratios", corpus.title), caption)
        .text("solver", rivals().map(|series| corpus.name(series).into()));
    for (title, measure) in [("speed-up", Measure::Time), ("node saving", Measure::Generated)] {
        let gains: Vec<_> =
            rivals().map(|series| cohort.ratio(baseline, series, measure)).collect();
        let intervals = gains.iter().map(|&gain| Some(units::range(gain?.interval?)));
        table = table
            .quantities(title, Unit::Ratio, gains.iter().map(|gain| gain.map(|gain| gain.ratio)))
            .numbers("95% interval", intervals.map(Option::unwrap_or_default))
            .attached()
            .secondary();
    }
    Some(table).filter(|table| table.columns.len() > 1)
}
