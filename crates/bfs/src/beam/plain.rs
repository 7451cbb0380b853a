//! Breadth-first beam search (Bisiani, 1987).

use slidebench_core::{Guarantee, Path, Stop};
use slidebench_search::{Algorithm, Deque, Estimator, PriorityQueue, Problem, Quality, StateTable};

/// Breadth-first search that takes only the most promising children of each layer: those with the
/// least f, and of equal ones the first generated. Those that it has not kept before are the next
/// layer.
///
/// What it drops is gone for good, so it gives up if a layer has no new board.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    /// The most boards in a layer.
    pub width: usize,
}

impl Algorithm for Beam {
    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::None
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let mut layer = Deque::new(problem.budget());
        let mut kept = StateTable::new(problem)?;
        let mut goal = Some(problem.start()).filter(|start| problem.is_goal(start));
        kept.add(&problem.start())?;
        layer.push(problem.start())?;

        while goal.is_none() && !layer.is_empty() {
            let (mut by_f, mut count) = (PriorityQueue::new(problem.budget()), 0);
            problem.expand_all(layer.as_slice(), |child| {
                if problem.is_goal(&child) && goal.is_none_or(|goal| child.g() < goal.g()) {
                    goal = Some(child);
                }
                count += 1;
                by_f.push((child.f(), count), child)
            })?;
            problem.hold(kept.len() + count);

            let mut best_in_order = PriorityQueue::new(problem.budget());
            for _ in 0..self.width {
                let Some(((_, order), child)) = by_f.pop()? else { break };
                best_in_order.push(order, child)?;
            }
            layer.clear();
            while goal.is_none()
                && let Some((_, child)) = best_in_order.pop()?
            {
                if kept.add(&child)? {
                    layer.push(child)?;
                }
            }
            if goal.is_none() {
                problem.report_kept(layer.as_slice());
            }
        }
        goal.map(|goal| kept.path_to(&goal)).ok_or(Stop::GaveUp)
    }
}
