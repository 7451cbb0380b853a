//! The numbering of runs.

use slidebench_results::{Metadata, Shard};

/// One run, by its places in the plan. Each counts from 0.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub repeat: usize,
    pub instance: usize,
    pub solver: usize,
}

/// The numbering of runs: by repeat, then instance, then solver. So solvers that are compared run
/// close together in time, and the repeats of one run far apart.
#[derive(Clone, Debug)]
pub struct Grid {
    pub repeats: usize,
    pub instances: usize,
    pub solvers: Vec<String>,
}

impl Grid {
    pub fn of(metadata: &Metadata) -> Self {
        let (repeats, instances) = (metadata.repeats as usize, metadata.instances as usize);
        Self { repeats, instances, solvers: metadata.solvers.clone() }
    }

    pub fn runs_per_repeat(&self) -> usize {
        self.instances * self.solvers.len()
    }

    pub fn runs(&self) -> usize {
        self.repeats * self.runs_per_repeat()
    }

    /// How many runs fall to `shard`, or else all.
    pub fn runs_of(&self, shard: Option<Shard>) -> usize {
        let is_taken = |rank: &usize| shard.is_none_or(|shard| shard.takes(*rank));
        self.repeats * (0..self.instances).filter(is_taken).count() * self.solvers.len()
    }

    pub fn run(&self, number: usize) -> Run {
        let (row, solver) = (number / self.solvers.len(), number % self.solvers.len());
        Run { repeat: row / self.instances, instance: row % self.instances, solver }
    }

    /// The number of a run, if there is such a run. `repeat` and `instance` count from 0.
    pub fn number(&self, repeat: usize, instance: usize, solver: &str) -> Option<usize> {
        let solver = self.solvers.iter().position(|name| name == solver)?;
        let is_inside = repeat < self.repeats && instance < self.instances;
        is_inside.then(|| (repeat * self.instances + instance) * self.solvers.len() + solver)
    }
}
