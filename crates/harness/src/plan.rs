//! Which runs there are, and the row that each gets.

use crate::attempt::nanoseconds;
use crate::grid::{Grid, Run};
use crate::{Attempt, Entrant, Error, shards};
use slidebench_core::{Limits, Metric};
use slidebench_instances::{Corpus, Instance};
use slidebench_results::{FORMAT_VERSION, Metadata, Record, Shard, Status};

/// Every solver on every instance of some corpora, so many times.
pub struct Plan {
    corpora: Vec<Corpus>,
    /// How many instances come before each corpus.
    starts: Vec<usize>,
    pub(crate) solvers: Vec<Entrant>,
    pub(crate) grid: Grid,
    /// The shard to be run, and for each instance whether it falls to that shard.
    share: Option<(Shard, Vec<bool>)>,
    label: Option<String>,
}

impl Plan {
    /// The plan of running each of `solvers` on all of `corpora`, `repeats` times.
    ///
    /// # Errors
    /// If two solvers have one name, so that their rows could not be told apart.
    pub fn new(corpora: Vec<Corpus>, solvers: Vec<Entrant>, repeats: u32) -> Result<Self, Error> {
        let mut names = Vec::new();
        for name in solvers.iter().map(Entrant::name) {
            if names.contains(&name) {
                return Err(Error::RepeatedSolver(name));
            }
            names.push(name);
        }
        let (mut starts, mut instances) = (Vec::new(), 0);
        for corpus in &corpora {
            starts.push(instances);
            instances += corpus.instances().len();
        }
        let grid = Grid { repeats: repeats as usize, instances, solvers: names };
        Ok(Self { corpora, starts, solvers, grid, share: None, label: None })
    }

    /// Only the runs of `shard`. All the runs of one board fall to the same shard.
    #[must_use]
    pub fn only(self, shard: Shard) -> Self {
        let share = shards::share_of(shard, self.corpora.iter().flat_map(Corpus::instances));
        Self { share: Some((shard, share)), ..self }
    }

    /// Marks every row as belonging to the build or variant `label`.
    #[must_use]
    pub fn labelled(self, label: Option<String>) -> Self {
        Self { label, ..self }
    }

    /// The corpora, whole.
    pub fn corpora(&self) -> &[Corpus] {
        &self.corpora
    }

    /// The most threads that any one run uses.
    pub fn most_threads(&self) -> usize {
        self.solvers.iter().filter_map(Entrant::threads).max().unwrap_or(1)
    }

    pub(crate) fn shard(&self) -> Option<Shard> {
        self.share.as_ref().map(|&(shard, _)| shard)
    }

    /// Whether the instance at `index` is to be run.
    pub(crate) fn includes(&self, index: usize) -> bool {
        self.share.as_ref().is_none_or(|(_, share)| share[index])
    }

    /// The metadata of this plan under `limits`. What concerns the build and the machine is blank.
    pub fn metadata(&self, limits: Limits) -> Metadata {
        let programs = || self.solvers.iter().filter_map(Entrant::as_program);
        let guarantees = self.solvers.iter().map(|solver| solver.guarantee().to_string());
        let first = self.corpora.iter().flat_map(Corpus::instances).next();
        Metadata {
            format_version: FORMAT_VERSION,
            time_limit_ns: limits.time.map(nanoseconds),
            memory_limit_bytes: limits.memory,
            node_limit: limits.nodes,
            corpus_hash: self.corpus_hash(),
            instances: self.grid.instances as u64,
            solvers: self.grid.solvers.clone(),
            repeats: self.grid.repeats as u32,
            metric: first.map(|instance| instance.puzzle().metric()).unwrap_or_default(),
            programs: programs().map(|it| (it.name.clone(), it.words.clone())).collect(),
            program_flags: programs()
                .map(|program| (program.name.clone(), program.convention.flags()))
                .filter(|(_, flags)| !flags.is_empty())
                .collect(),
            guarantees: self.grid.solvers.iter().cloned().zip(guarantees).collect(),
            shard: self.shard(),
            label: self.label.clone(),
            ..Metadata::default()
        }
    }

    /// The instance at `index` among all corpora, and its corpus.
    pub(crate) fn instance(&self, index: usize) -> (&Corpus, &Instance) {
        let place = self.starts.partition_point(|&start| start <= index) - 1;
        let corpus = &self.corpora[place];
        (corpus, &corpus.instances()[index - self.starts[place]])
    }

    /// The row for `attempt`, which was `run`.
    pub(crate) fn record(&self, run: Run, attempt: &Attempt) -> Record {
        let (corpus, instance) = self.instance(run.instance);
        let mut record = attempt.record(corpus.name(), instance);
        (record.repeat, record.instance) = (run.repeat as u32 + 1, run.instance as u64 + 1);
        record.label = self.label.clone().unwrap_or_default();
        if attempt.status == Status::Solved && self.solvers[run.solver].proves_optimality() {
            record.optimal_cost = record.optimal_cost.or(record.cost);
        }
        record
    }

    /// Covers all that a row says of its instance, but for the reference length: that judges no
    /// run, and a corpus that had one under format 1 must keep its hash.
    fn corpus_hash(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        let mut add = |bytes: &[u8]| {
            hasher.update(&(bytes.len() as u32).to_le_bytes()).update(bytes);
        };
        for (corpus, instance) in (0..self.grid.instances).map(|index| self.instance(index)) {
            let puzzle = instance.puzzle();
            add(corpus.name().as_bytes());
            add(instance.id().as_bytes());
            add(&(puzzle.shape().rows() as u32).to_le_bytes());
            add(puzzle.start().tiles());
            add(puzzle.goal().tiles());
            add(&instance.optimal_length().unwrap_or(u32::MAX).to_le_bytes());
            // Format 1 knew only unit cost, and its hashes must not change.
            if puzzle.metric() != Metric::Unit {
                add(puzzle.metric().name().as_bytes());
                add(&instance.optimal_cost().unwrap_or(f64::INFINITY).to_le_bytes());
            }
        }
        hasher.finalize().to_string()
    }
}
