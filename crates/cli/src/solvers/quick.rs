//! How `solve --quick` spends its time and its cores.

use super::registry::Registry;
use anyhow::Result;
use slidebench_core::Solver;
use std::sync::Arc;
use std::time::Duration;

/// The time for each board, unless the user sets a limit on time or nodes.
pub const TIME_LIMIT: Duration = Duration::from_secs(1);

/// The solver for the board at `index`, of `count` boards that share `cores` between them.
pub fn solver(
    registry: &Registry,
    cores: usize,
    (index, count): (usize, usize),
) -> Result<Arc<dyn Solver>> {
    // A user's own solver of this name may not know the option.
    let spec = if registry.is_built_in("quick") {
        format!("quick:threads={}", share(cores, index, count))
    } else {
        "quick".into()
    };
    Ok(registry.solver(&spec)?)
}

/// Each board has a thread, and the spare cores are dealt out evenly.
fn share(cores: usize, index: usize, count: usize) -> usize {
    ((cores + index) / count).clamp(1, 4096)
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_core_is_left_idle_and_none_is_shared() {
        for (cores, count) in [(1, 1), (8, 1), (8, 3), (8, 7), (8, 8), (2, 100)] {
            let threads: usize = (0..count).map(|index| super::share(cores, index, count)).sum();
            assert_eq!(threads, cores.max(count), "{count} boards on {cores} cores");
        }
    }
}
