//! A fast path for IDA* at unit cost, with a heuristic that every move changes by exactly 1.
//!
//! It generates the same boards in the same order as [`IdaStar`](crate::IdaStar). The bound always
//! rises by 2, and `blank` has the compiler unroll the loop over moves.

mod blank;

use blank::{Blank, Visitor, visit_root};
use slidebench_core::{Budget, Counters, Move, Path, Stop};
use slidebench_search::parts::State;
use slidebench_search::{Cost, Estimate, Estimator, Graph, Node, Slide};
use std::ops::ControlFlow::{self, Break, Continue};

pub(crate) fn search<H: Estimator>(
    graph: &Graph<H>,
    budget: &Budget,
    counters: &mut Counters,
) -> Result<Path, Stop> {
    let (start, shape) = (graph.start, graph.shape());
    let (mut bound, mut counted) = (start.f(), 0);
    let mut search = Search {
        graph,
        goal: graph.goal,
        budget,
        expanded: 0,
        generated: 1,
        next_check: 0,
        ending: Ok(Vec::new()),
    };
    loop {
        budget.report_bound(bound as u32);
        counters.hold(bound as usize + 1);
        if let Ok(backwards) = &mut search.ending {
            backwards.reserve_exact(bound as usize + 1);
        }
        let flow = with_stack_for::<H, _>(bound, || {
            visit_root(&mut search, shape, start.blank, (start.state, start.estimate), bound)
        });
        (counters.expanded, counters.generated) = (search.expanded, search.generated);
        budget.report_iteration(bound as f64, search.generated - counted);
        if flow.is_break() {
            return search.ending.map(|backwards| backwards.into_iter().rev().collect());
        }
        (bound, counted) = (bound + 2, search.generated);
    }
}

struct Search<'a, H: Estimator> {
    graph: &'a Graph<H>,
    goal: H::State,
    budget: &'a Budget,
    expanded: u64,
    generated: u64,
    next_check: u64,
    /// Once the recursion breaks off: the moves from the goal back, or the reason to stop.
    ending: Result<Vec<Move>, Stop>,
}

impl<H: Estimator> Visitor for Search<'_, H> {
    type Position = (H::State, Estimate<H::Memo>);
    const IS_CHEAP: bool = H::IS_CHEAP;

    /// Searches below a board from which the bound leaves `moves_left` moves.
    fn visit(
        &mut self,
        blank: impl Blank,
        position: Self::Position,
        moves_left: Cost,
    ) -> ControlFlow<()> {
        if position.0 == self.goal {
            return Break(());
        }
        if self.generated >= self.next_check {
            self.check_budget()?;
        }
        self.expanded += 1;
        self.try_move(Move::Up, blank, position, moves_left)?;
        self.try_move(Move::Left, blank, position, moves_left)?;
        self.try_move(Move::Right, blank, position, moves_left)?;
        self.try_move(Move::Down, blank, position, moves_left)
    }
}

impl<H: Estimator> Search<'_, H> {
    #[inline(always)]
    fn try_move(
        &mut self,
        direction: Move,
        blank: impl Blank,
        (state, estimate): (H::State, Estimate<H::Memo>),
        moves_left: Cost,
    ) -> ControlFlow<()> {
        let Some(cell) = blank.step(direction, &self.graph.moves) else { return Continue(()) };
        self.generated += 1;
        let slide = Slide { tile: state.tile(cell.into()), from: cell, to: blank.cell() };
        let child = state.slide(slide.from.into(), slide.to.into());
        let estimate = self.graph.heuristic.update(estimate, child, slide);
        if estimate.value >= moves_left {
            return Continue(());
        }
        let flow = blank.visit_next(self, cell, direction, (child, estimate), moves_left - 1);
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
        match self.graph.check(self.budget, self.generated) {
            Ok(next_check) => self.next_check = next_check,
            Err(stop) => self.ending = Err(stop),
        }
        if self.ending.is_ok() { Continue(()) } else { Break(()) }
    }
}

/// Runs a recursion of `depth` calls. On a large board that can outgrow a thread's stack.
fn with_stack_for<H: Estimator, Output>(depth: Cost, recursion: impl FnOnce() -> Output) -> Output {
    const ALWAYS_FREE: usize = 256 << 10;
    let bytes = depth as usize * (512 + 16 * size_of::<Node<H>>());
    if bytes < ALWAYS_FREE { recursion() } else { stacker::grow(bytes + ALWAYS_FREE, recursion) }
}
