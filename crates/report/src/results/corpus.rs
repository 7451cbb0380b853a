//! The instances of one corpus, and every solver's runs on them.

use super::{Series, find_or_push};
use rustc_hash::FxHashMap;
use slidebench_results::{Record, Status};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A list longer than this is one that nobody reads; the counts stay complete.
const MOST_FAULTS: usize = 50;

#[derive(Debug, Default)]
pub struct Corpus {
    pub name: String,
    pub instances: Vec<Instance>,
    pub series: Vec<Series>,
    /// The first boards that were `wrong` or `error`, once for each solver.
    pub faults: Vec<Fault>,
    /// The last part of the results that had a row of this corpus.
    pub latest_part: u32,
    /// From a hash of id, board and goal to the instance. Its twins follow at the next keys.
    by_fingerprint: FxHashMap<u64, u32>,
}

#[derive(Debug)]
pub struct Instance {
    /// The shortest length, from the corpus or from a solver that guarantees it.
    pub depth: Option<u32>,
    /// Board, goal and id on a line each, in one allocation.
    text: Box<str>,
    /// The last part of the results that held this instance, and its number there.
    part: u32,
    number: u64,
}

#[derive(Debug)]
pub struct Fault {
    pub board: usize,
    pub solver: String,
    pub status: Status,
    pub message: String,
}

impl Instance {
    pub fn board(&self) -> &str {
        self.line(0)
    }

    pub fn goal(&self) -> &str {
        self.line(1)
    }

    pub fn id(&self) -> &str {
        self.line(2)
    }

    fn line(&self, index: usize) -> &str {
        self.text.splitn(3, '\n').nth(index).unwrap_or_default()
    }
}

impl Corpus {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn add(&mut self, record: &Record, part: u32) {
        self.latest_part = part;
        let index = self.locate(record, part);
        let is_shortest = record.status == Status::Solved && record.guarantee == "shortest";
        let found = record.optimal_length.or(record.length.filter(|_| is_shortest));
        let found = found.and_then(|length| u32::try_from(length).ok());
        let depth = &mut self.instances[index].depth;
        *depth = depth.iter().copied().chain(found).min();

        let is_named = |series: &Series| series.solver == record.solver;
        let series = find_or_push(&mut self.series, is_named, || Series::new(record));
        let is_news = record.status >= Status::Wrong && series.status(index) < Some(Status::Wrong);
        if is_news && self.faults.len() < MOST_FAULTS {
            let (solver, message) = (record.solver.clone(), record.message.clone());
            self.faults.push(Fault { board: index, solver, status: record.status, message });
        }
        series.add(index, record);
    }

    /// Instances that are written alike are told apart by their numbers within a file, and matched
    /// by their order across files.
    fn locate(&mut self, record: &Record, part: u32) -> usize {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let mut key = hasher.hash_one((&record.id, &record.board, &record.goal));
        while let Some(&index) = self.by_fingerprint.get(&key) {
            let instance = &mut self.instances[index as usize];
            if instance.part != part || instance.number == record.instance {
                (instance.part, instance.number) = (part, record.instance);
                return index as usize;
            }
            key = key.wrapping_add(1);
        }
        self.by_fingerprint.insert(key, self.instances.len() as u32);
        let text = [&*record.board, &record.goal, &record.id].join("\n").into();
        self.instances.push(Instance { depth: None, text, part, number: record.instance });
        self.instances.len() - 1
    }

    /// The boards at each known depth.
    pub fn by_depth(&self) -> BTreeMap<u32, Vec<usize>> {
        let mut layers = BTreeMap::<u32, Vec<usize>>::new();
        for (board, instance) in self.instances.iter().enumerate() {
            if let Some(depth) = instance.depth {
                layers.entry(depth).or_default().push(board);
            }
        }
        layers
    }

    /// The number of boards that the solver has no row for.
    pub fn not_run(&self, series: &Series) -> usize {
        self.instances.len() - series.boards().count()
    }

    /// The instances that some solver found unsolvable, and none solved.
    pub fn unsolvable(&self) -> usize {
        let best = |board| self.series.iter().filter_map(|series| series.status(board)).min();
        (0..self.instances.len()).filter(|&board| best(board) == Some(Status::Unsolvable)).count()
    }
}
