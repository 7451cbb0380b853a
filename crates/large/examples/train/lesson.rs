//! What one search teaches.
//!
//! The softmax of a layer's scores is the network's *belief* about which board leads to the goal.
//! Afterwards there is *hindsight*: the ancestor of the board that got there. The gradient of the
//! cross-entropy lowers the scores of boards that deserved more belief, and raises the others.

use crate::model::Model;
use crate::random::Random;
use slidebench_bfs::beam::{Layers, Pick};
use slidebench_core::{Budget, Counters, Puzzle};
use slidebench_heuristics::learned::{Frame, Network, ONE};
use slidebench_large::{Learned, Scored, with_cells};

/// How much of hindsight survives each layer back. The rest is the belief of the layer after, which
/// is less noisy: λ in temporal-difference learning.
const TRUST: f32 = 0.97;
/// Layers that follow each other teach much the same, so only one in so many is studied.
const LAYERS_A_SAMPLE: usize = 2;

struct Layer<const CELLS: usize> {
    nodes: Vec<Scored<CELLS>>,
    picks: Vec<Pick>,
}

/// Solves `puzzle` and adds what that teaches to the model's gradient. Returns the length, if any.
pub fn teach(
    model: &mut Model,
    puzzle: &Puzzle,
    width: usize,
    random: &mut Random,
) -> Option<usize> {
    with_cells!(puzzle, CELLS => teach_on::<CELLS>(model, puzzle, width, random))
}

fn teach_on<const CELLS: usize>(
    model: &mut Model,
    puzzle: &Puzzle,
    width: usize,
    random: &mut Random,
) -> Option<usize> {
    let (layers, winner) = search::<CELLS>(model, puzzle, width)?;
    let (frame, cells) = (Frame::new(puzzle.goal()), puzzle.shape().cells());
    let mut hindsight = vec![0.0; layers.last()?.nodes.len()];
    hindsight[winner] = 1.0;
    for [before, layer] in layers.array_windows().rev() {
        let belief = softmax(&layer.nodes);
        if random.below(LAYERS_A_SAMPLE) == 0 {
            for sign in [1.0, -1.0] {
                let errors = hindsight.iter().zip(&belief).map(|(due, given)| sign * (due - given));
                let (place, total) = draw(errors.map(|error: f32| error.max(0.0)), random);
                model.add_gradient(&frame, &layer.nodes[place].tiles[..cells], sign * total);
            }
        }
        let mut earlier = vec![0.0; before.nodes.len()];
        for ((pick, due), given) in layer.picks.iter().zip(hindsight).zip(belief) {
            earlier[pick.parent()] += TRUST * due + (1.0 - TRUST) * given;
        }
        hindsight = earlier;
    }
    Some(layers.len())
}

/// All layers of a beam, and the place in the last of the goal's parent.
fn search<const CELLS: usize>(
    model: &Model,
    puzzle: &Puzzle,
    width: usize,
) -> Option<(Vec<Layer<CELLS>>, usize)> {
    let (network, budget) = (Network::new(&model.weights(), puzzle.goal()), Budget::unlimited());
    let guide = Learned::<CELLS>::new(&network, puzzle);
    let (mut layers, mut winner) = (Vec::new(), None);
    let beam = Layers::new(&guide, false, &budget);
    let path = beam.search(&mut Counters::default(), |beam, _| {
        layers.push(Layer { nodes: beam.nodes().to_vec(), picks: beam.picks().to_vec() });
        winner = beam.goal().map(Pick::parent);
        if beam.stalled_for() < 100 + puzzle.shape().cells() { width } else { 0 }
    });
    path.ok().and(winner).map(|winner| (layers, winner))
}

fn softmax<const CELLS: usize>(nodes: &[Scored<CELLS>]) -> Vec<f32> {
    let least = nodes.iter().map(|node| node.score).min().unwrap_or(0);
    let odds = |node: &Scored<CELLS>| decay((node.score.abs_diff(least)) as f32 / ONE as f32);
    let mut belief: Vec<_> = nodes.iter().map(odds).collect();
    let total: f32 = belief.iter().sum();
    belief.iter_mut().for_each(|odds| *odds /= total);
    belief
}

/// Nearly e to the minus `x`. The library's `exp` differs from one system to the next.
fn decay(x: f32) -> f32 {
    (0..8).fold(1.0 - x.min(20.0) / 256.0, |power, _| power * power)
}

/// A place drawn in proportion to `shares`, and their total.
fn draw(shares: impl Iterator<Item = f32> + Clone, random: &mut Random) -> (usize, f32) {
    let total: f32 = shares.clone().sum();
    let mut left = total * random.fraction();
    let mut shares = shares;
    let place = shares.position(|share| {
        left -= share;
        left < 0.0
    });
    (place.unwrap_or(0), total)
}
