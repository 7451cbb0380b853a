//! The textbook's table: nodes and effective branching factor by the depth of the solution.

use crate::document::{Block, Table};
use crate::results::{Corpus, Measure};
use crate::statistics::{effective_branching_factor, mean};
use crate::units::{Unit, tally};

const EXPLANATION: &str = "under each solver, the arithmetic mean N of the nodes that it \
    generated, and beside it the effective branching factor b*: a uniform tree of that depth and \
    branching factor has N nodes. A solver that left a board of some depth unsolved has a dash \
    there.";

pub fn section(corpus: &Corpus) -> Vec<Block> {
    let layers = corpus.by_depth();
    let caption = format!("{}: {EXPLANATION}", corpus.latest_subject());
    let mut table = Table::named(format!("{} by depth", corpus.title), caption)
        .numbers("depth", layers.keys().map(u32::to_string))
        .numbers("boards", layers.values().map(|boards| tally(boards.len())))
        .secondary();
    let bare = table.columns.len();
    for series in corpus.latest() {
        let average = |boards: &Vec<usize>| mean(series.all_values(Measure::Generated, boards)?);
        let nodes: Vec<Option<f64>> = layers.values().map(average).collect();
        let factors = layers.keys().zip(&nodes);
        let factors = factors.map(|(&depth, &nodes)| effective_branching_factor(nodes?, depth));
        table = table
            .quantities(corpus.name(series), Unit::Count, nodes.iter().copied())
            .quantities("b*", Unit::Decimal(2), factors)
            .attached()
            .secondary();
    }
    if table.columns.len() == bare {
        return Vec::new();
    }
    vec![Block::Subheading("By solution depth".into()), Block::Table(table)]
}
