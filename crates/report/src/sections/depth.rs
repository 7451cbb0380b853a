//! The textbook's table: nodes and effective branching factor by the depth of the solution.

use crate::document::{Block, Table};
use crate::results::{Corpus, Measure};
use crate::statistics::{effective_branching_factor, mean};
use crate::units::{optional, tally, whole};
use std::collections::BTreeMap;

const EXPLANATION: &str = "Under each solver, the arithmetic mean N of the nodes that it generated, \
    and beside it the effective branching factor b*: a uniform tree of that depth and branching \
    factor has N nodes. A solver that left a board of some depth unsolved has a dash there.";

/// More solvers than this would not fit across a page.
const SOLVERS_IN_A_TABLE: usize = 6;

type Layers = BTreeMap<u32, Vec<usize>>;
/// A solver, and its nodes at each depth.
type Nodes<'a> = (&'a str, Vec<Option<f64>>);

pub fn section(corpus: &Corpus) -> Vec<Block> {
    let layers = corpus.by_depth();
    let nodes = corpus.series().map(|series| {
        let average = |boards: &Vec<usize>| mean(series.all_values(Measure::Generated, boards)?);
        (&*series.solver, layers.values().map(average).collect())
    });
    let solvers: Vec<Nodes> =
        nodes.filter(|(_, nodes): &Nodes| nodes.iter().any(Option::is_some)).collect();
    if solvers.is_empty() {
        return Vec::new();
    }
    let mut blocks =
        vec![Block::Subheading("By solution depth".into()), Block::Paragraph(EXPLANATION.into())];
    let even_share = solvers.len().div_ceil(solvers.len().div_ceil(SOLVERS_IN_A_TABLE));
    blocks.extend(solvers.chunks(even_share).map(|solvers| Block::Table(table(&layers, solvers))));
    blocks
}

fn table(layers: &Layers, solvers: &[Nodes]) -> Table {
    let mut table = Table::default()
        .numbers("depth", layers.keys().map(u32::to_string))
        .numbers("boards", layers.values().map(|boards| tally(boards.len())));
    for (solver, nodes) in solvers {
        let factors = layers.keys().zip(nodes);
        let factors = factors.map(|(&depth, &nodes)| effective_branching_factor(nodes?, depth));
        table = table
            .numbers(solver, nodes.iter().map(|&nodes| optional(nodes, whole)))
            .numbers("b*", factors.map(|factor| optional(factor, |factor| format!("{factor:.2}"))));
    }
    table
}
