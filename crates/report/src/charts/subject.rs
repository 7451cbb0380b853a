//! A corpus as its charts see it: the words, axes and styles that they share.

use super::plot::{Dimension, Layer, Point, Scale};
use crate::cohort::{Cohort, common_boards};
use crate::results::{Corpus, Measure, Series};
use crate::statistics::mean;
use crate::units::counted;
use slidebench_core::Metric;

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub corpus: &'a Corpus,
    /// Every solver of the report. A solver's place among them is its style.
    pub solvers: &'a [&'a str],
}

impl<'a> Subject<'a> {
    pub fn style(self, series: &Series) -> usize {
        self.solvers.iter().position(|&solver| solver == series.solver).unwrap_or_default()
    }

    pub fn layer(
        self,
        series: &Series,
        points: impl IntoIterator<Item = Option<impl Into<Point>>>,
    ) -> Layer {
        let points = points.into_iter().map(|point| point.map(Into::into)).collect();
        Layer { name: self.corpus.name(series).into(), style: self.style(series), points }
    }

    /// What a title and a file call the measure.
    pub fn noun(self, measure: Measure) -> &'static str {
        if measure == Measure::Generated { "nodes" } else { self.corpus.title_of(measure) }
    }

    /// The noun at the start of a title.
    pub fn heading(self, measure: Measure) -> String {
        let noun = self.noun(measure);
        match measure {
            Measure::Cost => format!("Path {noun}"),
            _ => noun[..1].to_uppercase() + &noun[1..],
        }
    }

    pub fn dimension(self, measure: Measure) -> Dimension {
        let metric = self.corpus.metric;
        let title = match measure {
            Measure::Time => format!("{} per board", self.noun(measure)),
            Measure::Cost if metric == Metric::Unit => "path length (moves)".into(),
            Measure::Cost => format!("path cost ({metric})"),
            Measure::Memory => "peak memory".into(),
            Measure::Held => "peak boards held".into(),
            _ => "nodes generated".into(),
        };
        let scale = if measure == Measure::Cost { Scale::Either } else { Scale::Logarithmic };
        Dimension::new(title, measure.unit(metric), scale)
    }

    /// `geometric means`, or whatever else the measure's averages are.
    pub fn means(self, measure: Measure) -> String {
        match measure {
            Measure::Cost => "means".into(),
            _ => format!("{} means", self.corpus.method.mean),
        }
    }

    /// The name of the least cost in a legend, and its mean on `boards` if all of them have one.
    pub fn least_cost(self, boards: &[usize]) -> (String, Option<f64>) {
        let costs = boards.iter().map(|&board| self.corpus.instances[board].least_cost);
        let name = if self.corpus.metric == Metric::Unit { "shortest" } else { "cheapest" };
        (name.into(), costs.collect::<Option<Vec<f64>>>().and_then(mean))
    }

    pub fn solvable(self) -> usize {
        self.corpus.instances.len() - self.corpus.unsolvable()
    }

    /// The boards to average `candidates` over, which are at least half of what the best of them
    /// solved, and the end of a sentence that says so and tells who is left out for it.
    pub fn common_ground(self, candidates: Vec<&'a Series>) -> (Cohort<'a>, String) {
        let (corpus, boards) = (self.corpus, common_boards(candidates.clone()));
        let solved_all = |series: &&Series| boards.iter().all(|&board| series.solved(board));
        let (members, others): (Vec<_>, Vec<_>) = candidates.into_iter().partition(solved_all);
        let mut words = format!("the {} that all of these solved.", counted(boards.len(), "board"));
        if !others.is_empty() {
            words += &format!(" Left out for solving too few: {}.", corpus.list(&others));
        }
        (Cohort { corpus, members, boards }, words)
    }
}
