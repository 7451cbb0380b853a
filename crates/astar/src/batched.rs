//! Batch weighted A* (Agostinelli, McAleer, Shmakov and Baldi, 2019).

use slidebench_core::{Guarantee, Path, Stop};
use slidebench_search::{
    Algorithm, Cost, Deque, Estimator, OpenList, Problem, Quality, StateTable,
};

/// A* that expands several of the best nodes at a time, so that a heuristic such as a neural
/// network is called once for all their successors. Ties go as in A*.
///
/// A node may so be expanded before its turn, on a path that is not the cheapest. The guarantee
/// therefore needs reopening with any heuristic, and a goal counts only at the head of a batch.
#[derive(Clone, Copy, Debug)]
pub struct BatchedAStar {
    /// W in f = g + W h.
    pub weight: f64,
    /// Whether to expand a board again on a cheaper path. By default, if the guarantee needs it.
    pub reopen: Option<bool>,
    /// The most nodes to expand at a time.
    pub size: usize,
}

impl Algorithm for BatchedAStar {
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        if self.reopen == Some(false) { Guarantee::None } else { quality.guarantee(self.weight) }
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let weight = problem.weight(self.weight);
        let reopens = self.reopen.unwrap_or(problem.quality() >= Quality::Admissible);
        let mut open = OpenList::new(problem);
        let mut closed = StateTable::<H, Cost>::new(problem)?;
        let mut batch = Deque::new(problem.budget());
        open.push(problem.start(), 0)?;

        while !open.is_empty() {
            while let Some(node) = open.peek().filter(|_| batch.len() < self.size) {
                match (problem.is_goal(&node), batch.is_empty()) {
                    (true, true) => return Ok(closed.path_to(&node)),
                    (true, false) => break,
                    (false, true) => problem.report_bound(node.f()),
                    (false, false) => {}
                }
                open.pop()?;
                match closed.get(&node) {
                    Some(g) if g <= node.g() || !reopens => continue,
                    Some(_) => problem.count_reexpansion(),
                    None => {}
                }
                closed.insert(&node, node.g())?;
                batch.push(node)?;
            }
            problem.expand_all(batch.as_slice(), |child| {
                open.push(child, weight.f(child.g(), child.h()))
            })?;
            problem.hold(open.len() + closed.len());
            batch.clear();
        }
        Err(Stop::Unsolvable)
    }
}
