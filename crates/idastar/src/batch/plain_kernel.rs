//! Subtrees searched one node at a time, for boards too large for the vector kernel.

use super::engine::Engine;
use super::sweep::Worker;
use slidebench_core::Stop;
use slidebench_search::Estimator;

pub(super) fn search<H: Estimator + Sync>(
    engine: &Engine<'_, H>,
    worker: &mut Worker<'_, H>,
) -> Result<(), Stop> {
    let mut stack = Vec::new();
    while let Some((subtree, &root)) = worker.next_root() {
        stack.push(root);
        while let Some(parent) = stack.pop() {
            if parent.node.state == engine.graph.goal {
                worker.found_goal(subtree);
            }
            if !worker.goes_on()? {
                return Ok(());
            }
            engine.expand(&parent, worker.bound(), &mut worker.counters, |child, _| {
                stack.push(child)
            });
            worker.counters.hold(stack.len());
        }
    }
    Ok(())
}
