//! Recursive best-first search (Korf, 1993).

use crate::IdaStar;
use slidebench_core::{Guarantee, Move, Path, Stop};
use slidebench_search::{Algorithm, Cost, Estimator, Node, Problem, Quality, Trail, Weight};
use std::hint::select_unpredictable;

pub(crate) const INFINITY: Cost = Cost::MAX;

/// Expands new nodes in the order of f = g + W h, as A* does, while it holds only the path in hand
/// and the siblings along it. Ties go to the first move in the order `ulrd`.
///
/// It stays in a subtree until all of its frontier is worse than the best alternative. It then
/// forgets the subtree, and keeps only the least f there as the stored value F of its root.
#[derive(Clone, Copy, Debug)]
pub struct Rbfs {
    /// W. The path costs at most so many times the least.
    pub weight: f64,
}

impl Algorithm for Rbfs {
    const MOVE_ORDER: [Move; 4] = IdaStar::MOVE_ORDER;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        quality.guarantee(self.weight)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let (start, weight) = (problem.start(), problem.weight(self.weight));
        let mut search = Search { problem, weight, path: None };
        search.visit(&start, weight.f(0, start.h()), INFINITY - 1, 1, &mut Trail::new(problem))?;
        search.path.ok_or(Stop::GaveUp)
    }
}

struct Search<'a, H: Estimator> {
    problem: &'a Problem<'a, H>,
    weight: Weight,
    path: Option<Path>,
}

impl<H: Estimator> Search<'_, H> {
    /// Searches below `node` while any F there is within `bound`, and returns its new F. Its
    /// callers hold `held` nodes.
    fn visit(
        &mut self,
        node: &Node<H>,
        stored: Cost,
        bound: Cost,
        held: usize,
        trail: &mut Trail,
    ) -> Result<Cost, Stop> {
        let (problem, weight) = (self.problem, self.weight);
        if problem.is_goal(node) {
            self.path = Some(trail.path());
            return Ok(stored);
        }
        // A node whose F is above its f has been expanded before, and its children inherit that F.
        let was_expanded = weight.f(node.g(), node.h()) < stored;
        let inherited = if was_expanded { stored } else { 0 };
        let children = problem.expand_at_once(node)?;
        let mut values = children.values(|g, h| weight.f(g, h).max(inherited));
        let held = held + children.count();
        problem.hold(held);

        loop {
            let (best, least, alternative) = rank(values);
            if least > bound || self.path.is_some() {
                return Ok(least);
            }
            values[best] = trail.follow(children.get(best), |child, trail| {
                self.visit(child, least, bound.min(alternative), held, trail)
            })?;
        }
    }
}

/// The place of the least value, that value, and the least of the others.
#[inline]
pub(crate) fn rank(values: [Cost; 4]) -> (usize, Cost, Cost) {
    let (mut best, mut least, mut alternative) = (0, values[0], INFINITY);
    for (place, value) in (1..).zip(&values[1..]) {
        alternative = alternative.min(least.max(*value));
        best = select_unpredictable(*value < least, place, best);
        least = least.min(*value);
    }
    (best, least, alternative)
}
