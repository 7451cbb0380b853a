//! Whoever watches a search.

use crate::{Board, Expansion, Move, Stop};

/// Watches a search as it goes. A closure is an observer that sees only the expansions.
pub trait Observer: Send {
    /// A board is about to be expanded. Asking for its `outlook` calls the heuristic.
    ///
    /// # Errors
    /// To end the search before this expansion.
    fn expands(&mut self, expansion: &Expansion, outlook: &dyn Fn() -> Outlook)
    -> Result<(), Stop>;

    /// From now on, no board is expanded that is so many moves from its root.
    fn limits_depth(&mut self, _moves: u32) {}

    /// All open boards but these have now been given up.
    fn keeps_only(&mut self, _boards: Vec<Board>, _is_backward: bool) {}

    /// An iteration has ended, which kept within `bound`.
    fn ends_iteration(&mut self, _bound: f64) {}
}

impl<Closure: FnMut(&Expansion) + Send> Observer for Closure {
    fn expands(&mut self, expansion: &Expansion, _: &dyn Fn() -> Outlook) -> Result<(), Stop> {
        self(expansion);
        Ok(())
    }
}

/// What an expansion leads to.
#[derive(Clone, Debug)]
pub struct Outlook {
    /// The move to each successor and its h, in the order in which the search gets them.
    pub successors: Vec<(Move, f64)>,
    /// The boards that the search has generated before these.
    pub generated: u64,
    /// Where the successors wait.
    pub memory: Memory,
}

/// How a search holds the boards that it has yet to expand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    /// In lists, where they stay whatever is expanded next.
    Lists,
    /// Along the path of a recursion, which takes each successor in turn and never returns to one.
    Path,
    /// Along the path of a recursion, which holds all successors and chooses among them.
    PathAndSiblings,
}
