//! The path that an anytime solver has in hand, as time goes by.

use crate::charts::plot::{Dimension, Guide, Marks, Plot};
use crate::charts::subject::Subject;
use crate::results::{Clock, Measure, Series};
use crate::units::Unit;

pub fn plot(subject: Subject) -> Option<Plot> {
    let corpus = subject.corpus;
    corpus.latest().find(|series| series.is_anytime())?;
    // Only wall time is stored for each path, so the others can be set beside them only on it.
    let shows_all = corpus.method.clock == Clock::Wall && !corpus.is_crowded();
    let solvers = corpus.latest().filter(|series| shows_all || series.is_anytime());
    let (cohort, boards) = subject.common_ground(solvers.collect());
    let layer = |series: &&Series| {
        let mut curve = curve(series, &cohort.boards);
        if corpus.method.clock == Clock::Wall {
            let stop = series.values(Measure::Time, &cohort.boards).fold(0.0, f64::max);
            curve.extend(curve.last().filter(|last| last.0 < stop).map(|last| (stop, last.1)));
        }
        subject.layer(series, curve.into_iter().map(Some))
    };
    let (shortest, least) = subject.least_cost(&cohort.boards);
    Some(Plot {
        name: "anytime".into(),
        title: format!("{} as time goes by", subject.heading(Measure::Cost)),
        scope: format!("means over {boards}"),
        caption: "The best path in hand after this much time on each board. A solver appears once \
                  it has a path for every board."
            .into(),
        x: Dimension::logarithmic("wall time allowed per board", Unit::Time),
        y: subject.dimension(Measure::Cost),
        marks: Marks::Steps,
        guide: least.map(|least| Guide::Horizontal(shortest, least)),
        layers: cohort.members.iter().map(layer).collect(),
    })
}

/// The mean cost after each improvement. A mean over only the boards that have a path so far would
/// rise as the hard ones come in, so it starts when all have one.
fn curve(series: &Series, boards: &[usize]) -> Vec<(f64, f64)> {
    let mut paths = Vec::new();
    for (index, &board) in boards.iter().enumerate() {
        let incumbents = series.incumbents(board);
        let last = series.value(Measure::Time, board).zip(series.value(Measure::Cost, board));
        let found = incumbents.iter().copied().chain(last.filter(|_| incumbents.is_empty()));
        paths.extend(found.map(|(time, cost)| (time, index, cost)));
    }
    paths.sort_by(|left, right| left.0.total_cmp(&right.0));

    let mut in_hand = vec![None; boards.len()];
    let (mut curve, mut total, mut waiting) = (Vec::new(), 0.0, boards.len());
    for (time, index, cost) in paths {
        let before = in_hand[index].replace(cost);
        total += cost - before.unwrap_or(0.0);
        waiting -= usize::from(before.is_none());
        if waiting == 0 {
            curve.push((time, total / boards.len() as f64));
        }
    }
    curve
}
