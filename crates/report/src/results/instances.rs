//! The instances of one corpus, and which of them a row is about.

use rustc_hash::FxHashMap;
use slidebench_results::Record;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Deref;

#[derive(Debug)]
pub struct Instance {
    /// The least cost, where the harness or the corpus established it. At unit cost, the depth.
    pub least_cost: Option<f64>,
    pub reference_length: Option<f64>,
    /// Board, goal and id on a line each, in one allocation.
    text: Box<str>,
    /// The last part of the results that held this instance, and its number there.
    part: u32,
    number: u64,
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

/// Instances in order of first appearance. Those that are written alike are told apart by their
/// numbers within a part of the results, and matched by their order across parts.
#[derive(Debug, Default)]
pub struct Instances {
    all: Vec<Instance>,
    /// From a hash of id, board and goal to the first instance that has them.
    firsts: FxHashMap<u64, u32>,
    /// From such an instance to the others that are written like it, if there are any.
    twins: FxHashMap<u32, Twins>,
}

#[derive(Debug, Default)]
struct Twins {
    indexes: Vec<u32>,
    /// The last part that held any of them, and the place in `indexes` of each number there.
    part: u32,
    places: HashMap<u64, usize>,
}

impl Instances {
    /// The index of the instance that `record` is about, which is added if it is new.
    pub fn add(&mut self, record: &Record, part: u32) -> usize {
        let index = self.locate(record, part) as usize;
        if index == self.all.len() {
            let text = [&*record.board, &record.goal, &record.id].join("\n").into();
            let number = record.instance;
            self.all.push(Instance {
                least_cost: None,
                reference_length: None,
                text,
                part,
                number,
            });
        }
        let Instance { least_cost, reference_length, .. } = &mut self.all[index];
        let least = |known: Option<f64>, more| known.into_iter().chain(more).reduce(f64::min);
        *least_cost = least(*least_cost, record.optimal_cost);
        let reference = record.reference_length.map(|length| length as f64);
        *reference_length = least(*reference_length, reference);
        index
    }

    fn locate(&mut self, record: &Record, part: u32) -> u32 {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let fingerprint = hasher.hash_one((&record.id, &record.board, &record.goal));
        let unused = self.all.len() as u32;
        let index = *self.firsts.entry(fingerprint).or_insert(unused);
        let Some(first) = self.all.get_mut(index as usize) else { return index };
        if first.part != part || first.number == record.instance {
            (first.part, first.number) = (part, record.instance);
            return index;
        }

        let twins = self.twins.entry(index).or_default();
        if twins.part != part {
            (twins.part, twins.places) = (part, HashMap::new());
        }
        let next = twins.places.len();
        let place = *twins.places.entry(record.instance).or_insert(next);
        if place == twins.indexes.len() {
            twins.indexes.push(unused);
        }
        twins.indexes[place]
    }
}

impl Deref for Instances {
    type Target = [Instance];

    fn deref(&self) -> &[Instance] {
        &self.all
    }
}
