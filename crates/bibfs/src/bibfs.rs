//! Bidirectional breadth-first search (Pohl, 1971).

use slidebench_core::{Guarantee, Metric, Path, Stop};
use slidebench_search::{
    Algorithm, Deque, Estimator, Guidance, Node, Problem, Quality, StateTable,
};

/// Breadth-first search from both ends, always growing the side with the smaller layer (the
/// start's on a tie) by one whole layer.
///
/// Whole layers are what make the first meeting a shortest path. While the sides are apart at
/// depths a and b, no path is as short as a + b; a meeting in the next layer gives a + b + 1.
#[derive(Clone, Copy, Debug)]
pub struct BidirectionalBfs;

impl Algorithm for BidirectionalBfs {
    const GUIDANCE: Guidance = Guidance::None;
    const COUNTS_NECESSARY: bool = true;
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::Shortest
    }

    /// The fewest moves are the cheapest only if all moves cost the same.
    fn supports_metric(&self, metric: Metric) -> bool {
        metric == Metric::Unit
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        if problem.is_goal(&problem.start()) {
            return Ok(Path::default());
        }
        let (mut forward, mut backward) = (Side::new(*problem)?, Side::new(problem.reversed()?)?);
        let mut bound = 0;
        while !forward.layer.is_empty() && !backward.layer.is_empty() {
            bound += 1;
            problem.report_bound(bound);
            let meeting = if forward.layer.len() <= backward.layer.len() {
                forward.grow_towards(&backward)?
            } else {
                backward.grow_towards(&forward)?
            };
            if let Some(node) = meeting {
                let back = backward.reached.path_to(&node);
                return Ok(forward.reached.path_to(&node).then(&back.reversed()));
            }
        }
        Err(Stop::Unsolvable)
    }
}

struct Side<'a, H: Estimator> {
    problem: Problem<'a, H>,
    layer: Deque<'a, Node<H>>,
    reached: StateTable<'a, H>,
}

impl<'a, H: Estimator> Side<'a, H> {
    fn new(problem: Problem<'a, H>) -> Result<Self, Stop> {
        let (mut layer, mut reached) = (Deque::new(problem.budget()), StateTable::new(&problem)?);
        reached.add(&problem.start())?;
        layer.push(problem.start())?;
        problem.hold(2);
        Ok(Self { problem, layer, reached })
    }

    /// Replaces the layer by the next, unless it comes to a board that `other` has reached.
    fn grow_towards(&mut self, other: &Self) -> Result<Option<Node<H>>, Stop> {
        for _ in 0..self.layer.len() {
            let Some(node) = self.layer.pop_oldest() else { break };
            for child in self.problem.expand(&node)? {
                if other.reached.get(&child).is_some() {
                    return Ok(Some(child));
                } else if self.reached.add(&child)? {
                    self.layer.push(child)?;
                    self.problem.hold(self.reached.len() + other.reached.len());
                }
            }
        }
        Ok(None)
    }
}
