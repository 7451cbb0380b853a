//! A file that was read.

use crate::units::whole;
use slidebench_results::Metadata;
use std::path::PathBuf;

#[derive(Debug)]
pub struct Source {
    pub path: PathBuf,
    pub metadata: Option<Metadata>,
    pub rows: usize,
    /// The label of its last row.
    pub label: String,
}

impl Source {
    /// Says so if the file has fewer rows than its metadata plans for it.
    pub fn unfinished(&self) -> Option<String> {
        let plan = self.metadata.as_ref()?;
        let boards = plan.shard.map_or(plan.instances, |shard| {
            // The deal gives each shard two boards, and then starts over.
            let cycle = 2 * u64::from(shard.count());
            let rest = (0..plan.instances % cycle).filter(|&rank| shard.takes(rank as usize));
            plan.instances / cycle * 2 + rest.count() as u64
        });
        let runs = boards as f64 * plan.solvers.len() as f64 * f64::from(plan.repeats);
        let (path, rows) = (self.path.display(), self.rows as f64);
        (rows < runs)
            .then(|| format!("{path} has only {} of its {} runs", whole(rows), whole(runs)))
    }
}
