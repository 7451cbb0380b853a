//! A puzzle, packed, with its moves and its heuristic.

use crate::parts::{Mark, Marked, MoveTable, State, Step};
use crate::{Cost, Estimator, Node, Slide};
use slidebench_core::{Budget, Puzzle, Shape, Stop};
use std::sync::Arc;

/// All that a search reads and nothing that it writes, so that threads can share it.
pub struct Graph<H: Estimator> {
    /// The heuristic towards the goal.
    pub heuristic: H,
    /// The board to solve.
    pub start: Node<H>,
    /// The board to reach.
    pub goal: H::State,
    /// The legal moves and their costs.
    pub moves: Arc<MoveTable>,
}

impl<H: Estimator> Graph<H> {
    /// The graph of a solvable `puzzle`.
    pub fn new(puzzle: &Puzzle, heuristic: H, moves: Arc<MoveTable>) -> Self {
        let start = State::pack(puzzle.start());
        let start = Node::restored(Marked::new(start, Mark::START), 0, heuristic.evaluate(start));
        Self { heuristic, start, goal: State::pack(puzzle.goal()), moves }
    }

    /// The shape of its boards.
    pub fn shape(&self) -> Shape {
        self.moves.shape()
    }

    /// The steps from `parent`, less the one that would undo its last move.
    #[inline(always)]
    pub fn steps(&self, parent: &Node<H>) -> &[Step] {
        self.moves.steps(parent.blank, parent.mark).as_slice()
    }

    /// The node that `step` leads to from `parent`.
    #[inline(always)]
    pub fn child(&self, parent: &Node<H>, step: Step) -> Node<H> {
        self.estimated(parent.step(step, |tile| self.moves.costs().of(tile)))
    }

    /// The same where every move costs 1, which saves looking that up.
    #[inline(always)]
    pub fn unit_child(&self, parent: &Node<H>, step: Step) -> Node<H> {
        self.estimated(parent.step(step, |_| 1))
    }

    /// For a fast path that has generated so many boards: checks the heuristic and the budget, and
    /// returns the count at which to check again.
    ///
    /// # Errors
    /// If a limit has been reached, the user has cancelled, or the heuristic is at fault.
    #[cold]
    pub fn check(&self, budget: &Budget, generated: u64) -> Result<u64, Stop> {
        self.heuristic.fault().map_or(Ok(()), |fault| Err(Stop::Failed(fault.into())))?;
        budget.report_generated(generated);
        budget.check_nodes(generated)?;
        budget.check_memory(0)?;
        budget.check_time()?;
        // Only our own heuristics are known to be quick.
        let stride = if H::IS_FOREIGN { 0 } else { 2048 };
        Ok((generated + stride).min(budget.limits().nodes.unwrap_or(u64::MAX).saturating_add(1)))
    }

    #[inline(always)]
    pub(crate) fn estimated(&self, (child, slide): (Node<H>, Slide)) -> Node<H> {
        Node { estimate: self.heuristic.update(child.estimate, child.state, slide), ..child }
    }
}

impl<H: Estimator> Node<H> {
    /// The node after `step`, still with this node's estimate, and the move as its tile saw it.
    #[inline(always)]
    pub(crate) fn step(&self, step: Step, cost_of: impl Fn(u8) -> Cost) -> (Self, Slide) {
        let tile = self.state.tile(step.cell.into());
        let state = self.state.slide(step.cell.into(), self.blank.into());
        let g = self.g + cost_of(tile);
        let child = Self { state, blank: step.cell, mark: step.mark, g, estimate: self.estimate };
        (child, Slide { tile, from: step.cell, to: self.blank })
    }
}
