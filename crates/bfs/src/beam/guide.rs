//! What the fast beam needs to know about boards.

use slidebench_core::Move;

/// How far a board seems from the goal. Only the order among the boards of a layer matters.
pub type Score = i32;

/// The score of a move that leaves the board or undoes the last one.
pub const NO_CHILD: Score = Score::MAX;

/// The children of one board, in the order of [`Move::ALL`], before any of them is built.
#[derive(Clone, Copy, Debug)]
pub struct Brood {
    /// Each child's score, or [`NO_CHILD`].
    pub scores: [Score; 4],
    /// A hash of each child.
    pub fingerprints: [u64; 4],
}

impl Brood {
    /// No children.
    pub const EMPTY: Self = Self { scores: [NO_CHILD; 4], fingerprints: [0; 4] };
}

/// Gives a beam its boards, their children and their scores.
pub trait Guide: Sync {
    /// A board, with what is needed to score its children.
    type Node: Copy + Send + Sync;

    /// The board to begin at, and its fingerprint.
    fn start(&self) -> (Self::Node, u64);

    /// Whether the search is over at `node`.
    fn is_goal(&self, node: &Self::Node) -> bool;

    /// Writes the `child` that `direction` leads to from `parent`, whose children are `brood`.
    fn child(&self, parent: &Self::Node, brood: &Brood, direction: Move, child: &mut Self::Node);

    /// Writes the children of each of `nodes`. Returns whether any of them may be a goal.
    fn expand(&self, nodes: &[Self::Node], broods: &mut [Brood]) -> bool;
}
