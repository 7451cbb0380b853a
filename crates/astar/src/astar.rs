//! A* (Hart, Nilsson and Raphael, 1968), and weighted A* (Pohl, 1970).

use slidebench_core::{Guarantee, Path, Stop};
use slidebench_search::{Algorithm, Cost, Estimator, OpenList, Problem, Quality, StateTable};

/// Expands the open node with the least f = g + W h. Ties go to the smaller h, then to the newest.
///
/// With a consistent heuristic a board's first expansion is good enough, even with a weight
/// (Likhachev, Gordon and Thrun, 2003). With one that is only admissible, a cheaper path may turn
/// up later, and the guarantee holds only if the board is then expanded again.
#[derive(Clone, Copy, Debug)]
pub struct AStar {
    /// W. The path costs at most so many times the least.
    pub weight: f64,
    /// Whether to expand a board again on a cheaper path. By default, if the guarantee needs it.
    pub reopen: Option<bool>,
}

impl Algorithm for AStar {
    const COUNTS_NECESSARY: bool = true;
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        match (quality, self.reopen) {
            (Quality::Admissible, Some(false)) => Guarantee::None,
            _ => quality.guarantee(self.weight),
        }
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let weight = problem.weight(self.weight);
        let reopens = self.reopen.unwrap_or(problem.quality() == Quality::Admissible);
        let mut open = OpenList::new(problem);
        let mut closed = StateTable::<H, Cost>::new(problem)?;
        open.push(problem.start(), 0)?;

        while let Some(node) = open.pop()? {
            // A board may be open several times. Its best copy leaves first.
            match closed.get(&node) {
                Some(g) if g <= node.g() || !reopens => continue,
                Some(_) => problem.count_reexpansion(),
                None => {}
            }
            closed.insert(&node, node.g())?;
            problem.report_bound(node.f());
            if problem.is_goal(&node) {
                return Ok(closed.path_to(&node));
            }
            for child in problem.expand(&node)? {
                open.push(child, weight.f(child.g(), child.h()))?;
            }
            problem.hold(open.len() + closed.len());
        }
        Err(Stop::Unsolvable)
    }
}
