//! What a report says, section by section.

mod averages;
mod columns;
mod coverage;
mod depth;
mod entrants;
mod history;
mod notes;
mod provenance;
mod ranking;
mod summary;
mod yardsticks;

use crate::charts::Atlas;
use crate::document::Block;
use crate::history::History;
use crate::ranking::standings;
use crate::results::{Corpus, Results};

pub fn report(results: &Results, baseline: Option<&str>) -> Vec<Block> {
    let warning = |text: &String| Block::Paragraph(format!("Warning: {text}."));
    let mut blocks: Vec<Block> = results.warnings.iter().map(warning).collect();
    let mut atlas = Atlas::new(results);
    for corpus in results.corpora() {
        let charts = atlas.charts(corpus, baseline).map(Block::Charts);
        blocks.push(Block::Heading(corpus.title.clone()));
        blocks.push(Block::Paragraph(notes::introduction(corpus)));
        let histories = History::all(corpus);
        let trends = atlas.history(corpus, &histories).map(Block::Charts);
        blocks.extend(history::section(corpus, &histories, trends));
        blocks.extend(latest(corpus, baseline, charts));
    }
    blocks.extend(provenance::section(results));
    blocks
}

/// The solvers against each other. For a class or a crowd, all but one table is folded away.
fn latest(corpus: &Corpus, baseline: Option<&str>, charts: Option<Block>) -> Vec<Block> {
    let charts = charts.into_iter().flat_map(|it| [Block::Subheading("Charts".into()), it]);
    let standings = standings(corpus);
    let (title, overview) = if corpus.is_class() {
        ("Ranking", ranking::table(corpus, &standings))
    } else {
        ("Coverage", coverage::table(corpus))
    };
    let mut blocks = vec![Block::Subheading(title.into())];
    blocks.extend(notes::labels(corpus).map(Block::Paragraph));
    blocks.push(Block::Table(overview));
    blocks.extend(notes::all(corpus));

    let comparisons = [averages::section(corpus, baseline), depth::section(corpus)];
    if corpus.is_class() || corpus.is_crowded() {
        blocks.extend(charts);
        blocks.extend(entrants::section(corpus, &standings));
        blocks.push(Block::Subheading("Further tables".into()));
        blocks.extend(comparisons.into_iter().flatten().map(folded));
    } else {
        let [averages, depth] = comparisons;
        blocks.extend(entrants::section(corpus, &standings));
        blocks.extend(averages.into_iter().chain(charts).chain(depth));
    }
    blocks
}

fn folded(block: Block) -> Block {
    match block {
        Block::Subheading(title) => Block::Fold(title),
        other => other,
    }
}
