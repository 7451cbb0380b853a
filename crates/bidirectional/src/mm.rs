//! MM: meet in the middle (Holte, Felner, Sharon and Sturtevant, 2016), with ε (Sharon, Holte,
//! Felner and Sturtevant, 2016).

use crate::histogram::Histogram;
use crate::sides::{BACKWARD, FORWARD, Sides};
use slidebench_core::{Guarantee, Path, Stop};
use slidebench_search::{Algorithm, Cost, Estimator, Guidance, Node, OpenList, Problem, Quality};
use std::cmp::Ordering;

/// Expands the node of either side with the least priority max(f, 2g + ε), where ε is the cost of
/// the cheapest move. So neither side expands a board past the middle of a shortest path.
///
/// On a tie the sides take turns. Within one, ties go to the smaller h, then to the smaller g, then
/// to the newest.
#[derive(Clone, Copy, Debug)]
pub struct MeetInTheMiddle;

impl Algorithm for MeetInTheMiddle {
    const GUIDANCE: Guidance = Guidance::TowardsBothEnds;
    const COUNTS_NECESSARY: bool = true;
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        quality.guarantee(1.0)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let epsilon = problem.least_move_cost();
        let mut sides = Sides::new(problem)?;
        let mut open = sides.problems.each_ref().map(Open::new);
        for side in [FORWARD, BACKWARD] {
            open[side].push(sides.root(side))?;
        }

        let mut side = BACKWARD;
        while let (Some(forward), Some(backward)) = (open[FORWARD].least(), open[BACKWARD].least())
        {
            let bound = forward
                .priority
                .min(backward.priority)
                .max(forward.f.max(backward.f))
                .max(forward.g + backward.g + epsilon);
            if sides.best_cost <= bound {
                break;
            }
            problem.report_bound(bound);
            side = match forward.priority.cmp(&backward.priority) {
                Ordering::Less => FORWARD,
                Ordering::Greater => BACKWARD,
                Ordering::Equal => 1 - side,
            };
            let Some(node) = open[side].pop()? else { break };
            if !sides.is_superseded(side, &node) {
                sides.expand(side, &node, |child| open[side].push(child))?;
            }
            sides.look_ahead(&open[side].nodes);
        }
        Ok(sides.best_path())
    }
}

/// One side's open nodes, with their values of f and g.
struct Open<'a, H: Estimator> {
    nodes: OpenList<'a, H>,
    fs: Histogram<'a>,
    gs: Histogram<'a>,
    epsilon: Cost,
}

/// The least of each among one side's open nodes. Rounding f and g down keeps the bound true.
struct Least {
    priority: Cost,
    f: Cost,
    g: Cost,
}

impl<'a, H: Estimator> Open<'a, H> {
    fn new(problem: &Problem<'a, H>) -> Self {
        let (nodes, epsilon) = (OpenList::new(problem), problem.least_move_cost());
        let histogram = || Histogram::new(epsilon, problem.budget());
        Self { nodes, fs: histogram(), gs: histogram(), epsilon }
    }

    #[inline(always)]
    fn push(&mut self, node: Node<H>) -> Result<(), Stop> {
        self.fs.insert(node.f())?;
        self.gs.insert(node.g())?;
        self.nodes.push(node, node.f().max(2 * node.g() + self.epsilon))
    }

    #[inline(always)]
    fn pop(&mut self) -> Result<Option<Node<H>>, Stop> {
        let Some(node) = self.nodes.pop()? else { return Ok(None) };
        self.fs.remove(node.f());
        self.gs.remove(node.g());
        Ok(Some(node))
    }

    #[inline(always)]
    fn least(&mut self) -> Option<Least> {
        let priority = self.nodes.least_priority()?;
        Some(Least { priority, f: self.fs.least(), g: self.gs.least() })
    }
}
