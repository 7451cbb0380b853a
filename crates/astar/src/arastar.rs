//! Anytime repairing A* (Likhachev, Gordon and Thrun, 2003).

use slidebench_core::{Guarantee, Path, Stop};
use slidebench_search::{Algorithm, Cost, Deque, Estimator, Node, OpenList, Problem};
use slidebench_search::{Quality, StateTable};

/// Rounds of weighted A* with ever smaller weights, each of which carries on from the one before
/// and offers any better path. The last has weight 1, and ends with a shortest path. Ties go as in
/// A*.
///
/// Within a round a board is expanded at most once: a cheaper path to it waits for the next round.
/// Only a heuristic that is admissible but not consistent cannot wait.
#[derive(Clone, Copy, Debug)]
pub struct AraStar {
    /// The first round's weight. Every path offered costs at most so many times the least.
    pub weight: f64,
    /// How much the weight falls from one round to the next, at least. Round 256 has weight 1
    /// in any case.
    pub step: f64,
}

impl Algorithm for AraStar {
    const COUNTS_REEXPANSIONS: bool = true;

    fn guarantee(&self, quality: Quality) -> Guarantee {
        quality.guarantee(self.weight)
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        let (closed, waiting) = (StateTable::new(problem)?, Deque::new(problem.budget()));
        let mut search = Search { closed, waiting, best: Path::default(), best_cost: Cost::MAX };
        search.waiting.push(problem.start())?;
        let (mut weight, mut round) = (self.weight, 0);
        loop {
            search.improve_path(problem, weight, round)?;
            let least_f = search.waiting.as_slice().iter().map(Node::f).min();
            let Some(least_f) = least_f.filter(|_| weight > 1.0) else { return Ok(search.best) };
            // The path may be proved better than this round's weight promised.
            let proved = weight.min(search.best_cost as f64 / least_f as f64);
            round += 1;
            weight = if round == u8::MAX { 1.0 } else { (proved - self.step).max(1.0) };
        }
    }
}

struct Search<'a, H: Estimator> {
    closed: StateTable<'a, H, LastVisit>,
    /// The nodes for the next round: OPEN and INCONS in the paper.
    waiting: Deque<'a, Node<H>>,
    best: Path,
    best_cost: Cost,
}

impl<H: Estimator> Search<'_, H> {
    fn improve_path(&mut self, problem: &Problem<H>, weight: f64, round: u8) -> Result<(), Stop> {
        let (weight, can_wait) = (problem.weight(weight), problem.quality() != Quality::Admissible);
        let mut open = OpenList::new(problem);
        while let Some(node) = self.waiting.pop_newest() {
            open.push(node, weight.f(node.g(), node.h()))?;
        }
        while open
            .least_priority()
            .is_some_and(|f| self.best_cost == Cost::MAX || f < weight.f(self.best_cost, 0))
            && let Some(node) = open.pop()?
        {
            match self.closed.get(&node) {
                Some(last) if last.g() <= node.g() => continue,
                Some(last) if last.round() == round && can_wait => {
                    self.waiting.push(node)?;
                    continue;
                }
                Some(_) => problem.count_reexpansion(),
                None if problem.is_goal(&node) => {
                    self.best = self.closed.path_to(&node);
                    self.best_cost = problem.cost_of(&self.best);
                    problem.offer(self.best.clone())?;
                    break;
                }
                None => {}
            }
            self.closed.insert(&node, LastVisit::new(node.g(), round))?;
            for child in problem.expand(&node)?.filter(|child| child.f() < self.best_cost) {
                open.push(child, weight.f(child.g(), child.h()))?;
            }
            problem.hold(open.len() + self.waiting.len() + self.closed.len());
        }
        while let Some(node) = open.pop()? {
            if node.f() < self.best_cost {
                self.waiting.push(node)?;
            }
        }
        Ok(())
    }
}

/// The g of a board's last expansion and the round that it was in, as one word.
#[derive(Clone, Copy, Default)]
struct LastVisit(u64);

impl LastVisit {
    fn new(g: Cost, round: u8) -> Self {
        Self(g << 8 | u64::from(round))
    }

    fn g(self) -> Cost {
        self.0 >> 8
    }

    fn round(self) -> u8 {
        self.0 as u8
    }
}
