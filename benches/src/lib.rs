//! The boards that the benchmarks share.

use slidebench_core::Puzzle;
use slidebench_instances::{Corpus, ReadOptions};
use std::ops::RangeInclusive;

/// A puzzle and its shortest length, which every benchmark checks its answer against.
pub type Case = (Puzzle, usize);

/// Up to `count` boards of a built-in corpus, spread evenly over those within `depths`.
pub fn cases(corpus: &str, depths: RangeInclusive<u32>, count: usize) -> Vec<Case> {
    let corpus = Corpus::built_in(corpus, &ReadOptions::default()).expect("a built-in name");
    let fitting: Vec<Case> = corpus
        .instances()
        .iter()
        .filter_map(|instance| {
            let length = instance.optimal_length().filter(|length| depths.contains(length))?;
            Some((instance.puzzle().clone(), length as usize))
        })
        .collect();
    let spacing = fitting.len().div_ceil(count);
    fitting.into_iter().step_by(spacing).collect()
}

/// The first `count` of the 17 of Korf's boards that take the least search.
pub fn easiest_of_korf(count: usize) -> Vec<Case> {
    const IDS: [usize; 17] = [79, 12, 42, 55, 97, 19, 94, 47, 93, 9, 74, 48, 30, 86, 31, 85, 73];
    let all = cases("korf100", 0..=u32::MAX, 100);
    IDS[..count].iter().map(|id| all[id - 1].clone()).collect()
}
