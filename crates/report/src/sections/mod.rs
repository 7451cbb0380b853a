//! What a report says, section by section.

mod averages;
mod coverage;
mod depth;
mod provenance;
mod summary;
mod yardsticks;

use crate::charts::Atlas;
use crate::cohort::Cohort;
use crate::document::Block;
use crate::results::Results;

pub fn report(results: &Results, baseline: Option<&str>) -> Vec<Block> {
    let warning = |text: &String| Block::Paragraph(format!("Warning: {text}."));
    let mut blocks: Vec<Block> = results.warnings.iter().map(warning).collect();
    let mut atlas = Atlas::new(results);
    for corpus in results.corpora() {
        let cohorts = Cohort::all(corpus);
        blocks.push(Block::Heading(corpus.title.clone()));
        blocks.extend(coverage::section(corpus));
        blocks.extend(coverage::promise_notes(corpus));
        blocks.extend(coverage::faults(corpus));
        blocks.extend(averages::section(corpus, &cohorts, baseline));
        blocks.extend(coverage::program_note(corpus));
        blocks.extend(atlas.charts(&cohorts, baseline).map(Block::Charts));
        blocks.extend(depth::section(corpus));
    }
    blocks.extend(provenance::section(results));
    blocks
}
