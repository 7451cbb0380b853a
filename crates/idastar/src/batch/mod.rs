//! IDA* at full speed.
//!
//! - `automaton` prunes move sequences that have an earlier equivalent.
//! - `deepen` is the search. It cuts each iteration into the subtrees of a shallow `frontier`,
//!   and threads take those from a shared `sweep`.
//! - A kernel searches subtrees: `vector_kernel` with Manhattan distance over `lanes`,
//!   `pattern_kernel` with prefetched table look-ups, and `plain_kernel` one node at a time.

mod automaton;
mod deepen;
mod engine;
mod frontier;
mod lanes;
pub(crate) mod pattern_kernel;
mod plain_kernel;
mod sweep;
mod vector_kernel;

use slidebench_core::{Guarantee, Metric, Move, PrepareError, Puzzle, Search, Solver, Tables};
use slidebench_heuristics::pdb::{self, PatternDatabases, Split};
use slidebench_heuristics::{Charge, Kind, NamedHeuristic, TileCosts};
use slidebench_search::parts::VectorLevel;
use slidebench_search::parts::{MoveTable, State, in_a_pool};
use slidebench_search::{Estimator, Graph, TableTally};
use std::num::NonZeroUsize;
use sweep::Kernel;

pub(crate) use automaton::{Automaton, History, Transitions};
pub(crate) use deepen::search_within;
pub(crate) use engine::Engine;
pub(crate) use sweep::Reaches;

/// IDA* that expands boards in batches, prunes redundant move sequences, and can put several
/// threads on one board. It takes Manhattan distance or pattern databases, on up to 25 cells.
///
/// On one thread its path and counters are the same at every vector level.
#[derive(Clone, Debug)]
pub struct BatchedIdaStar {
    heuristic: NamedHeuristic,
    threads: usize,
    level: VectorLevel,
}

impl BatchedIdaStar {
    /// The solver on one thread, with the best vector instructions that the processor has.
    pub fn new(heuristic: NamedHeuristic) -> Self {
        Self { heuristic, threads: 1, level: VectorLevel::available() }
    }

    /// Puts `threads` threads on each board: those of the current rayon pool, if there is one.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: threads.get(), ..self }
    }

    /// Uses no vector instructions above `level`.
    #[must_use]
    pub fn capped_at(self, level: VectorLevel) -> Self {
        Self { level: self.level.min(level), ..self }
    }

    fn search<H: Estimator + Send + Sync + 'static>(
        &self,
        puzzle: &Puzzle,
        tables: &Tables,
        heuristic: H,
        kernel: Kernel<H>,
    ) -> Result<Search, PrepareError> {
        let automaton = Automaton::shared(puzzle.shape(), tables)?;
        let moves = MoveTable::shared(puzzle.shape(), Metric::Unit, Move::ALL, tables)?;
        let table_bytes = TableTally::of([&heuristic]) + automaton.bytes();
        let graph = Graph::new(puzzle, heuristic, moves);
        let (estimate, threads, level) = (graph.start.h() as u32, self.threads, self.level);
        let search = Search::new(move |budget, counters| {
            let transitions = automaton.transitions();
            let engine = Engine { graph: &graph, transitions, threads, level, budget };
            in_a_pool(threads, || deepen::deepen(&engine, kernel, counters))
        });
        Ok(search.with_table_bytes(table_bytes).with_start_heuristic(estimate))
    }

    fn with_patterns<S: State, const PATTERNS: usize>(
        &self,
        split: &Split,
        puzzle: &Puzzle,
        tables: &Tables,
    ) -> Result<Search, PrepareError> {
        let heuristic = PatternDatabases::<S, PATTERNS>::new(split, puzzle.goal(), tables)?;
        self.search(puzzle, tables, heuristic, pattern_kernel::search)
    }
}

impl Solver for BatchedIdaStar {
    fn name(&self) -> String {
        let threads =
            if self.threads > 1 { format!(":threads={}", self.threads) } else { String::new() };
        format!("idastar-batch:{}{threads}", self.heuristic.name())
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::Shortest
    }

    fn prepare(&self, puzzle: &Puzzle, tables: &Tables) -> Result<Search, PrepareError> {
        let (shape, goal) = (puzzle.shape(), puzzle.goal());
        let refuse = |why: String| Err(PrepareError::Unsupported(format!("idastar-batch {why}")));
        match (self.heuristic.kind(), shape.cells()) {
            _ if !puzzle.is_solvable() => Ok(Search::unsolvable()),
            _ if !self.supports_metric(puzzle.metric()) => {
                Err(PrepareError::for_metric("idastar-batch", puzzle.metric()))
            }
            (_, cells) if cells > pdb::MAX_CELLS => {
                refuse(format!("covers up to {} cells, not {shape}", pdb::MAX_CELLS))
            }
            (Kind::Tiles(Charge::Distance), ..=16) => {
                self.search(puzzle, tables, TileCosts::manhattan(goal), vector_kernel::search)
            }
            (Kind::Tiles(Charge::Distance), _) => self.search(
                puzzle,
                tables,
                TileCosts::<u128>::manhattan(goal),
                plain_kernel::search,
            ),
            (Kind::Patterns(split), cells) => match (cells, split.pattern_count(shape)?) {
                (..=16, ..=2) => self.with_patterns::<u64, 2>(split, puzzle, tables),
                (..=16, 3) => self.with_patterns::<u64, 3>(split, puzzle, tables),
                (_, ..=4) => self.with_patterns::<u128, 4>(split, puzzle, tables),
                _ => self.with_patterns::<u128, 5>(split, puzzle, tables),
            },
            _ => refuse(format!(
                "takes manhattan or a pattern database, not {}",
                self.heuristic.name()
            )),
        }
    }

    fn can_be_watched(&self) -> bool {
        false
    }

    fn threads(&self) -> usize {
        self.threads
    }
}
