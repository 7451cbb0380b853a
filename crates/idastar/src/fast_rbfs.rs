//! A fast path for RBFS at unit cost with a consistent heuristic.
//!
//! There no child is better than its parent. So below a node whose F is already at the bound,
//! all that can be expanded ties, and is taken in the order of the moves with no ranking. At unit
//! cost nearly every node is such a one.

use crate::rbfs::{INFINITY, Rbfs, rank};
use slidebench_core::{Guarantee, Move, Path, Stop};
use slidebench_search::{Algorithm, Cost, Estimator, Node, Problem, Quality, Trail};

/// [`Rbfs`], by its fast path where that serves.
#[derive(Clone, Copy, Debug)]
pub struct TunedRbfs {
    /// The search.
    pub plain: Rbfs,
    /// Whether to leave the fast path unused.
    pub stays_plain: bool,
}

impl Algorithm for TunedRbfs {
    const MOVE_ORDER: [Move; 4] = Rbfs::MOVE_ORDER;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        self.plain.guarantee(quality)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let serves = self.plain.weight == 1.0 && problem.graph_for_fast_path().is_some();
        if const { H::IS_FOREIGN } || self.stays_plain || !serves {
            return self.plain.search(problem);
        }
        let (start, mut trail) = (problem.start(), Trail::new(problem));
        let mut search = Search { problem, bound: 0, next: 0, peak: 0, path: None };
        let result = search.visit(&start, start.f(), INFINITY - 1, 1, &mut trail);
        problem.hold(search.peak);
        result.and(search.path.ok_or(Stop::GaveUp))
    }
}

struct Search<'a, H: Estimator> {
    problem: &'a Problem<'a, H>,
    /// The bound of the sweep in hand, and the least f that it has cut off.
    bound: Cost,
    next: Cost,
    /// The most nodes held.
    peak: usize,
    path: Option<Path>,
}

impl<H: Estimator> Search<'_, H> {
    /// As in the plain search, but it leaves to a sweep what it can.
    fn visit(
        &mut self,
        node: &Node<H>,
        stored: Cost,
        bound: Cost,
        held: usize,
        trail: &mut Trail,
    ) -> Result<Cost, Stop> {
        let problem = self.problem;
        if stored == bound || problem.is_goal(node) {
            (self.bound, self.next) = (bound, INFINITY);
            return self.sweep(node, held, trail).map(|_| self.next);
        }
        let children = problem.expand_at_once(node)?;
        let (mut values, held) =
            (children.values(|g, h| stored.max(g + h)), held + children.count());
        self.peak = self.peak.max(held);
        while let (best, least, alternative) = rank(values)
            && least <= bound
            && self.path.is_none()
        {
            values[best] = trail.follow(children.get(best), |child, trail| {
                self.visit(child, least, bound.min(alternative), held, trail)
            })?;
        }
        Ok(rank(values).1)
    }

    /// Searches depth first within the bound, and tells whether it found the goal.
    fn sweep(&mut self, node: &Node<H>, held: usize, trail: &mut Trail) -> Result<bool, Stop> {
        let problem = self.problem;
        if problem.is_goal(node) {
            self.path = Some(trail.path());
            return Ok(true);
        }
        let mut children = problem.expand(node)?;
        let held = held + children.len();
        self.peak = self.peak.max(held);
        while let Some(child) = children.next() {
            if child.f() > self.bound {
                self.next = self.next.min(child.f());
            } else if trail.follow(child, |child, trail| self.sweep(child, held, trail))? {
                // The plain search has generated these already.
                children.for_each(drop);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
