//! A search that works on any problem, and the step from it to a [`Search`].

use crate::ledger::Ledger;
use crate::parts::MoveTable;
use crate::problem::Terms;
use crate::{Estimator, Graph, Problem, Quality, TableTally};
use slidebench_core::{
    Board, Budget, Counters, Guarantee, Metric, Move, Path, PrepareError, Puzzle, Search, Stop,
    Tables,
};

/// A search with its options. It is written once, and works with every heuristic, shape, goal and
/// metric.
pub trait Algorithm: Clone + Send + Sync + 'static {
    /// Which heuristics it needs.
    const GUIDANCE: Guidance = Guidance::TowardsGoal;
    /// The order of a board's successors.
    const MOVE_ORDER: [Move; 4] = Move::ALL;
    /// Whether it calls [`Problem::report_bound`] before each expansion. If it also guarantees the
    /// shortest path, that gives the column `necessary`.
    const COUNTS_NECESSARY: bool = false;
    /// Whether it calls [`Problem::count_reexpansion`] whenever it should. That gives the column
    /// `reexpanded`.
    const COUNTS_REEXPANSIONS: bool = false;

    /// What it promises with a heuristic of this `quality`.
    fn guarantee(&self, quality: Quality) -> Guarantee;

    /// Whether that promise holds when moves cost what `metric` says. By default it does.
    fn supports_metric(&self, _metric: Metric) -> bool {
        true
    }

    /// Finds a path from the start to the goal. One exists.
    ///
    /// # Errors
    /// What the problem or a container returned, or [`Stop::GaveUp`].
    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop>;
}

/// Which heuristics an [`Algorithm`] needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guidance {
    /// None: h is always 0, and a spec names no heuristic.
    None,
    /// One towards the goal.
    TowardsGoal,
    /// One towards the goal and one towards the start, for [`Problem::reversed`].
    TowardsBothEnds,
}

/// Prepares `algorithm` for `puzzle`. `towards` makes a heuristic of `quality` for any goal.
///
/// # Errors
/// If the algorithm does not support the metric, or a heuristic cannot be had.
pub fn prepare<A: Algorithm, H: Estimator + Send + 'static>(
    algorithm: &A,
    puzzle: &Puzzle,
    tables: &Tables,
    quality: Quality,
    towards: &dyn Fn(&Board) -> Result<H, PrepareError>,
) -> Result<Search, PrepareError> {
    if !algorithm.supports_metric(puzzle.metric()) {
        return Err(PrepareError::for_metric("the solver", puzzle.metric()));
    } else if !puzzle.is_solvable() {
        return Ok(Search::unsolvable());
    }
    let needs_reverse = A::GUIDANCE != Guidance::TowardsGoal;
    let graphs = Graphs::new(puzzle, tables, A::MOVE_ORDER, needs_reverse, towards)?;
    let (table_bytes, estimate) = (graphs.table_bytes(), graphs.start_estimate());
    let algorithm = algorithm.clone();
    let search =
        Search::new(move |budget, counters| graphs.run(&algorithm, quality, budget, counters));
    Ok(match A::GUIDANCE {
        Guidance::None => search,
        _ => search.with_table_bytes(table_bytes).with_start_estimate(estimate),
    })
}

/// All that is made before the clock starts.
struct Graphs<H: Estimator> {
    puzzle: Puzzle,
    forward: Graph<H>,
    backward: Option<Box<Graph<H>>>,
}

impl<H: Estimator> Graphs<H> {
    fn new(
        puzzle: &Puzzle,
        tables: &Tables,
        order: [Move; 4],
        needs_reverse: bool,
        towards: &dyn Fn(&Board) -> Result<H, PrepareError>,
    ) -> Result<Box<Self>, PrepareError> {
        let moves = MoveTable::shared(puzzle.shape(), puzzle.metric(), order, tables)?;
        let graph =
            |puzzle: &Puzzle| Ok(Graph::new(puzzle, towards(puzzle.goal())?, moves.clone()));
        let forward = graph(puzzle)?;
        let backward =
            needs_reverse.then(|| graph(&puzzle.reversed()).map(Box::new)).transpose()?;
        Ok(Box::new(Self { puzzle: puzzle.clone(), forward, backward }))
    }

    fn table_bytes(&self) -> u64 {
        let graphs = [&self.forward].into_iter().chain(self.backward.as_deref());
        TableTally::of(graphs.map(|graph| &graph.heuristic))
    }

    fn start_estimate(&self) -> f64 {
        self.forward.moves.costs().number(self.forward.start.h())
    }

    fn run<A: Algorithm>(
        &self,
        algorithm: &A,
        quality: Quality,
        budget: &Budget,
        counters: &mut Counters,
    ) -> Result<Path, Stop> {
        let (ledger, guarantee) =
            (Ledger::new(budget, H::IS_FOREIGN), algorithm.guarantee(quality));
        let is_optimal = guarantee == Guarantee::Shortest;
        let terms = Terms { puzzle: &self.puzzle, quality, is_optimal, is_backward: false };
        let (graph, reverse) = (&self.forward, self.backward.as_deref());
        let problem = Problem { graph, moves: &graph.moves, reverse, ledger: &ledger, terms };
        let result = algorithm.search(&problem);

        *counters = ledger.counters();
        counters.reexpanded = A::COUNTS_REEXPANSIONS.then(|| ledger.reexpanded.get());
        problem.check_heuristics()?;
        let path = result?;
        if A::COUNTS_NECESSARY && is_optimal {
            counters.necessary = Some(ledger.expanded_below(problem.cost_of(&path)));
        }
        if H::IS_FOREIGN && guarantee != Guarantee::None && quality >= Quality::Admissible {
            check_start_estimate(&problem, &path)?;
        }
        Ok(path)
    }
}

/// The path found is the one thing at hand that can show up an overestimate.
fn check_start_estimate<H: Estimator>(problem: &Problem<H>, path: &Path) -> Result<(), Stop> {
    let (estimate, cost) = (problem.start().h(), problem.cost_of(path));
    if estimate <= cost || problem.puzzle().replay(path).is_err() {
        return Ok(());
    }
    let [estimate, cost] = [estimate, cost].map(|cost| problem.number(cost));
    let start = problem.puzzle().start();
    Err(Stop::Failed(format!(
        "the heuristic is not admissible: it is {estimate} at {start}, which has a path of {cost}"
    )))
}
