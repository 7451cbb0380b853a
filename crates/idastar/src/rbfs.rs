//! Recursive best-first search (Korf, 1993).

use crate::IdaStar;
use slidebench_core::{Guarantee, Move, Path, Stop};
use slidebench_search::{Algorithm, Cost, Estimator, Node, Problem, Quality, Trail, Weight};

const INFINITY: Cost = Cost::MAX;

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
        let mut search = Search { problem, weight, held: 1, path: None };
        search.visit(&start, weight.f(0, start.h()), INFINITY - 1, &mut Trail::new(problem))?;
        search.path.ok_or(Stop::GaveUp)
    }
}

struct Search<'a, H: Estimator> {
    problem: &'a Problem<'a, H>,
    weight: Weight,
    held: usize,
    path: Option<Path>,
}

impl<H: Estimator> Search<'_, H> {
    /// Searches below `node` while any F there is within `bound`, and returns its new F.
    fn visit(
        &mut self,
        node: &Node<H>,
        stored: Cost,
        bound: Cost,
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
        let (mut children, mut values, mut count) = ([*node; 4], [INFINITY; 4], 0);
        for child in problem.expand(node)? {
            (children[count], values[count]) =
                (child, weight.f(child.g(), child.h()).max(inherited));
            count += 1;
        }
        self.held += count;
        problem.hold(self.held);

        loop {
            let (best, alternative) = best_and_alternative(values);
            if values[best] > bound || self.path.is_some() {
                self.held -= count;
                return Ok(values[best]);
            }
            let (child, stored, bound) = (&children[best], values[best], bound.min(alternative));
            values[best] = trail.follow(child, |trail| self.visit(child, stored, bound, trail))?;
        }
    }
}

/// The place of the least value, and the least of the others.
#[inline]
fn best_and_alternative(values: [Cost; 4]) -> (usize, Cost) {
    let (mut best, mut least, mut alternative) = (0, values[0], INFINITY);
    for (place, value) in values.into_iter().enumerate().skip(1) {
        alternative = alternative.min(least.max(value));
        (best, least) = if value < least { (place, value) } else { (best, least) };
    }
    (best, alternative)
}
