//! The whole command line, with a solver of your own. Try:
//!
//! `cargo run --release --example own_solver -- run -s plain-bfs,bfs`

use slidebench::{CountingAllocator, Guarantee, Move, Path, PrepareError, Puzzle, Registry};
use slidebench::{Search, Solver, Stop, Tables};
use std::collections::{HashSet, VecDeque};
use std::{error::Error, process::ExitCode};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// Breadth-first search as a first attempt has it.
struct PlainBfs;

impl Solver for PlainBfs {
    fn name(&self) -> String {
        "plain-bfs".into()
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::Shortest
    }

    fn prepare(&self, puzzle: &Puzzle, _: &Tables) -> Result<Search, PrepareError> {
        let puzzle = puzzle.clone();
        Ok(Search::new(move |budget, counters| {
            let mut open = VecDeque::from([(puzzle.start().clone(), Path::default())]);
            let mut closed = HashSet::new();
            counters.generated = 1;
            while let Some((board, path)) = open.pop_front() {
                budget.check(counters)?;
                if board == *puzzle.goal() {
                    return Ok(path);
                } else if closed.insert(board.clone()) {
                    let before = open.len();
                    let child = |step: Move| Some((board.moved(step)?, path.clone().then(&[step])));
                    open.extend(Move::ALL.into_iter().filter_map(child));
                    counters.expanded += 1;
                    counters.generated += (open.len() - before) as u64;
                    counters.hold(open.len() + closed.len());
                }
            }
            Err(Stop::Unsolvable)
        }))
    }
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut registry = Registry::default();
    registry.add_solver("Breadth-first search on plain boards", PlainBfs)?;
    Ok(slidebench::main(&registry))
}
