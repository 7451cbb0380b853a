//! The full account of some results.

use crate::document::{Block, Chart, Fragment, html, latex, markdown};
use crate::results::{Results, UnknownSolver};
use crate::sections;
use std::path::Path;

const USUAL_TITLE: &str = "slidebench report";

/// Tables and charts for each corpus, and the provenance.
pub struct Report {
    title: String,
    blocks: Vec<Block>,
}

impl Report {
    /// Ratios are to the solver `baseline`, or else to the first of each corpus.
    ///
    /// # Errors
    /// If the results have no such solver.
    pub fn new(results: &Results, baseline: Option<&str>) -> Result<Self, UnknownSolver> {
        let baseline = baseline.map(|name| results.solver_named(name)).transpose()?;
        let title = results.title.as_deref().unwrap_or(USUAL_TITLE).into();
        Ok(Self { title, blocks: sections::report(results, baseline) })
    }

    /// Every chart, in the order of the report.
    pub fn charts(&self) -> impl Iterator<Item = &Chart> {
        self.blocks.iter().flat_map(Block::charts)
    }

    /// Every table and chart as LaTeX of its own, which fits one column of a paper.
    pub fn fragments(&self) -> Vec<Fragment> {
        latex::fragments(&self.blocks)
    }

    /// One page that holds its charts and works offline.
    pub fn html(&self) -> String {
        html::render(&self.title, &self.blocks)
    }

    /// GitHub's Markdown. It links to the charts if given their folder, relative to the document.
    pub fn markdown(&self, chart_folder: Option<&Path>) -> String {
        let title = markdown::escape(&self.title);
        format!("# {title}\n\n{}", markdown::render(&self.blocks, chart_folder))
    }

    /// A whole LaTeX document, with its charts drawn by pgfplots.
    pub fn latex(&self) -> String {
        latex::render(&self.title, &self.blocks)
    }
}
