//! Explicit estimation search (Thayer and Ruml, 2011).

mod estimates;
mod queues;

use estimates::Position;
use queues::Queues;
use slidebench_core::{Guarantee, Path, Stop};
use slidebench_search::{Algorithm, Cost, Estimator, Problem, Quality, StateTable};

/// Heads for the goal that seems fewest moves away, among those that seem cheap enough.
///
/// It keeps three estimates of a node: f, which never overestimates; f̂, its best guess at the cost;
/// and d̂, its best guess at the moves left. Only f can prove the bound, so when neither guess is
/// within W times the least f, it expands the node with the least f to raise that.
/// Ties in f go to the smaller h, in f̂ to the smaller d̂, and in d̂ to the smaller f̂.
#[derive(Clone, Copy, Debug)]
pub struct Ees {
    /// W. The path costs at most so many times the least.
    pub weight: f64,
}

impl Algorithm for Ees {
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        quality.guarantee(self.weight)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let start = problem.start();
        let root = Position::of(&start, 0, problem);
        let mut open = Queues::new(root, self.weight, problem.budget());
        let mut closed = StateTable::<H, Cost>::new(problem)?;
        open.push(start, root)?;

        while let Some(best) = open.best()? {
            let limit = self.weight * best.least_f as f64;
            let (node, depth) = open.take(match (best.by_d_hat, best.by_f_hat) {
                ((nearest, f_hat), _) if f_hat <= limit => nearest,
                (_, (cheapest, f_hat)) if f_hat <= limit => cheapest,
                _ => best.by_f,
            });
            match closed.get(&node) {
                Some(g) if g <= node.g() => continue,
                Some(_) => problem.count_reexpansion(),
                None => {}
            }
            closed.insert(&node, node.g())?;
            if problem.is_goal(&node) {
                return Ok(closed.path_to(&node));
            }
            for child in problem.expand(&node)? {
                closed.prefetch(&child);
                open.push(child, Position::of(&child, depth + 1, problem))?;
            }
            problem.hold(open.len() + closed.len());
        }
        Err(Stop::Unsolvable)
    }
}
