//! Each heuristic's estimate for the start, against the truth.

use crate::charts::plot::{Dimension, Guide, Layer, Marks, Plot, Point, Scale};
use crate::charts::pools::{Pool, pools};
use crate::charts::subject::Subject;
use crate::results::{Measure, Series};
use crate::statistics::mean;
use indexmap::IndexMap;
use slidebench_core::Metric;

pub fn plot(subject: Subject) -> Plot {
    let corpus = subject.corpus;
    let mut users = IndexMap::<String, Vec<&Series>>::new();
    for series in corpus.latest() {
        if series.boards().any(|board| series.value(Measure::StartHeuristic, board).is_some()) {
            users.entry(heuristic_of(&series.solver)).or_default().push(series);
        }
    }
    let (pools, boards) = pools(corpus);
    // The bars of several heuristics would hide each other.
    let has_bars = users.len() == 1;
    let layer = |(name, users): (String, Vec<&Series>)| Layer {
        name,
        style: subject.style(users[0]),
        points: pools.iter().map(|pool| point(&users, pool, has_bars)).collect(),
    };
    let (cost, unit) = (corpus.cost_name(), Measure::Cost.unit(corpus.metric));
    let truth =
        if corpus.metric == Metric::Unit { "shortest length (moves)" } else { "least cost" };
    let bars = if has_bars { " Bars span the least and the greatest h." } else { "" };
    Plot {
        name: "heuristics".into(),
        title: format!("Heuristics against the true {cost}"),
        scope: format!("means over {boards}.{bars}"),
        caption: "The nearer to the diagonal, the better informed; above it, a heuristic \
                  overestimates."
            .into(),
        x: Dimension::new(truth, unit, Scale::Linear),
        y: Dimension::new("h of the start", unit, Scale::Linear),
        marks: Marks::Lines,
        guide: Some(Guide::Diagonal("exact".into())),
        layers: users.into_iter().map(layer).collect(),
    }
}

fn point(users: &[&Series], pool: &Pool, has_bar: bool) -> Option<Point> {
    let estimate =
        |&board: &usize| users.iter().find_map(|user| user.value(Measure::StartHeuristic, board));
    let estimates: Vec<f64> = pool.boards.iter().map(estimate).collect::<Option<_>>()?;
    let all = || estimates.iter().copied();
    let spread = all().reduce(f64::min).zip(all().reduce(f64::max)).filter(|_| has_bar);
    Some(Point { spread, ..(pool.depth, mean(all())?).into() })
}

/// The parts of a spec that decide h. A solver that names no heuristic has its own.
fn heuristic_of(spec: &str) -> String {
    let decides = |part: &&str| match part.split_once('=') {
        Some((key, _)) => matches!(key, "split" | "reverse"),
        None => true,
    };
    let parts: Vec<&str> = spec.split(':').filter(decides).collect();
    let names_one = parts.get(1).is_some_and(|part| !part.contains('='));
    parts[usize::from(names_one)..].join(":")
}
