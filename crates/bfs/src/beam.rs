//! Breadth-first beam search (Bisiani, 1987).

use slidebench_core::{Guarantee, Path, Stop};
use slidebench_search::{Algorithm, Deque, Estimator, OpenList, Problem, Quality, StateTable};

/// Breadth-first search that keeps only the most promising boards of each layer: those with the
/// least f that no layer has kept before. Ties go to the smaller h, then to the newest.
///
/// What it drops is gone for good, so it gives up if a layer has no new board.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    /// The most boards in a layer.
    pub width: usize,
}

impl Algorithm for Beam {
    const COUNTS_REEXPANSIONS: bool = true;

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
            let mut candidates = OpenList::new(problem);
            problem.expand_all(layer.as_slice(), |child| {
                if problem.is_goal(&child) && goal.is_none_or(|goal| child.g() < goal.g()) {
                    goal = Some(child);
                }
                candidates.push(child, child.f())
            })?;
            problem.hold(kept.len() + candidates.len());
            layer.clear();
            while goal.is_none()
                && layer.len() < self.width
                && let Some(node) = candidates.pop()?
            {
                if kept.add(&node)? {
                    layer.push(node)?;
                }
            }
        }
        goal.map(|goal| kept.path_to(&goal)).ok_or(Stop::GaveUp)
    }
}
