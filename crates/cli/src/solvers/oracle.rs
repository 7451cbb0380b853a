//! The untimed search that finds a least cost, so that no promise is taken on trust.

use super::registry::BUILT_IN;
use slidebench_core::{Limits, Puzzle, Solver};
use slidebench_harness::{Bench, Error, Journal, Progress};
use slidebench_instances::Instance;
use slidebench_results::Status;
use std::sync::Arc;

/// The solvers that are tried in turn, each with the boards that it may generate on up to 16 cells
/// and on more, where few boards are within any small budget. Counts, unlike times, make the outcome
/// the same on every machine. The first is enough for any puzzle of up to 9 cells, whose 181,440
/// boards have fewer than 500,000 successors.
const STEPS: [(&str, [u64; 2]); 2] =
    [("astar", [500_000, 100_000]), ("idastar-batch:pdb", [20_000_000, 2_000_000])];

/// Finds the least cost of each board on which `journal` has a promise that cannot be checked yet,
/// where that is cheap.
pub fn check(
    journal: &Journal,
    bench: &Bench,
    jobs: usize,
    observe: impl FnMut(Progress),
) -> Result<(), Error> {
    let solver = |spec| BUILT_IN.solver(spec).expect("the spec is built in");
    let steps = STEPS.map(|(spec, nodes)| (solver(spec), nodes));
    bench.consult(journal, |puzzle| least_cost(puzzle, &steps, bench), jobs, observe)
}

fn least_cost(
    puzzle: &Puzzle,
    steps: &[(Arc<dyn Solver>, [u64; 2])],
    bench: &Bench,
) -> Result<Option<f64>, Error> {
    let (instance, mut limits) = (Instance::numbered(1, puzzle.clone(), None), Limits::default());
    for &(ref solver, [small, large]) in steps {
        limits.nodes = Some(if puzzle.shape().cells() <= 16 { small } else { large });
        let attempt = bench.attempt_within(&**solver, &instance, limits, None)?;
        if attempt.status == Status::Solved {
            return Ok(attempt.cost);
        }
    }
    Ok(None)
}
