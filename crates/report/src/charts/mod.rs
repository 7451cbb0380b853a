//! The charts of a corpus: what each one shows. [`plot`] draws them.

mod axis;
mod plot;
mod style;

use crate::cohort::Cohort;
use crate::document::Chart;
use crate::results::{Corpus, Measure, Results, Series};
use axis::Scale;
use plot::{Layer, Marks, Plot};
use rustc_hash::FxHashSet;
use slidebench_core::Metric;
use slidebench_results::Status;
use style::Style;

/// More points than this add bytes, and nothing that the eye can see.
const MOST_POINTS: usize = 400;

/// Makes the charts of one report, so that a solver looks the same in all of them.
pub struct Atlas<'a> {
    solvers: Vec<&'a str>,
    file_names: FxHashSet<String>,
}

impl<'a> Atlas<'a> {
    pub fn new(results: &'a Results) -> Self {
        Self { solvers: results.solvers(), file_names: FxHashSet::default() }
    }

    /// The charts that have something to show, if any has.
    pub fn charts(&mut self, cohorts: &[Cohort], baseline: Option<&str>) -> Option<Vec<Chart>> {
        let cohort = cohorts.first()?;
        let (corpus, baseline) = (cohort.corpus, cohort.baseline(baseline));
        let mut plots = vec![
            self.cactus(corpus),
            self.cost_against_time(cohort),
            self.against_depth(
                corpus,
                Measure::Generated,
                "Nodes",
                "nodes generated",
                Scale::Count,
            ),
            self.against_depth(corpus, Measure::Memory, "Memory", "peak memory", Scale::Bytes),
            self.against_depth(
                corpus,
                Measure::Held,
                "Boards held",
                "most boards held at once",
                Scale::Count,
            ),
        ];
        let rivals = corpus.latest().filter(|series| series.solver != baseline.solver);
        plots.extend(rivals.filter_map(|series| self.duel(series, baseline)));
        let draw = |plot: Plot| {
            let svg = plot.svg()?;
            let file_name = self.unused_file_name(&format!("{} {}", corpus.title, plot.name));
            Some(Chart { file_name, svg, title: plot.title, caption: plot.caption })
        };
        Some(plots.into_iter().filter_map(draw).collect::<Vec<_>>())
            .filter(|charts| !charts.is_empty())
    }

    fn unused_file_name(&mut self, name: &str) -> String {
        let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
        let mut stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        stem.make_ascii_lowercase();
        stem.truncate(100);
        let (mut file_name, mut number) = (format!("{stem}.svg"), 1);
        while !self.file_names.insert(file_name.clone()) {
            number += 1;
            file_name = format!("{stem}-{number}.svg");
        }
        file_name
    }

    fn layer(&self, series: &Series, points: impl IntoIterator<Item = (f64, f64)>) -> Layer {
        let index = self.solvers.iter().position(|&solver| solver == series.solver);
        let style = Style::numbered(index.unwrap_or_default());
        Layer { label: series.solver.clone(), style, points: points.into_iter().collect() }
    }

    fn cactus(&self, corpus: &Corpus) -> Plot {
        let curve = |series: &Series| {
            let mut times: Vec<f64> =
                series.values(Measure::Time, &series.solved_boards()).collect();
            times.sort_unstable_by(f64::total_cmp);
            let points: Vec<(f64, f64)> = times.into_iter().zip((1..).map(f64::from)).collect();
            self.layer(series, thinned(&points))
        };
        Plot {
            name: "cactus".into(),
            title: "Boards solved against time".into(),
            caption: "How many boards each solver solves, given this much time for each. Higher \
                      and further left is better."
                .into(),
            x: ("time per board".into(), Scale::Time),
            y: ("boards solved".into(), Scale::FromZero),
            marks: Marks::Steps,
            layers: corpus.latest().map(curve).collect(),
        }
    }

    fn cost_against_time(&self, cohort: &Cohort) -> Plot {
        let point = |series: &&Series| {
            let average = |measure| series.average(measure, &cohort.boards);
            self.layer(series, average(Measure::Time).zip(average(Measure::Cost)))
        };
        let (name, metric) = (cohort.corpus.cost_name(), cohort.corpus.metric);
        let unit = if metric == Metric::Unit { "moves" } else { metric.name() };
        Plot {
            name: name.into(),
            title: format!("Path {name} against time"),
            caption: format!("Averages over {}. Lower and further left is better.", cohort.scope()),
            x: ("time per board".into(), Scale::Time),
            y: (format!("path {name} ({unit})"), Scale::FromZero),
            marks: Marks::Points,
            layers: cohort.members.iter().map(point).collect(),
        }
    }

    fn against_depth(
        &self,
        corpus: &Corpus,
        measure: Measure,
        name: &str,
        label: &str,
        scale: Scale,
    ) -> Plot {
        let depths = corpus.by_depth();
        let curve = |series: &Series| {
            let points = depths.iter().filter_map(|(&depth, boards)| {
                Some((f64::from(depth), series.average(measure, boards)?))
            });
            self.layer(series, points)
        };
        let layers: Vec<Layer> = corpus.latest().map(curve).collect();
        let mut caption =
            "Geometric means, at each depth where a solver solved every board.".to_owned();
        let is_zero = |layer: &&Layer| layer.points.iter().any(|&(_, value)| value == 0.0);
        let zeros: Vec<&str> = layers.iter().filter(is_zero).map(|layer| &*layer.label).collect();
        if !zeros.is_empty() {
            caption += &format!(" A log axis cannot show the zeros of {}.", zeros.join(", "));
        }
        Plot {
            name: name.into(),
            title: format!("{name} against depth"),
            caption,
            x: ("solution depth (moves)".into(), Scale::Linear),
            y: (label.into(), scale),
            marks: Marks::Lines,
            layers,
        }
    }

    /// One solver's time against another's, where a board that one did not solve takes for ever.
    fn duel(&self, series: &Series, baseline: &Series) -> Option<Plot> {
        let time = |series: &Series, board| match series.status(board)? {
            Status::Solved => series.value(Measure::Time, board),
            Status::TimeLimit | Status::MemoryLimit | Status::NodeLimit | Status::GaveUp => {
                Some(f64::INFINITY)
            }
            _ => None,
        };
        let points =
            series.boards().filter_map(|board| time(baseline, board).zip(time(series, board)));
        let mut points: Vec<(f64, f64)> = points.filter(|(x, y)| x.min(*y).is_finite()).collect();
        if points.is_empty() {
            return None;
        }
        points.sort_unstable_by(|left, right| left.0.total_cmp(&right.0));

        let (own, other) = (&series.solver, &baseline.solver);
        let mut caption = format!("Each point is a board; below the diagonal, {own} is faster.");
        if points.len() > MOST_POINTS {
            caption += &format!(" An even sample of {MOST_POINTS} is shown.");
        }
        Some(Plot {
            name: format!("{own} against {other}"),
            title: format!("{own} against {other}"),
            caption,
            x: (format!("time of {other}"), Scale::Time),
            y: (format!("time of {own}"), Scale::Time),
            marks: Marks::Cloud,
            layers: vec![self.layer(series, thinned(&points))],
        })
    }
}

/// Evenly spaced points, the first and the last among them.
fn thinned(points: &[(f64, f64)]) -> impl Iterator<Item = (f64, f64)> {
    let kept = points.len().min(MOST_POINTS);
    (0..kept).map(move |step| points[step * (points.len() - 1) / (kept - 1).max(1)])
}
