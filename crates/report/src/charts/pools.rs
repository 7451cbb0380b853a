//! Boards of about the same depth. A mean of one or two boards would zigzag by chance.

use crate::results::Corpus;
use crate::units::counted;

const FEWEST_BOARDS: usize = 5;
/// Under a metric nearly every cost is another, so a pool spans at least this share of them.
const LEAST_SPAN: f64 = 1.0 / 40.0;

pub struct Pool {
    /// The mean of the boards' least costs.
    pub depth: f64,
    pub boards: Vec<usize>,
}

/// The pools from shallow to deep, and words for the boards in them.
pub fn pools(corpus: &Corpus) -> (Vec<Pool>, String) {
    let known = corpus.instances.iter().enumerate();
    let mut known: Vec<(f64, usize)> =
        known.filter_map(|(board, instance)| Some((instance.least_cost?, board))).collect();
    known.sort_by(|left, right| left.0.total_cmp(&right.0));
    let span = known.last().map_or(0.0, |deepest| deepest.0 - known[0].0) * LEAST_SPAN;

    let layers = || known.chunk_by(|left, right| left.0 == right.0);
    let mut groups: Vec<Vec<(f64, usize)>> = Vec::new();
    let mut left = known.len();
    for layer in layers() {
        match groups.last_mut() {
            Some(open) if open.len().min(left) < FEWEST_BOARDS || layer[0].0 - open[0].0 < span => {
                open.extend(layer);
            }
            _ => groups.push(layer.to_vec()),
        }
        left -= layer.len();
    }
    let mut words = counted(known.len(), "board");
    if groups.len() < layers().count() {
        words += &format!(", {} or more to a point", FEWEST_BOARDS.min(known.len()));
    }
    let pool = |group: Vec<(f64, usize)>| Pool {
        depth: group.iter().map(|member| member.0).sum::<f64>() / group.len() as f64,
        boards: group.into_iter().map(|member| member.1).collect(),
    };
    (groups.into_iter().map(pool).collect(), words)
}
