//! Paths against the corpus's reference lengths, and against a lower bound.

use crate::cohort::Cohort;
use crate::document::{Block, Table};
use crate::results::{Corpus, Measure};
use crate::units::{self, counted, optional};
use crate::yardstick::{Readings, Yardstick};
use slidebench_core::Metric;

/// A table and what it means, unless no yardstick suits any board of the cohort.
pub fn section(cohort: &Cohort) -> Vec<Block> {
    let (corpus, members) = (cohort.corpus, || cohort.members.iter());
    let mut table = Table::default().text("solver", members().map(|series| series.solver.clone()));
    let mut sentences = Vec::new();
    for yardstick in Yardstick::ALL {
        let suits = |&board: &usize| yardstick.suits(&corpus.instances[board]);
        let boards = cohort.boards.iter().copied().filter(suits);
        let Some(readings) = yardstick.read(corpus, boards) else { continue };
        let write = match yardstick {
            // Rivals often differ by less than one percent.
            Yardstick::Reference => |ratio: f64| format!("{:+.2}%", (ratio - 1.0) * 100.0),
            Yardstick::LowerBound => units::ratio,
        };
        let cells = members().map(|series| optional(readings.ratio(series), write));
        table = table.numbers(yardstick.title(), cells);
        sentences.push(explanation(yardstick, &readings, corpus));
    }
    if sentences.is_empty() {
        return Vec::new();
    }
    vec![Block::Paragraph(sentences.join(" ")), Block::Table(table)]
}

fn explanation(yardstick: Yardstick, readings: &Readings, corpus: &Corpus) -> String {
    let mean = Measure::Cost.write(readings.mean, corpus.metric);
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
