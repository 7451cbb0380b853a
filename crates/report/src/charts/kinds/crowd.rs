//! Too many solvers for a line each: a row each, in one order for all charts.

use crate::charts::plot::{Dimension, Guide, Layer, Marks, Plot, Point};
use crate::charts::subject::Subject;
use crate::ranking::{Standing, standings};
use crate::results::{Measure, Series};
use crate::units::{Unit, counted, tally};
use slidebench_results::Status;

/// The styles of a filled circle and a hollow one.
const FILLED: usize = 0;
const HOLLOW: usize = 7;

pub fn plots(subject: Subject) -> Vec<Plot> {
    let corpus = subject.corpus;
    let rows = standings(corpus);
    let averages = |measure| {
        let point = |&Standing { series, .. }: &Standing| {
            let boards = series.solved_boards();
            Some(dot(series.average(measure, &boards)?, series.values(measure, &boards).collect()))
        };
        let mut plot = plot(subject, measure, &subject.means(measure), &rows, point);
        plot.caption += " A bar spans the middle half of the boards.";
        plot
    };
    // Each solver has other boards, so its paths are held against the best on those.
    let detour = |row: &Standing| Some((row.cost_ratio?, 0.0).into());
    let detours = Plot {
        x: Dimension::logarithmic(format!("relative {}", corpus.cost_name()), Unit::Ratio),
        guide: Some(Guide::Vertical("best known".into(), 1.0)),
        ..plot(subject, Measure::Cost, "total against the best known,", &rows, detour)
    };
    let mut plots = vec![averages(Measure::Time), detours, averages(Measure::Generated)];
    // A program's memory is mostly that of its language.
    plots.extend((!corpus.is_class()).then(|| averages(Measure::Memory)));
    plots
}

fn plot(
    subject: Subject,
    measure: Measure,
    averages: &str,
    rows: &[Standing],
    point: impl Fn(&Standing) -> Option<Point>,
) -> Plot {
    let corpus = subject.corpus;
    let solvable = subject.solvable();
    let layer = |row: &Standing| {
        let (name, boards) = (corpus.name(row.series), boards_behind(row.series, measure));
        let (name, style) = match boards < solvable {
            true => (format!("{name} ({})", tally(boards)), HOLLOW),
            false => (name.into(), FILLED),
        };
        Layer { name, style, points: vec![point(row)] }
    };
    let layers: Vec<Layer> = rows.iter().map(layer).collect();
    let mut scope = format!("{averages} over {}.", counted(solvable, "board"));
    if layers.iter().any(|layer| layer.style == HOLLOW && layer.points[0].is_some()) {
        scope += " A hollow point rests on fewer, counted in brackets.";
    }
    let absent = rows.iter().zip(&layers).filter(|(_, layer)| layer.points[0].is_none());
    let absent: Vec<&Series> = absent.map(|(row, _)| row.series).collect();
    if !absent.is_empty() {
        scope += &format!(" Nothing to show for {}.", corpus.list(&absent));
    }
    Plot {
        name: format!("{} by solver", subject.noun(measure)),
        title: format!("{} by solver", subject.heading(measure)),
        scope,
        caption: "Rows are in order of rank. Further left is better.".into(),
        x: subject.dimension(measure),
        y: Dimension::names("", []),
        marks: Marks::Rows,
        guide: None,
        layers,
    }
}

/// As in the ranking, a valid path counts for length even if it broke a guarantee.
fn boards_behind(series: &Series, measure: Measure) -> usize {
    match measure {
        Measure::Cost => series.boards().filter_map(|board| series.valid_cost(board)).count(),
        _ => series.count(Status::Solved),
    }
}

/// A point at the average, with a bar from the first quartile of `values` to the third.
fn dot(average: f64, mut values: Vec<f64>) -> Point {
    values.sort_unstable_by(f64::total_cmp);
    let (low, high) = (values.get(values.len() / 4), values.iter().nth_back(values.len() / 4));
    Point { x: average, spread: low.copied().zip(high.copied()), ..Point::default() }
}
