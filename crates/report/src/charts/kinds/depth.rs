//! How nodes and memory grow with the depth of the solution.

use crate::charts::plot::{Dimension, Marks, Plot, Scale};
use crate::charts::pools::{Pool, pools};
use crate::charts::subject::Subject;
use crate::results::{Measure, Series};
use crate::units::Unit;
use slidebench_core::Metric;

/// Under a metric there are none, since a cost says little of how deep a search goes.
pub fn plots(subject: Subject) -> Vec<Plot> {
    if subject.corpus.metric != Metric::Unit {
        return Vec::new();
    }
    let (pools, boards) = pools(subject.corpus);
    let measures = [Measure::Generated, Measure::Memory, Measure::Held];
    measures.map(|measure| plot(subject, measure, &pools, &boards)).into()
}

fn plot(subject: Subject, measure: Measure, pools: &[Pool], boards: &str) -> Plot {
    let corpus = subject.corpus;
    let averages = |series| averages(series, measure, pools);
    let mut scope = format!("{} over {boards}.", subject.means(measure));
    let mut note = |applies: &dyn Fn(&Series) -> bool, words: &str| {
        let solvers: Vec<&Series> = corpus.latest().filter(|series| applies(series)).collect();
        if !solvers.is_empty() {
            scope += &format!(" {words} {}.", corpus.list(&solvers));
        }
    };
    note(
        &|series| self::averages(series, measure, pools).any(|average| average == Some(0.0)),
        "A log axis cannot show the zeros of",
    );
    if measure == Measure::Memory {
        note(
            &|series| is_flattened(series, pools),
            "First allocations hide the growth in boards held of",
        );
        note(&|series| series.is_program, "The whole process counts for");
    }
    let curve = |series| {
        let points = pools.iter().zip(averages(series));
        subject.layer(series, points.map(|(pool, average)| Some((pool.depth, average?))))
    };
    Plot {
        name: subject.noun(measure).into(),
        title: format!("{} against depth", subject.heading(measure)),
        scope,
        caption: "A solver has a point only where it solved every board.".into(),
        x: Dimension::new("solution depth (moves)", Unit::Decimal(0), Scale::Linear),
        y: subject.dimension(measure),
        marks: Marks::Lines,
        guide: None,
        layers: corpus.latest().map(curve).collect(),
    }
}

fn averages(
    series: &Series,
    measure: Measure,
    pools: &[Pool],
) -> impl Iterator<Item = Option<f64>> {
    pools.iter().map(move |pool| series.average(measure, &pool.boards))
}

/// Whether, anywhere along the line, the boards held double before memory has grown by a tenth.
fn is_flattened(series: &Series, pools: &[Pool]) -> bool {
    let both = averages(series, Measure::Memory, pools).zip(averages(series, Measure::Held, pools));
    let both: Vec<(f64, f64)> = both.filter_map(|(memory, held)| memory.zip(held)).collect();
    both.iter().any(|&(memory, held)| {
        both.iter().any(|other| other.1 > 2.0 * held && (memory..1.1 * memory).contains(&other.0))
    })
}
