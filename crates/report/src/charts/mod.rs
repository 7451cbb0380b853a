//! The charts of a report. Each of the [`kinds`] describes some as a [`Plot`], and [`draw`] turns
//! that into SVG and pgfplots.

mod draw;
mod kinds;
mod plot;
mod pools;
mod subject;

use crate::document::{Chart, FileNames};
use crate::history::History;
use crate::results::{Corpus, Results};
use draw::{Picture, pgfplots, svg};
use kinds::{anytime, crowd, depth, heuristics, history, race, sweep};
use plot::Plot;
use subject::Subject;

/// Makes the charts of one report, so that a solver looks the same in all of them.
pub struct Atlas<'a> {
    solvers: Vec<&'a str>,
    file_names: FileNames,
}

impl<'a> Atlas<'a> {
    pub fn new(results: &'a Results) -> Self {
        Self { solvers: results.solvers(), file_names: FileNames::default() }
    }

    /// The charts that compare a corpus's solvers, if any has something to show.
    pub fn charts(&mut self, corpus: &Corpus, baseline: Option<&str>) -> Option<Vec<Chart>> {
        let subject = Subject { corpus, solvers: &self.solvers };
        let mut plots = sweep::plots(subject);
        plots.extend(anytime::plot(subject));
        if corpus.is_crowded() {
            plots.extend(crowd::plots(subject));
        } else {
            plots.extend([race::cactus(subject), race::cost_against_time(subject)]);
            plots.extend(depth::plots(subject));
            plots.extend(race::against_baseline(subject, baseline));
        }
        if !corpus.is_class() {
            plots.push(heuristics::plot(subject));
        }
        self.draw(corpus, &corpus.latest_subject(), &plots)
    }

    /// The charts that follow each solver from label to label.
    pub fn history(&mut self, corpus: &Corpus, histories: &[History]) -> Option<Vec<Chart>> {
        let plots = history::plots(Subject { corpus, solvers: &self.solvers }, histories);
        self.draw(corpus, &corpus.subject(), &plots)
    }

    fn draw(&mut self, corpus: &Corpus, about: &str, plots: &[Plot]) -> Option<Vec<Chart>> {
        let mut charts = Vec::new();
        for plot in plots {
            let pictures = Picture::all(plot);
            for (index, picture) in pictures.iter().enumerate() {
                let title = match pictures.len() {
                    1 => plot.title.clone(),
                    parts => format!("{} ({} of {parts})", plot.title, index + 1),
                };
                let name = self.file_names.unused(&format!("{} {}", corpus.title, plot.name));
                let scope = format!("{about}: {}", plot.scope);
                charts.push(Chart {
                    file_name: name + ".svg",
                    svg: svg::render(picture, &title, &scope),
                    pgfplots: pgfplots::render(picture),
                    title,
                    scope,
                    caption: plot.caption.clone(),
                });
            }
        }
        (!charts.is_empty()).then_some(charts)
    }
}
