//! The textbook's table: nodes and effective branching factor by the depth of the solution.

use crate::document::{Block, Table};
use crate::results::{Corpus, Measure, Series};
use crate::statistics::{effective_branching_factor, mean};
use crate::units::{Unit, tally};

const EXPLANATION: &str = "under each solver, the arithmetic mean N of the nodes that it \
    generated, and beside it the effective branching factor b*: a uniform tree of that depth and \
    branching factor has N nodes. A solver that left a board of some depth unsolved has a dash \
    there.";

pub fn section(corpus: &Corpus) -> Vec<Block> {
    let mut layers = corpus.by_depth();
    let depths = layers.len();
    layers.retain(|_, boards| corpus.latest().any(|series| mean_nodes(series, boards).is_some()));
    if layers.is_empty() {
        return Vec::new();
    }
    let mut caption = format!("{}: {EXPLANATION}", corpus.latest_subject());
    if layers.len() < depths {
        caption += " Depths with only dashes are left out.";
    }
    let mut table = Table::named(format!("{} by depth", corpus.title), caption)
        .numbers("depth", layers.keys().map(u32::to_string))
        .numbers("boards", layers.values().map(|boards| tally(boards.len())))
        .secondary();
    for series in corpus.latest() {
        let nodes: Vec<_> = layers.values().map(|boards| mean_nodes(series, boards)).collect();
        let factors = layers.keys().zip(&nodes);
        let factors = factors.map(|(&depth, &nodes)| effective_branching_factor(nodes?, depth));
        table = table
            .quantities(corpus.name(series), Unit::Count, nodes.iter().copied())
            .quantities("b*", Unit::Decimal(2), factors)
            .attached()
            .secondary();
    }
    vec![Block::Subheading("By solution depth".into()), Block::Table(table)]
}

fn mean_nodes(series: &Series, boards: &[usize]) -> Option<f64> {
    mean(series.all_values(Measure::Generated, boards)?)
}
