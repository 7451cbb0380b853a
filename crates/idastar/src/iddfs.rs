//! Depth-first iterative deepening (Korf, 1985).

use slidebench_core::{Guarantee, Metric, Path, Stop};
use slidebench_search::{Algorithm, Estimator, Guidance, Node, Problem, Quality, Trail};

/// Depth-first search to depth 0, then 1, then 2, and so on. It tries moves in the order `udlr`,
/// and so returns the path of breadth-first search, while it holds only the path in hand.
#[derive(Clone, Copy, Debug)]
pub struct Iddfs;

impl Algorithm for Iddfs {
    const GUIDANCE: Guidance = Guidance::None;

    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::Shortest
    }

    /// The fewest moves are the cheapest only if all moves cost the same.
    fn supports_metric(&self, metric: Metric) -> bool {
        metric == Metric::Unit
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let (mut limit, mut counted) = (0, 0);
        let mut trail = Trail::new(problem);
        loop {
            problem.report_bound(limit);
            let found = visit(problem, &problem.start(), limit, &mut trail);
            problem.budget().report_iteration(limit as f64, problem.generated() - counted);
            if let Some(path) = found? {
                return Ok(path);
            }
            (limit, counted) = (limit + 1, problem.generated());
        }
    }
}

/// Depth-limited search below `node`.
fn visit<H: Estimator>(
    problem: &Problem<H>,
    node: &Node<H>,
    moves_left: u64,
    trail: &mut Trail,
) -> Result<Option<Path>, Stop> {
    if problem.is_goal(node) {
        return Ok(Some(trail.path()));
    } else if moves_left == 0 {
        return Ok(None);
    }
    for child in problem.expand(node)? {
        let found =
            trail.follow(child, |child, trail| visit(problem, child, moves_left - 1, trail))?;
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
