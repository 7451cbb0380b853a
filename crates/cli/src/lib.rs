//! Sliding-tile puzzle solvers behind one trait, and the command line that races them.
//!
//! [`solve`] finds a shortest path in one call. To choose the algorithm, a [`Registry`] gives a
//! [`Solver`] for a spec. The solver prepares a [`Search`] for a [`Puzzle`], and the search runs
//! within a [`Budget`]:
//!
//! ```
//! use slidebench::{Budget, Puzzle, Registry, Tables};
//!
//! let puzzle = Puzzle::new("2 3 4/1 5 0/7 6 8".parse()?, "1 2 3/4 5 6/7 8 0".parse()?)?;
//! let solver = Registry::default().solver("astar:linear-conflict")?;
//! let outcome = solver.prepare(&puzzle, &Tables::default())?.run(&Budget::unlimited());
//! assert_eq!(outcome.result?.len(), 19);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Corpus`] reads boards in every form that the command does:
//!
//! ```
//! use slidebench::{Corpus, ReadOptions, solve};
//!
//! let options = ReadOptions::default().with_pairs(true);
//! let corpus = Corpus::from_text("homework", "1 2 3\n4 - 5\n\n1 2 3\n4 5 -", &options)?;
//! assert_eq!(solve(corpus.instances()[0].puzzle())?.to_string(), "r");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To race an algorithm of your own, write it on the [`toolkit`], add it to the registry, install
//! the [`CountingAllocator`], and call `main`. A [`Heuristic`] is added in the same way. The
//! package's examples show both.
//!
//! The default feature `cli` brings `main` and the command. Without it there is no command line,
//! chart or progress bar, and no environment variable is read.

#[cfg(feature = "cli")]
mod arguments;
#[cfg(feature = "cli")]
mod cluster;
#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod embedding;
#[cfg(feature = "cli")]
mod output;
#[cfg(feature = "cli")]
mod process;
mod solvers;

#[cfg(feature = "cli")]
pub use commands::main;
pub use slidebench_core::meter::CountingAllocator;
pub use slidebench_core::{
    Board, BoardError, Budget, Cancellation, Counters, Expansion, Guarantee, Limits, Metric, Move,
    NamedGoal, Outcome, Path, PathError, PrepareError, Puzzle, ReplayError, Search, Shape, Solver,
    Stop, Tables,
};
pub use slidebench_heuristics::{
    BatchHeuristic, Heuristic, HeuristicFault, NamedHeuristic, check_heuristic,
};
pub use slidebench_instances::{Corpus, Goal, Instance, ReadError, ReadOptions};
pub use slidebench_search::Quality;
pub use slidebench_solvers::Options;
pub use solvers::registry::{Registry, SpecError};
pub use solvers::solve::{solve, solve_within};

/// What the built-in searches are written on, for yours.
///
/// An [`Algorithm`](toolkit::Algorithm) searches a [`Problem`](toolkit::Problem), which gives the
/// start, the goal test and the successors, counts the work and keeps the limits. The containers
/// ask the budget before they grow. This is greedy search, whole:
///
/// ```
/// use slidebench::toolkit::{Algorithm, Estimator, OpenList, Problem, StateTable};
/// use slidebench::{Budget, Guarantee, Path, Puzzle, Quality, Registry, Stop, Tables};
///
/// #[derive(Clone)]
/// struct Greedy;
///
/// impl Algorithm for Greedy {
///     fn guarantee(&self, _: Quality) -> Guarantee {
///         Guarantee::None
///     }
///
///     fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
///         let (mut open, mut closed) = (OpenList::new(problem), StateTable::new(problem)?);
///         open.push(problem.start(), 0)?;
///         while let Some(node) = open.pop()? {
///             if problem.is_goal(&node) {
///                 return Ok(closed.path_to(&node));
///             } else if closed.add(&node)? {
///                 problem.expand(&node)?.try_for_each(|child| open.push(child, child.h()))?;
///             }
///         }
///         Err(Stop::GaveUp)
///     }
/// }
///
/// let puzzle = Puzzle::new("2 3 4/1 5 0/7 6 8".parse()?, "1 2 3/4 5 6/7 8 0".parse()?)?;
/// let heuristic = Registry::default().heuristic("linear-conflict")?;
/// let mut search = heuristic.prepare(&Greedy, &puzzle, &Tables::default())?;
/// puzzle.replay(&search.run(&Budget::unlimited()).result?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod toolkit {
    pub use slidebench_search::{
        Algorithm, BothWays, Children, Cost, Deque, Estimator, Guidance, Node, OpenList,
        PriorityQueue, Problem, StateTable, Trail, TwoWay, Weight,
    };
}
