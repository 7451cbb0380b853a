//! The least cost of every board of a corpus.

use super::method::Method;
use crate::output::long_searches::LongSearches;
use anyhow::Result;
use slidebench_harness::{Attempt, Bench, parallel};
use slidebench_instances::{Corpus, Instance};
use slidebench_results::Status;
use std::slice;

/// The places of the solvable boards whose least cost `corpus` does not give.
pub fn unknown_in(corpus: &Corpus) -> Vec<usize> {
    let instances = corpus.instances();
    let is_open = |it: &Instance| it.optimal_cost().is_none() && it.puzzle().is_solvable();
    (0..instances.len()).filter(|&at| is_open(&instances[at])).collect()
}

/// Fills in those costs by a `method` that finds shortest paths. After an error, `corpus` has those
/// that were found by then. `observe` gets each attempt, and the bound that its search had proved.
/// `tell` gets the news of long searches.
pub fn find(
    corpus: &mut Corpus,
    method: &Method<'_>,
    bench: &Bench,
    jobs: usize,
    mut observe: impl FnMut(&Instance, &Attempt, u32),
    mut tell: impl FnMut(String),
) -> Result<()> {
    let (open, instances) = (unknown_in(corpus), corpus.instances());
    let threads_each = if open.len() < jobs { jobs } else { 1 };
    let searches = LongSearches::default();
    let work = |number: usize| -> Result<_> {
        let alone = slice::from_ref(&instances[open[number]]);
        let search = |watch: &_| method.attempt(bench, threads_each, (alone, 0), watch);
        let (attempt, bound) = searches.watch(open[number], search);
        Ok((attempt?, bound))
    };
    let mut costs = Vec::new();
    let done = parallel::map_in_order(open.len(), jobs, bench.cancellation(), work, |ready| {
        for (number, (attempt, bound)) in ready {
            observe(&instances[open[number]], &attempt, bound);
            let cost = attempt.cost.filter(|_| attempt.status == Status::Solved);
            costs.extend(cost.map(|cost| (open[number], cost)));
        }
        searches.news(instances).into_iter().for_each(&mut tell);
        Ok(())
    });
    costs.into_iter().for_each(|(index, cost)| corpus.set_optimal_cost(index, cost));
    done
}
