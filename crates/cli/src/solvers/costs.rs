//! The least cost of every board of a corpus.

use super::method::Method;
use anyhow::Result;
use slidebench_harness::{Attempt, Bench, parallel};
use slidebench_instances::{Corpus, Instance};
use slidebench_results::Status;
use std::slice;
use std::sync::{Arc, atomic::Ordering::Relaxed};

/// The places of the solvable boards whose least cost `corpus` does not give.
pub fn unknown_in(corpus: &Corpus) -> Vec<usize> {
    let instances = corpus.instances();
    let is_open = |it: &Instance| it.optimal_cost().is_none() && it.puzzle().is_solvable();
    (0..instances.len()).filter(|&at| is_open(&instances[at])).collect()
}

/// Fills in those costs by a `method` that finds shortest paths. After an error, `corpus` has those
/// that were found by then. `observe` gets each attempt, and the bound that its search had proved.
pub fn find(
    corpus: &mut Corpus,
    method: &Method<'_>,
    bench: &Bench,
    jobs: usize,
    mut observe: impl FnMut(&Instance, &Attempt, u32),
) -> Result<()> {
    let (open, instances) = (unknown_in(corpus), corpus.instances());
    let threads_each = if open.len() < jobs { jobs } else { 1 };
    let work = |number: usize| -> Result<_> {
        let (alone, bound) = (slice::from_ref(&instances[open[number]]), Arc::default());
        let attempt = method.attempt(bench, threads_each, (alone, 0), &bound)?;
        Ok((attempt, bound.load(Relaxed)))
    };
    let mut costs = Vec::new();
    let done = parallel::map_in_order(open.len(), jobs, bench.cancellation(), work, |ready| {
        for (number, (attempt, bound)) in ready {
            observe(&instances[open[number]], &attempt, bound);
            let cost = attempt.cost.filter(|_| attempt.status == Status::Solved);
            costs.extend(cost.map(|cost| (open[number], cost)));
        }
        Ok(())
    });
    costs.into_iter().for_each(|(index, cost)| corpus.set_optimal_cost(index, cost));
    done
}
