//! IDA* with controlled re-expansion (Sarkar, Chakrabarti, Ghose and De Sarkar, 1991).

use crate::IdaStar;
use slidebench_core::{Guarantee, Move, Path, Stop};
use slidebench_search::{Algorithm, Cost, Estimator, Node, Problem, Quality, Trail, Weight};

/// How many times the work should grow from one iteration to the next.
const GROWTH: f64 = 3.0;

/// IDA* for costs that are nearly all distinct, where raising the bound to the least f cut off
/// would let in only one more board each time.
///
/// It raises the bound far enough to about triple the work, going by a histogram of what was cut
/// off. That may pass the least cost, so a goal only tightens the bound, and the iteration goes on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ControlledIdaStar {
    /// W in f = g + W h. The path costs at most so many times the least.
    pub(crate) weight: f64,
}

impl Algorithm for ControlledIdaStar {
    const MOVE_ORDER: [Move; 4] = IdaStar::MOVE_ORDER;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        quality.guarantee(self.weight)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let (start, weight) = (problem.start(), problem.weight(self.weight));
        let mut bound = weight.f(0, start.h());
        let (mut floor, mut last_work, mut let_in) = (bound, 0, 1);
        let mut trail = Trail::new(problem);
        loop {
            let (before, cut_off) = (problem.generated(), Histogram::default());
            let mut iteration = Iteration { problem, weight, floor, bound, cut_off, best: None };
            let ending = iteration.visit(&start, &mut trail);
            let work = problem.generated() - before;
            problem.budget().report_iteration(weight.number(bound), work + u64::from(before == 1));
            ending?;
            if let Some(path) = iteration.best {
                return Ok(path);
            }
            // Each node that the last bound let in brought this much work with it.
            let work_each = (work.saturating_sub(last_work) as f64 / let_in as f64).max(1.0);
            let wanted = (GROWTH - 1.0) * work as f64 / work_each;
            floor = bound + 1;
            (bound, let_in) = iteration.cut_off.bound_to_let_in(wanted as u64);
            last_work = work;
        }
    }
}

/// One depth-first branch and bound.
struct Iteration<'a, H: Estimator> {
    problem: &'a Problem<'a, H>,
    weight: Weight,
    /// Earlier iterations have shown that a path of this f is good enough.
    floor: Cost,
    bound: Cost,
    cut_off: Histogram,
    best: Option<Path>,
}

impl<H: Estimator> Iteration<'_, H> {
    fn visit(&mut self, node: &Node<H>, trail: &mut Trail) -> Result<(), Stop> {
        let problem = self.problem;
        if problem.is_goal(node) {
            let f = self.weight.f(node.g(), 0);
            self.bound = if f <= self.floor { 0 } else { f - 1 };
            self.best = Some(trail.path());
            return Ok(());
        }
        for child in problem.expand(node)? {
            let f = self.weight.f(child.g(), child.h());
            if f > self.bound {
                self.cut_off.add(f, f - self.bound);
            } else {
                trail.follow(child, |child, trail| self.visit(child, trail))?;
            }
        }
        Ok(())
    }
}

/// How many nodes were cut off, and their greatest f, by how far they were past the bound. There
/// are eight bins for each power of two, so it serves costs of any size.
struct Histogram([(u64, Cost); 8 * 64]);

impl Default for Histogram {
    fn default() -> Self {
        Self([(0, 0); _])
    }
}

impl Histogram {
    #[inline]
    fn add(&mut self, f: Cost, excess: Cost) {
        let leading_bits = (excess << excess.leading_zeros() >> 60) % 8;
        let (count, greatest) = &mut self.0[8 * excess.ilog2() as usize + leading_bits as usize];
        (*count, *greatest) = (*count + 1, f.max(*greatest));
    }

    /// The least bound that lets in `wanted` nodes, and how many it lets in.
    fn bound_to_let_in(&self, wanted: u64) -> (Cost, u64) {
        // To let in the furthest nodes too would give all the others so much room that the work
        // could grow ten-thousandfold.
        let wanted = wanted.min(self.0.iter().map(|(count, _)| count).sum::<u64>() / 3);
        let (mut bound, mut let_in) = (0, 0);
        for &(count, greatest) in self.0.iter().filter(|(count, _)| *count > 0) {
            (bound, let_in) = (greatest, let_in + count);
            if let_in >= wanted {
                break;
            }
        }
        (bound, let_in)
    }
}
