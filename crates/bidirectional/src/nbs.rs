//! NBS: near-optimal bidirectional search (Chen, Holte, Zilles and Sturtevant, 2017), with ε.

use crate::sides::{BACKWARD, FORWARD, Sides};
use slidebench_core::{Guarantee, Path, Stop};
use slidebench_search::{Algorithm, Cost, Estimator, Guidance, Node, OpenList, Problem, Quality};

/// A path through a forward node u and a backward node v costs at least
/// max(f(u), f(v), g(u) + g(v) + ε), where ε is the cost of the cheapest move. NBS finds the pair
/// for which that is least, and expands both.
///
/// Any search must expand one of each such pair, so NBS makes at most twice the necessary
/// expansions of the best. Ties go to the smaller g, then to the smaller h, then to the newest.
#[derive(Clone, Copy, Debug)]
pub struct Nbs;

impl Algorithm for Nbs {
    const GUIDANCE: Guidance = Guidance::TowardsBothEnds;
    const COUNTS_NECESSARY: bool = true;
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        quality.guarantee(1.0)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let mut sides = Sides::new(problem)?;
        let lists = || sides.problems.each_ref().map(OpenList::new);
        let epsilon = problem.least_move_cost();
        let mut open = Open { waiting: lists(), ready: lists(), bound: 0, epsilon };
        for side in [FORWARD, BACKWARD] {
            open.push(side, sides.root(side))?;
        }

        while open.prepare_best_pair(&sides)? && open.bound < sides.best_cost {
            problem.report_bound(open.bound);
            for side in [FORWARD, BACKWARD] {
                let Some(node) = open.ready[side].pop()? else { break };
                sides.expand(side, &node, |child| open.push(side, child))?;
                open.drop_superseded(side, &sides)?;
            }
        }
        Ok(sides.best_path())
    }
}

/// Each side's open nodes, split by the bound so that the best pair is found without trying pairs.
struct Open<'a, H: Estimator> {
    /// By f, the nodes whose f has been above the bound.
    waiting: [OpenList<'a, H>; 2],
    /// By g, the nodes whose f is within the bound.
    ready: [OpenList<'a, H>; 2],
    /// The least that a path through any pair can cost. It only rises.
    bound: Cost,
    epsilon: Cost,
}

impl<H: Estimator> Open<'_, H> {
    #[inline(always)]
    fn push(&mut self, side: usize, node: Node<H>) -> Result<(), Stop> {
        let (lists, priority) = match node.f() <= self.bound {
            true => (&mut self.ready, node.g()),
            false => (&mut self.waiting, node.f()),
        };
        lists[side].push(node, priority)
    }

    /// Raises the bound until the two best ready nodes are a pair within it, if any pair is left.
    #[inline]
    fn prepare_best_pair(&mut self, sides: &Sides<H>) -> Result<bool, Stop> {
        loop {
            let [forward, backward] = self.ready.each_ref().map(OpenList::least_priority);
            let pair = forward.zip(backward).map(|(one, other)| one + other + self.epsilon);
            if pair.is_some_and(|cost| cost <= self.bound) {
                return Ok(true);
            }
            let least_fs = self.waiting.each_ref().map(OpenList::least_priority);
            let Some(bound) = least_fs.into_iter().chain([pair]).flatten().min() else {
                return Ok(false);
            };
            self.raise_bound(bound, sides)?;
        }
    }

    /// Sees to it that the best ready node of `side` is one to expand.
    #[inline(always)]
    fn drop_superseded(&mut self, side: usize, sides: &Sides<H>) -> Result<(), Stop> {
        while self.ready[side].peek().is_some_and(|node| sides.is_superseded(side, &node)) {
            self.ready[side].pop()?;
        }
        sides.look_ahead(&self.ready[side]);
        Ok(())
    }

    #[inline(never)]
    fn raise_bound(&mut self, bound: Cost, sides: &Sides<H>) -> Result<(), Stop> {
        self.bound = bound;
        for side in [FORWARD, BACKWARD] {
            while self.waiting[side].least_priority().is_some_and(|f| f <= bound)
                && let Some(node) = self.waiting[side].pop()?
            {
                self.push(side, node)?;
            }
            self.drop_superseded(side, sides)?;
        }
        Ok(())
    }
}
