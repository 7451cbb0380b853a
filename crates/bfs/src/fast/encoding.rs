//! Boards as the fast path stores them, and their successors a batch at a time.

use slidebench_core::{Board, Budget, Counters, Move, Path, Stop};
use slidebench_search::parts::Mark;

/// The boards of one shape and the moves between them.
pub trait Encoding {
    /// A board with its [`Mark`].
    type Node: Copy;
    /// A set of such boards.
    type Reached: Reached<Self::Node>;

    /// `board` as a node.
    fn node(&self, board: &Board, mark: Mark) -> Self::Node;

    /// How `node` was reached.
    fn mark(node: Self::Node) -> Mark;

    /// The same board with another mark.
    fn with_mark(node: Self::Node, mark: Mark) -> Self::Node;

    /// Writes the successors of `node` in the order `udlr`, and returns how many there are. The
    /// move that undoes the last one is left out.
    fn successors(&self, node: Self::Node, successors: &mut [Self::Node; 4]) -> usize;

    /// An empty set.
    ///
    /// # Errors
    /// If memory runs out.
    fn nothing_reached(&self, budget: &Budget) -> Result<Self::Reached, Stop>;

    /// Whether two nodes are the same board, whatever their marks.
    fn same_board(one: Self::Node, other: Self::Node) -> bool;

    /// The path from a root to `node`, read by undoing its move and then those in `reached`.
    fn path_to(&self, mut node: Self::Node, reached: &Self::Reached) -> Path {
        let mut backwards = Vec::with_capacity(32);
        while let Some(undo) = Self::mark(node).last_move().map(Move::opposite) {
            let mut neighbours = [node; 4];
            self.successors(Self::with_mark(node, Mark::START), &mut neighbours);
            let parent = neighbours.into_iter().find(|&next| Self::mark(next) == Mark::by(undo));
            let parent = parent.expect("a move can be undone");
            node = Self::with_mark(parent, reached.mark(parent).expect("a parent was reached"));
            backwards.push(undo);
        }
        Path::from(backwards).reversed()
    }
}

/// A set of boards, each with the mark that it was first reached by.
pub trait Reached<Node> {
    /// Gets ready to [`insert`](Self::insert) all of `nodes`: makes room, and starts to load
    /// their slots so that the waits for memory overlap.
    ///
    /// # Errors
    /// If memory or time runs out.
    fn expect(&mut self, nodes: &[Node], budget: &Budget) -> Result<(), Stop>;

    /// Adds `node`, unless its board is there: then the earlier mark is returned.
    fn insert(&mut self, node: Node) -> Option<Mark>;

    /// The mark that the board of `node` was first reached by.
    fn mark(&self, node: Node) -> Option<Mark>;
}

const BATCH_SIZE: usize = 64;

/// The successors of several boards, produced together.
pub struct Batch<Node>([Node; 4 * BATCH_SIZE]);

impl<Node: Copy> Batch<Node> {
    /// The most parents in one batch.
    pub const SIZE: usize = BATCH_SIZE;

    /// Room for one batch, with any node as `filler`.
    pub fn new(filler: Node) -> Self {
        Self([filler; 4 * BATCH_SIZE])
    }

    /// Produces and counts the successors of `parents`, in order.
    #[inline]
    pub fn expand(
        &mut self,
        encoding: &impl Encoding<Node = Node>,
        parents: &[Node],
        counters: &mut Counters,
    ) -> &mut [Node] {
        let mut count = 0;
        for &parent in parents {
            let room = self.0[count..].first_chunk_mut().expect("a batch has room for its parents");
            count += encoding.successors(parent, room);
        }
        counters.expanded += parents.len() as u64;
        counters.generated += count as u64;
        &mut self.0[..count]
    }

    /// Takes back the count of all that follows the successor at `index`, where the search ends.
    /// The counters are then those of a search that takes one board at a time.
    pub fn end_at(
        index: usize,
        encoding: &impl Encoding<Node = Node>,
        parents: &[Node],
        counters: &mut Counters,
    ) {
        let mut count = 0;
        for &parent in parents {
            counters.expanded -= u64::from(count > index);
            count += encoding.successors(parent, &mut [parent; 4]);
        }
        counters.generated -= (count - index - 1) as u64;
    }
}
