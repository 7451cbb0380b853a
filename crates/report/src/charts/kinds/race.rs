//! A few solvers against the clock and against each other.

use crate::charts::plot::{
    Dimension, Guide, Layer, MOST_POINTS, Marks, Plot, Point, Scale, thinned,
};
use crate::charts::subject::Subject;
use crate::cohort::Cohort;
use crate::results::{Measure, Series};
use crate::units::{Unit, counted};
use slidebench_results::Status;

/// More rivals than this share one chart.
const MOST_DUELS: usize = 5;

pub fn cactus(subject: Subject) -> Plot {
    let curve = |series: &Series| {
        let mut times: Vec<f64> = series.values(Measure::Time, &series.solved_boards()).collect();
        times.sort_unstable_by(f64::total_cmp);
        let points: Vec<(f64, f64)> = times.into_iter().zip((1..).map(f64::from)).collect();
        subject.layer(series, thinned(&points).map(Some))
    };
    let time = subject.noun(Measure::Time);
    Plot {
        name: "cactus".into(),
        title: format!("Boards solved against {time}"),
        scope: counted(subject.solvable(), "board") + ".",
        caption: format!(
            "How many boards each solver solves, given this much {time} for each. Higher and \
             further left is better."
        ),
        x: subject.dimension(Measure::Time),
        y: Dimension::new("boards solved", Unit::Decimal(0), Scale::FromZero),
        marks: Marks::Steps,
        guide: None,
        layers: subject.corpus.latest().map(curve).collect(),
    }
}

pub fn cost_against_time(subject: Subject) -> Plot {
    let (cohort, boards) = subject.common_ground(subject.corpus.latest().collect());
    let point = |series: &&Series| {
        let average = |measure| series.average(measure, &cohort.boards);
        subject.layer(series, [average(Measure::Time).zip(average(Measure::Cost))])
    };
    let (cost, time) = (subject.noun(Measure::Cost), subject.noun(Measure::Time));
    let (shortest, least) = subject.least_cost(&cohort.boards);
    Plot {
        name: cost.into(),
        title: format!("Path {cost} against {time}"),
        scope: format!("averages over {boards}"),
        caption: format!(
            "Mean {cost}, and {} mean {time}. Lower and further left is better.",
            subject.corpus.method.mean
        ),
        x: subject.dimension(Measure::Time),
        y: subject.dimension(Measure::Cost),
        marks: Marks::Points,
        guide: least.map(|least| Guide::Horizontal(shortest, least)),
        layers: cohort.members.iter().map(point).collect(),
    }
}

/// A chart for each rival of the baseline, or one for all of them.
pub fn against_baseline(subject: Subject, baseline: Option<&str>) -> Vec<Plot> {
    let corpus = subject.corpus;
    let (cohort, boards) = subject.common_ground(corpus.latest().collect());
    if corpus.latest().count() > MOST_DUELS + 1 {
        return vec![speed_ups(subject, &cohort, cohort.baseline(baseline), &boards)];
    }
    // A duel shows the unsolved boards too, so even a weak solver can be its baseline.
    let named = corpus.latest().find(|series| Some(&*series.solver) == baseline);
    let baseline = named.or(corpus.latest().find(|series| series.count(Status::Solved) > 0));
    let Some(baseline) = baseline else { return Vec::new() };
    let rivals = corpus.latest().filter(|&series| series != baseline);
    rivals.map(|series| duel(subject, series, baseline)).collect()
}

fn speed_ups(subject: Subject, cohort: &Cohort, baseline: &Series, boards: &str) -> Plot {
    let row = |series: &&Series| {
        let gain = cohort.ratio(baseline, series, Measure::Time);
        let point = gain.map(|it| Point { x: it.ratio, spread: it.interval, ..Point::default() });
        Layer { style: 0, ..subject.layer(series, [point]) }
    };
    let (name, time) = (subject.corpus.name(baseline), subject.noun(Measure::Time));
    Plot {
        name: "speed-up".into(),
        title: format!("Speed-up over {name}"),
        scope: format!("geometric means and 95% intervals over {boards}"),
        caption: format!(
            "The {time} of {name}, divided by each solver's. Further right is faster."
        ),
        x: Dimension::logarithmic("speed-up", Unit::Ratio),
        y: Dimension::names("", []),
        marks: Marks::Rows,
        guide: Some(Guide::Vertical(name.into(), 1.0)),
        layers: cohort.members.iter().filter(|&&series| series != baseline).map(row).collect(),
    }
}

/// One solver's time against another's, where a board that one did not solve takes for ever.
fn duel(subject: Subject, series: &Series, baseline: &Series) -> Plot {
    let time = |series: &Series, board| match series.status(board)? {
        Status::Solved => series.value(Measure::Time, board),
        Status::TimeLimit | Status::MemoryLimit | Status::NodeLimit | Status::GaveUp => {
            Some(f64::INFINITY)
        }
        _ => None,
    };
    let points = series.boards().filter_map(|board| time(baseline, board).zip(time(series, board)));
    let mut points: Vec<(f64, f64)> = points.filter(|(x, y)| x.min(*y).is_finite()).collect();
    points.sort_unstable_by(|left, right| {
        left.0.total_cmp(&right.0).then(left.1.total_cmp(&right.1))
    });

    let boards = counted(points.len(), "board");
    let sample = if points.len() > MOST_POINTS {
        &format!("an even sample of {MOST_POINTS} of ")
    } else {
        ""
    };
    let (own, other) = (subject.corpus.name(series), subject.corpus.name(baseline));
    let axis = |name| {
        Dimension::logarithmic(format!("{} of {name}", subject.noun(Measure::Time)), Unit::Time)
    };
    Plot {
        name: format!("{} against {}", series.solver, baseline.solver),
        title: format!("{own} against {other}"),
        scope: format!("{sample}the {boards} that either solved."),
        caption: format!("Each point is a board; below the diagonal, {own} is faster."),
        x: axis(other),
        y: axis(own),
        marks: Marks::Cloud,
        guide: Some(Guide::Diagonal("equally fast".into())),
        layers: vec![subject.layer(series, thinned(&points).map(Some))],
    }
}
