//! Paths against the corpus's reference lengths, and against a lower bound.

use crate::cohort::Cohort;
use crate::document::Table;
use crate::results::{Corpus, Measure};
use crate::units::{Unit, counted};
use crate::yardstick::{Readings, Yardstick};
use slidebench_core::Metric;

/// None, unless a yardstick suits some board of the cohort.
pub fn table(cohort: &Cohort) -> Option<Table> {
    let (corpus, members) = (cohort.corpus, || cohort.members.iter());
    let caption = format!(
        "{}: each solver's total {} against a yardstick's.",
        corpus.latest_subject(),
        corpus.cost_name()
    );
    let mut table = Table::named(format!("{} yardsticks", corpus.title), caption)
        .text("solver", members().map(|series| corpus.name(series).into()));
    for yardstick in Yardstick::ALL {
        let suits = |&board: &usize| yardstick.suits(&corpus.instances[board]);
        let boards = cohort.boards.iter().copied().filter(suits);
        let Some(readings) = yardstick.read(corpus, boards) else { continue };
        let unit = match yardstick {
            // Rivals often differ by less than one percent.
            Yardstick::Reference => Unit::Change(2),
            Yardstick::LowerBound => Unit::Ratio,
        };
        table = table.quantities(yardstick.title(), unit, members().map(|it| readings.ratio(it)));
        table.caption += &format!(" {}", explanation(yardstick, &readings, corpus));
    }
    Some(table).filter(|table| table.columns.len() > 1)
}

fn explanation(yardstick: Yardstick, readings: &Readings, corpus: &Corpus) -> String {
    let mean = Measure::Cost.unit(corpus.metric).write(readings.mean);
    let boards = counted(readings.boards.len(), "board");
    let (what, which) = match (yardstick, corpus.metric) {
        (Yardstick::Reference, _) => ("The reference is the corpus's reference_length", ""),
        (Yardstick::LowerBound, Metric::Unit) => {
            ("The lower bound is the Manhattan distance", " with no known shortest length")
        }
        (Yardstick::LowerBound, _) => {
            ("The lower bound is the weighted Manhattan distance", " with no known least cost")
        }
    };
    format!("{what}: a mean of {mean} on {boards}{which}.")
}
