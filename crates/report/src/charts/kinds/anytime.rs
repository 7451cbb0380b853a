//! The path that an anytime solver has in hand, as time goes by.

use crate::charts::plot::{Dimension, Guide, Marks, Plot, thinned};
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
        subject.layer(series, thinned(&curve).map(Some))
    };
    let (shortest, least) = subject.least_cost(&cohort.boards);
    Some(Plot {
        name: "anytime".into(),
        title: format!("{} as time goes by", subject.heading(Measure::Cost)),
        scope: format!(
            "means over {boards} A line starts when 9 boards in 10 have a path; the rest count at \
             their first."
        ),
        caption: "The best path in hand after this much time on each board. Lower and further \
                  left is better."
            .into(),
        x: Dimension::logarithmic("wall time allowed per board", Unit::Time),
        y: subject.dimension(Measure::Cost),
        marks: Marks::Steps,
        guide: least.map(|least| Guide::Horizontal(shortest, least)),
        layers: cohort.members.iter().map(layer).collect(),
    })
}

/// The mean cost after each improvement. A mean over only the boards that have a path so far would
/// rise as the hard ones come in, so each board counts at its first path from the start. To wait for
/// the very last board would let one hiccup of the machine hide the whole curve.
fn curve(series: &Series, boards: &[usize]) -> Vec<(f64, f64)> {
    let (mut firsts, mut gains, mut total) = (Vec::new(), Vec::new(), 0.0);
    for &board in boards {
        let only = series.value(Measure::Time, board).zip(series.value(Measure::Cost, board));
        let paths = series.incumbents(board);
        let Some((time, cost)) = paths.first().copied().or(only) else { return Vec::new() };
        firsts.push(time);
        total += cost;
        gains.extend(paths.windows(2).map(|pair| (pair[1].0, pair[0].1 - pair[1].1)));
    }
    firsts.sort_by(f64::total_cmp);
    let Some(&start) = firsts.iter().nth_back(boards.len() / 10) else { return Vec::new() };
    gains.push((start, 0.0));
    gains.sort_by(|left, right| left.0.total_cmp(&right.0));
    let mean_after = |together: &[(f64, f64)]| {
        total -= together.iter().map(|&(_, gain)| gain).sum::<f64>();
        (together[0].0, total / boards.len() as f64)
    };
    let moments = gains.chunk_by(|left, right| left.0 == right.0);
    moments.map(mean_after).filter(|&(time, _)| time >= start).collect()
}
