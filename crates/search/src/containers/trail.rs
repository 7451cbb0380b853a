//! The path of a recursive search.

use crate::ledger::Ledger;
use crate::parts::{Mark, memory};
use crate::{Estimator, Node, Problem};
use slidebench_core::{Path, Stop};

/// The stack that one more level must find free, and the stack to add if it does not.
const HEADROOM: usize = 64 << 10;
const SEGMENT: usize = 1 << 20;

/// The moves from the start to the node in hand.
///
/// It also counts the boards held, and adds to the thread's stack when a recursion outgrows it.
pub struct Trail<'a> {
    /// The first `depth` are the trail. Its length is the greatest depth for which the stack is
    /// known to have room.
    moves: Vec<Mark>,
    depth: usize,
    added_stack: usize,
    ledger: &'a Ledger<'a>,
}

impl<'a> Trail<'a> {
    /// The trail that ends at the start of `problem`.
    pub fn new<H: Estimator>(problem: &Problem<'a, H>) -> Self {
        problem.ledger.has_trail.set(true);
        Self { moves: Vec::new(), depth: 0, added_stack: 0, ledger: problem.ledger }
    }

    /// The moves, as a path.
    #[cold]
    pub fn path(&self) -> Path {
        self.moves[..self.depth].iter().filter_map(|mark| mark.last_move()).collect()
    }

    /// Calls `visit` with `child` and the trail led on to it, and then takes that step back.
    ///
    /// # Errors
    /// What `visit` returns, or that memory ran out.
    #[inline(always)]
    pub fn follow<H: Estimator, Output>(
        &mut self,
        child: Node<H>,
        visit: impl FnOnce(&Node<H>, &mut Self) -> Result<Output, Stop>,
    ) -> Result<Output, Stop> {
        // `visit` borrows a copy, so that the caller can keep `child` in registers.
        let Node { state, blank, mark, g, estimate } = child;
        let child = Node { state, blank, mark, g, estimate };
        let Some(place) = self.moves.get_mut(self.depth) else {
            return self.follow_to_new_depth(child.mark, move |trail| visit(&child, trail));
        };
        *place = child.mark;
        let depth = self.depth;
        self.depth = depth + 1;
        let output = visit(&child, self);
        self.depth = depth;
        output
    }

    #[cold]
    #[inline(never)]
    fn follow_to_new_depth<Output>(
        &mut self,
        mark: Mark,
        visit: impl FnOnce(&mut Self) -> Result<Output, Stop>,
    ) -> Result<Output, Stop> {
        let is_stack_short = self.deepen(mark)?;
        let output = if is_stack_short {
            let output = stacker::grow(SEGMENT, || visit(self));
            self.added_stack -= SEGMENT;
            // The levels from here on had room only in the stack that is now gone.
            self.moves.truncate(self.depth - 1);
            output
        } else {
            visit(self)
        };
        self.depth -= 1;
        output
    }

    /// Adds a level, and tells whether the stack must grow for it.
    fn deepen(&mut self, mark: Mark) -> Result<bool, Stop> {
        let is_stack_short = stacker::remaining_stack().is_some_and(|free| free < HEADROOM);
        let added_stack = self.added_stack + if is_stack_short { SEGMENT } else { 0 };
        self.ledger.budget.check_memory(added_stack)?;
        memory::push(&mut self.moves, mark, self.ledger.budget)?;
        (self.depth, self.added_stack) = (self.depth + 1, added_stack);
        self.ledger.hold(self.depth + 1);
        Ok(is_stack_short)
    }
}
