//! Which runs there are, and the row that each gets.

use crate::grid::{Grid, Run};
use crate::{Attempt, Entrant, Error, shards};
use slidebench_core::{Board, Limits};
use slidebench_instances::{Corpus, Instance};
use slidebench_results::{FORMAT_VERSION, Metadata, Record, Shard};
use std::fmt::Write;
use std::time::Duration;

/// Every solver on every instance of some corpora, so many times.
pub struct Plan {
    corpora: Vec<Corpus>,
    /// How many instances come before each corpus.
    starts: Vec<usize>,
    pub(crate) solvers: Vec<Entrant>,
    pub(crate) grid: Grid,
    /// The shard to be run, and for each instance whether it falls to that shard.
    share: Option<(Shard, Vec<bool>)>,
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
        Ok(Self { corpora, starts, solvers, grid, share: None })
    }

    /// Only the runs of `shard`. All the runs of one board fall to the same shard.
    #[must_use]
    pub fn only(self, shard: Shard) -> Self {
        let share = shards::share_of(shard, self.corpora.iter().flat_map(Corpus::instances));
        Self { share: Some((shard, share)), ..self }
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
        let command = |entrant: &Entrant| match entrant {
            Entrant::Solver(_) => None,
            Entrant::Program(program) => Some((program.name.clone(), program.words.clone())),
        };
        Metadata {
            format_version: FORMAT_VERSION,
            time_limit_ns: limits.time.map(nanoseconds),
            memory_limit_bytes: limits.memory,
            node_limit: limits.nodes,
            corpus_hash: self.corpus_hash(),
            instances: self.grid.instances as u64,
            solvers: self.grid.solvers.clone(),
            repeats: self.grid.repeats as u32,
            programs: self.solvers.iter().filter_map(command).collect(),
            shard: self.shard(),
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
    pub(crate) fn record(&self, run: Run, attempt: Attempt, limits: Limits) -> Record {
        let (corpus, instance) = self.instance(run.instance);
        let (puzzle, solver, cost) = (instance.puzzle(), &self.solvers[run.solver], attempt.cost);
        Record {
            corpus: corpus.name().into(),
            id: instance.id().into(),
            size: puzzle.shape().to_string(),
            board: written(puzzle.start()),
            goal: written(puzzle.goal()),
            solver: self.grid.solvers[run.solver].clone(),
            repeat: run.repeat as u32 + 1,
            status: attempt.status,
            length: attempt.path.as_ref().map(|path| path.len() as u64),
            optimal_length: instance.optimal_length().map(u64::from),
            moves: attempt.path.map_or_else(String::new, |path| path.to_string()),
            wall_ns: cost.wall.map(nanoseconds),
            cpu_ns: cost.cpu.map(nanoseconds),
            peak_bytes: cost.peak.map(|(bytes, _)| bytes),
            table_bytes: cost.table_bytes,
            expanded: cost.counters.map(|counters| counters.expanded),
            generated: cost.counters.map(|counters| counters.generated),
            peak_states: cost.counters.map(|all| all.peak_states).filter(|&states| states > 0),
            message: attempt.message,
            guarantee: solver.guarantee().to_string(),
            threads: solver.threads().map(|threads| threads as u32),
            start_heuristic: cost.start_heuristic,
            memory_kind: cost.peak.map(|(_, kind)| kind),
            time_limit_ns: limits.time.map(nanoseconds),
            instance: run.instance as u64 + 1,
        }
    }

    /// Covers all that a row says of its instance.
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
        }
        hasher.finalize().to_string()
    }
}

/// As `to_string`, but without growing the string step by step, which would show in short runs.
fn written(board: &Board) -> String {
    let mut text = String::with_capacity(4 * board.tiles().len());
    write!(text, "{board}").expect("a string takes any text");
    text
}

fn nanoseconds(duration: Duration) -> u64 {
    duration.as_nanos().try_into().unwrap_or(u64::MAX)
}
