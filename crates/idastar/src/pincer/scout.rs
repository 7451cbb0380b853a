//! Finding a path that is likely the shortest, for a small share of what its proof will cost.

use super::side::Sides;
use slidebench_core::{Budget, Counters, Path, Search, Shape, Solver, Stop};

/// Makes a solver on so many threads that always has a path, and a shorter one for more nodes.
pub type Beams = fn(usize) -> Box<dyn Solver>;

/// Each try gets so many times the boards of the one before.
const GROWTH: u64 = 5;
/// A path that is 2 too long makes the proof several times as long, so beams get up to one board
/// for so many of the proof's. Theirs take three times as long.
const PROOF_NODES_FOR_ONE: u64 = 30;

pub(super) struct Scout<'a> {
    beams: &'a mut Search,
    /// What the last try was allowed.
    nodes: u64,
    pub(super) best: Path,
}

impl<'a> Scout<'a> {
    pub(super) fn new(
        beams: &'a mut Search,
        shape: Shape,
        budget: &Budget,
        counters: &mut Counters,
    ) -> Result<Self, Stop> {
        // That is enough for the narrowest beams.
        let nodes = (shape.cells() as u64).pow(3);
        let best = run(beams, nodes, budget, counters)?;
        Ok(Self { beams, nodes, best })
    }

    pub(super) fn length(&self) -> u32 {
        self.best.len() as u32
    }

    /// Widens the beams for as long as the proof seems worth it, for a search that may generate at `most`
    /// so many boards. Returns a rough size of the whole proof.
    pub(super) fn improve(
        &mut self,
        sides: &Sides,
        most: u64,
        budget: &Budget,
        counters: &mut Counters,
    ) -> Result<f64, Stop> {
        let mut size = sides.rough_size(self.length(), budget, counters)?;
        while self.nodes * GROWTH <= most.min(size as u64) / PROOF_NODES_FOR_ONE {
            self.nodes *= GROWTH;
            let path = run(self.beams, self.nodes, budget, counters)?;
            if path.len() < self.best.len() {
                self.best = path;
                size = sides.rough_size(self.length(), budget, counters)?;
            }
        }
        Ok(size)
    }
}

/// The path that `beams` find with so many `nodes`, unless the whole search is at a limit by then.
fn run(
    beams: &mut Search,
    nodes: u64,
    budget: &Budget,
    counters: &mut Counters,
) -> Result<Path, Stop> {
    let left = budget.limits().nodes.unwrap_or(u64::MAX).saturating_sub(counters.generated);
    let outcome = beams.run(&budget.with_nodes(nodes.min(left)));
    counters.include(&outcome.counters);
    budget.check_nodes(counters.generated)?;
    budget.check_time()?;
    outcome.result
}
