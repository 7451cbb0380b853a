//! The iterations, and the recovery of the path.

use super::engine::{Engine, Tracked};
use super::frontier::Frontier;
use super::sweep::{Kernel, Reaches, Sweep};
use slidebench_core::{Counters, Path, Stop};
use slidebench_search::Estimator;

pub(super) fn deepen<H: Estimator + Sync>(
    engine: &Engine<'_, H>,
    kernel: Kernel<H>,
    counters: &mut Counters,
) -> Result<Path, Stop> {
    let (mut bound, mut reaches, mut counted) = (engine.graph.start.f() as u32, Reaches::new(), 0);
    (counters.generated, counters.peak_states) = (1, 1);
    loop {
        engine.budget.report_bound(bound);
        let found = search_within(engine, kernel, bound, &mut reaches, counters);
        engine.budget.report_iteration(bound.into(), counters.generated - counted);
        if let Some(path) = found? {
            return Ok(path);
        }
        (bound, counted) = (bound + 2, counters.generated);
    }
}

/// One iteration: a path of at most `bound` moves, if there is any. It goes by the `reaches` of an
/// earlier one, and leaves its own.
pub(crate) fn search_within<H: Estimator + Sync>(
    engine: &Engine<'_, H>,
    kernel: Kernel<H>,
    bound: u32,
    reaches: &mut Reaches<H::State>,
    counters: &mut Counters,
) -> Result<Option<Path>, Stop> {
    let node = engine.graph.start;
    let root = Tracked { node, history: engine.transitions.start(node.blank) };
    search_below(engine, kernel, root, bound, reaches, counters)
}

/// A path from `root` to the goal within `bound`. The subtree that holds the goal is searched
/// again in the same way, until the goal is on a frontier.
fn search_below<H: Estimator + Sync>(
    engine: &Engine<'_, H>,
    kernel: Kernel<H>,
    root: Tracked<H>,
    bound: u32,
    reaches: &mut Reaches<H::State>,
    counters: &mut Counters,
) -> Result<Option<Path>, Stop> {
    let frontier = Frontier::new(engine, root, bound, counters)?;
    if let Some(leaf) = frontier.find(engine.graph.goal) {
        return Ok(Some(frontier.path_to(leaf)));
    }
    let sweep = Sweep::new(&frontier.leaves, bound, reaches);
    let Some(leaf) = sweep.run(engine, kernel, counters)? else {
        *reaches = sweep.reaches();
        return Ok(None);
    };
    let (path, subtree) = (frontier.path_to(leaf), frontier.leaves[leaf]);
    drop(frontier);
    let rest = search_below(engine, kernel, subtree, bound, &mut Reaches::new(), counters)?;
    Ok(rest.map(|rest| path.then(&rest)))
}
