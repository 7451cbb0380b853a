//! IDA* as in Korf (1985).

use crate::blank::{Blank, visit_root};
use slidebench_core::parts::State;
use slidebench_core::{
    Board, Budget, Counters, Guarantee, Move, Path, PrepareError, Puzzle, Search, Solver, Stop,
    Tables,
};
use slidebench_heuristics::{
    Estimate, HeuristicKind, Incremental, Informed, NodeOf, Problem, Slide,
};
use std::ops::ControlFlow::{self, Break, Continue};

/// Iterative-deepening A*: depth-first search that cuts off where f = g + h passes a bound, over
/// and over, each time with the least f that was cut off as the new bound.
///
/// It tries moves in the order `ulrd`, and with Manhattan distance generates exactly as many
/// boards as Korf reported.
///
/// ```
/// use slidebench_core::{Budget, NamedGoal, Puzzle, Solver, Tables};
/// use slidebench_heuristics::HeuristicKind;
/// use slidebench_idastar::IdaStar;
///
/// let start: slidebench_core::Board = "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15".parse()?;
/// let puzzle = Puzzle::new(start.clone(), NamedGoal::BlankFirst.board(start.shape()))?;
/// let solver = IdaStar(HeuristicKind::Manhattan);
/// let outcome = solver.prepare(&puzzle, &Tables::default())?.run(&Budget::unlimited());
/// assert_eq!((outcome.result?.len(), outcome.counters.generated), (45, 546_344));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct IdaStar(pub HeuristicKind);

impl Solver for IdaStar {
    fn name(&self) -> String {
        format!("idastar:{}", self.0.name())
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::Shortest
    }

    fn prepare(&self, puzzle: &Puzzle, tables: &Tables) -> Result<Search, PrepareError> {
        self.0.prepare(self, puzzle, tables)
    }
}

impl Informed for IdaStar {
    fn prepare_with<H: Incremental>(
        &self,
        puzzle: &Puzzle,
        tables: &Tables,
        towards: impl Fn(&Board) -> Result<H, PrepareError>,
    ) -> Result<Search, PrepareError> {
        Ok(Problem::new(puzzle, towards(puzzle.goal())?, Move::ALL, tables)?.into_search(search))
    }
}

fn search<H: Incremental>(
    problem: &Problem<H>,
    budget: &Budget,
    counters: &mut Counters,
) -> Result<Path, Stop> {
    let root = problem.root();
    let mut bound = root.cost();
    counters.generated = 1;
    loop {
        budget.report_bound(bound);
        counters.hold(bound as usize + 1);
        let mut iteration = Iteration::new(problem, bound, budget, *counters);
        let flow = with_stack_for::<H, _>(bound, || visit_root(&mut iteration, root, bound));
        *counters = iteration.counters;
        if flow.is_break() {
            return iteration.ending.map(|backwards| backwards.into_iter().rev().collect());
        }
        bound += iteration.least_excess;
    }
}

/// One depth-first search within a bound.
pub(crate) struct Iteration<'a, H: Incremental> {
    pub(crate) problem: &'a Problem<H>,
    goal: H::State,
    budget: &'a Budget,
    counters: Counters,
    /// The least that f has passed the bound by. One move raises f by at most 2.
    least_excess: u32,
    /// Once the search breaks off: the moves from the goal back, or the reason to stop.
    ending: Result<Vec<Move>, Stop>,
}

impl<'a, H: Incremental> Iteration<'a, H> {
    fn new(problem: &'a Problem<H>, bound: u32, budget: &'a Budget, counters: Counters) -> Self {
        Self {
            problem,
            goal: problem.goal,
            budget,
            counters,
            least_excess: 2,
            ending: Ok(Vec::with_capacity(bound as usize + 1)),
        }
    }

    /// Searches below `state`, from which the bound leaves `moves_left` moves.
    pub(crate) fn visit(
        &mut self,
        blank: impl Blank,
        state: H::State,
        estimate: Estimate<H::Memo>,
        moves_left: u32,
    ) -> ControlFlow<()> {
        if state == self.goal {
            return Break(());
        }
        if self.counters.expanded.is_multiple_of(128) {
            self.check_budget()?;
        }
        self.counters.expanded += 1;
        self.try_move(Move::Up, blank, state, estimate, moves_left)?;
        self.try_move(Move::Left, blank, state, estimate, moves_left)?;
        self.try_move(Move::Right, blank, state, estimate, moves_left)?;
        self.try_move(Move::Down, blank, state, estimate, moves_left)
    }

    #[inline(always)]
    fn try_move(
        &mut self,
        direction: Move,
        blank: impl Blank,
        state: H::State,
        estimate: Estimate<H::Memo>,
        moves_left: u32,
    ) -> ControlFlow<()> {
        let Some(cell) = blank.step(direction, self.problem) else { return Continue(()) };
        self.counters.generated += 1;
        let slide = Slide { tile: state.tile(cell.into()), from: cell, to: blank.cell() };
        let child = state.slide(slide.from.into(), slide.to.into());
        let estimate = self.problem.heuristic.update(estimate, child, slide);
        if estimate.value >= moves_left {
            if !H::ALWAYS_CHANGES {
                self.least_excess = self.least_excess.min(estimate.value + 1 - moves_left);
            }
            return Continue(());
        }
        let flow = blank.visit_next(self, cell, direction, child, estimate, moves_left - 1);
        flow.map_break(|()| self.note_move(direction))
    }

    #[cold]
    fn note_move(&mut self, direction: Move) {
        if let Ok(backwards) = &mut self.ending {
            backwards.push(direction);
        }
    }

    #[cold]
    fn check_budget(&mut self) -> ControlFlow<()> {
        let Err(stop) = self.budget.check(&mut self.counters) else { return Continue(()) };
        self.ending = Err(stop);
        Break(())
    }
}

/// Runs a recursion of `depth` calls. On a large board that can outgrow a thread's stack.
fn with_stack_for<H: Incremental, Output>(
    depth: u32,
    recursion: impl FnOnce() -> Output,
) -> Output {
    const ALWAYS_FREE: usize = 256 << 10;
    let bytes = depth as usize * (512 + 16 * size_of::<NodeOf<H>>());
    if bytes < ALWAYS_FREE { recursion() } else { stacker::grow(bytes + ALWAYS_FREE, recursion) }
}
