//! The path of a recursive search.

use crate::ledger::Ledger;
use crate::parts::memory;
use crate::{Estimator, Node, Problem};
use slidebench_core::{Move, Path, Stop};

/// The stack that one more level must find free, and the stack to add if it does not.
const HEADROOM: usize = 64 << 10;
const SEGMENT: usize = 1 << 20;

/// The moves from the start to the node in hand.
///
/// It also counts the boards held, and adds to the thread's stack when a recursion outgrows it.
pub struct Trail<'a> {
    /// The first `depth` are the trail. There is a place for each level that has had room.
    moves: Vec<Move>,
    depth: usize,
    added_stack: usize,
    ledger: &'a Ledger<'a>,
}

impl<'a> Trail<'a> {
    /// The trail that ends at the start of `problem`.
    pub fn new<H: Estimator>(problem: &Problem<'a, H>) -> Self {
        Self { moves: Vec::new(), depth: 0, added_stack: 0, ledger: problem.ledger }
    }

    /// The number of moves.
    #[inline]
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The moves, as a path.
    pub fn path(&self) -> Path {
        self.moves[..self.depth].to_vec().into()
    }

    /// Calls `visit` with the trail led on to `child`, and then takes that step back.
    ///
    /// # Errors
    /// What `visit` returns, or that memory ran out.
    #[inline(always)]
    pub fn follow<H: Estimator, Output>(
        &mut self,
        child: &Node<H>,
        visit: impl FnOnce(&mut Self) -> Result<Output, Stop>,
    ) -> Result<Output, Stop> {
        let direction = Move::ALL[child.mark.move_index() % 4];
        let Some(place) = self.moves.get_mut(self.depth) else {
            return self.break_new_ground(direction, visit);
        };
        *place = direction;
        self.depth += 1;
        let output = visit(self);
        self.depth -= 1;
        output
    }

    #[cold]
    #[inline(never)]
    fn break_new_ground<Output>(
        &mut self,
        direction: Move,
        visit: impl FnOnce(&mut Self) -> Result<Output, Stop>,
    ) -> Result<Output, Stop> {
        let is_stack_short = self.deepen(direction)?;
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
    fn deepen(&mut self, direction: Move) -> Result<bool, Stop> {
        let is_stack_short = stacker::remaining_stack().is_some_and(|free| free < HEADROOM);
        let added_stack = self.added_stack + if is_stack_short { SEGMENT } else { 0 };
        self.ledger.budget.check_memory(added_stack)?;
        memory::push(&mut self.moves, direction, self.ledger.budget)?;
        (self.depth, self.added_stack) = (self.depth + 1, added_stack);
        self.ledger.hold(self.depth + 1);
        Ok(is_stack_short)
    }
}
