//! Iterative-deepening A* (Korf, 1985), and weighted IDA* (Korf, 1993).

use slidebench_core::{Guarantee, Move, Path, Stop};
use slidebench_search::{Algorithm, Cost, Estimator, Node, Problem, Quality, Trail, Weight};

/// Depth-first search that cuts off where f = g + W h passes a bound, over and over, each time with
/// the least f that was cut off as the new bound. It needs no more than an admissible heuristic.
///
/// It tries moves in the order `ulrd`, and with Manhattan distance generates exactly as many
/// boards as Korf reported.
#[derive(Clone, Copy, Debug)]
pub struct IdaStar {
    /// W. The path costs at most so many times the least.
    pub weight: f64,
}

impl Algorithm for IdaStar {
    const MOVE_ORDER: [Move; 4] = [Move::Up, Move::Left, Move::Right, Move::Down];

    fn guarantee(&self, quality: Quality) -> Guarantee {
        quality.guarantee(self.weight)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let (start, weight) = (problem.start(), problem.weight(self.weight));
        let (mut bound, mut counted) = (weight.f(0, start.h()), 0);
        let mut trail = Trail::new(problem);
        loop {
            problem.report_bound(bound);
            let mut iteration = Iteration { problem, weight, bound, next: Cost::MAX };
            let found = iteration.visit(&start, &mut trail);
            problem.budget().report_iteration(weight.number(bound), problem.generated() - counted);
            if let Some(path) = found? {
                return Ok(path);
            }
            (bound, counted) = (iteration.next, problem.generated());
        }
    }
}

/// One depth-first search within a bound.
struct Iteration<'a, H: Estimator> {
    problem: &'a Problem<'a, H>,
    weight: Weight,
    bound: Cost,
    /// The least f that has been cut off.
    next: Cost,
}

impl<H: Estimator> Iteration<'_, H> {
    fn visit(&mut self, node: &Node<H>, trail: &mut Trail) -> Result<Option<Path>, Stop> {
        let problem = self.problem;
        if problem.is_goal(node) {
            return Ok(Some(trail.path()));
        }
        for child in problem.expand(node)? {
            let f = self.weight.f(child.g(), child.h());
            if f > self.bound {
                self.next = self.next.min(f);
            } else if let Some(path) =
                trail.follow(child, |child, trail| self.visit(child, trail))?
            {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }
}
