//! BAE*: bidirectional A* with the heuristic's error (Sadhukhan, 2013; Alcázar, Riddle and
//! Barley, 2020).

use crate::sides::{BACKWARD, FORWARD, Sides};
use slidebench_core::{Guarantee, Path, Stop};
use slidebench_search::{Algorithm, Cost, Estimator, Guidance, Node, OpenList, Problem};
use slidebench_search::{Quality, TwoWay};

/// The two sides take turns. Each expands its node with the least b = f + (g - h'), where h' is
/// the estimate back to its own root, so that g - h' is how wrong the other side's heuristic is
/// about this board. Ties go to the smaller h, then to the smaller g, then to the newest.
///
/// With a consistent heuristic, no path is cheaper than the mean of the two sides' least b.
#[derive(Clone, Copy, Debug)]
pub struct Bae;

impl Algorithm for Bae {
    const GUIDANCE: Guidance = Guidance::TowardsBothEnds;
    const COUNTS_NECESSARY: bool = true;
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        if quality == Quality::Consistent { Guarantee::Shortest } else { Guarantee::None }
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let both_ways = problem.both_ways()?;
        let mut sides = Sides::new(&both_ways.problem())?;
        let mut open = sides.problems.each_ref().map(OpenList::new);
        for side in [FORWARD, BACKWARD] {
            open[side].push(sides.root(side), b(&sides.root(side)))?;
        }

        let mut side = FORWARD;
        while let [Some(forward), Some(backward)] = open.each_ref().map(OpenList::least_priority) {
            let bound = (forward + backward).div_ceil(2);
            if sides.best_cost <= bound {
                break;
            }
            problem.report_bound(bound);
            let Some(node) = open[side].pop()? else { break };
            if !sides.is_superseded(side, &node) {
                sides.expand(side, &node, |child| open[side].push(child, b(&child)))?;
            }
            sides.look_ahead(&open[side]);
            side = 1 - side;
        }
        Ok(sides.best_path())
    }
}

#[inline]
fn b<H: Estimator>(node: &Node<TwoWay<H>>) -> Cost {
    node.f() + node.g().saturating_sub(node.h_behind())
}
