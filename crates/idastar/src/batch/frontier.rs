//! The top of the search tree, whose leaves are the roots of subtrees.

use super::engine::{Engine, Tracked};
use slidebench_core::{Counters, Move, Path, Stop};
use slidebench_search::Estimator;

/// Deep enough for thousands of subtrees, so that searching one again costs little and threads end
/// together. It is fixed, so that each iteration has the subtrees of the one before.
const DEPTH: usize = 11;
/// Kernels number the leaves in a `u16`.
const MOST_PARENTS: usize = u16::MAX as usize / 3;

/// The nodes within the bound at one depth, and the way back from each.
///
/// The same board may be there twice, and must stay so: its copies have different histories, and
/// the automaton may allow the way on from only one of them.
pub(super) struct Frontier<H: Estimator> {
    pub(super) leaves: Vec<Tracked<H>>,
    /// For each node below the root: the link of its parent, and the move from there.
    links: Vec<(Option<u32>, Move)>,
}

impl<H: Estimator + Sync> Frontier<H> {
    /// Goes down from `root` layer by layer, stopping early at a layer that holds the goal.
    pub(super) fn new(
        engine: &Engine<'_, H>,
        root: Tracked<H>,
        bound: u32,
        counters: &mut Counters,
    ) -> Result<Self, Stop> {
        let mut frontier = Self { leaves: vec![root], links: Vec::new() };
        let mut parents = Vec::new();
        for _ in 0..DEPTH {
            if frontier.leaves.len() > MOST_PARENTS || frontier.find(engine.graph.goal).is_some() {
                break;
            }
            let first_link = frontier.links.len().checked_sub(frontier.leaves.len());
            parents.clear();
            std::mem::swap(&mut parents, &mut frontier.leaves);
            for (index, parent) in parents.iter().enumerate() {
                engine.budget.check(counters)?;
                engine.expand(parent, bound, counters, |child, direction| {
                    frontier.leaves.push(child);
                    frontier
                        .links
                        .push((first_link.map(|first| (first + index) as u32), direction));
                });
            }
            counters.hold(parents.len() + frontier.leaves.len());
        }
        Ok(frontier)
    }

    /// The leaf that is `state`, if any is.
    pub(super) fn find(&self, state: H::State) -> Option<usize> {
        self.leaves.iter().position(|leaf| leaf.node.state == state)
    }

    /// The path from the root to a leaf.
    pub(super) fn path_to(&self, leaf: usize) -> Path {
        let link =
            (self.links.len() + leaf).checked_sub(self.leaves.len()).map(|link| self.links[link]);
        let links = std::iter::successors(link, |(parent, _)| {
            parent.map(|parent| self.links[parent as usize])
        });
        links.map(|(_, direction)| direction.opposite()).collect::<Path>().reversed()
    }
}
