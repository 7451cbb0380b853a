//! The learned network as the guide of a beam.

use slidebench_bfs::beam::{Brood, Guide, NO_CHILD, Score};
use slidebench_core::{Move, Puzzle};
use slidebench_heuristics::learned::Network;

/// Evaluates `$body` with the constant `$cells` as the least room that holds a board of `$puzzle`.
#[macro_export]
macro_rules! with_cells {
    ($puzzle:expr, $cells:ident => $body:expr) => {
        if $puzzle.shape().cells() <= 64 {
            const $cells: usize = 64;
            $body
        } else {
            const $cells: usize = 256;
            $body
        }
    };
}

/// A board of up to `CELLS` cells, with its score and its fingerprint.
#[derive(Clone, Copy, Debug)]
pub struct Scored<const CELLS: usize> {
    /// The tile in each cell, and then zeros.
    pub tiles: [u8; CELLS],
    /// The network's score.
    pub score: Score,
    /// The exclusive or of a hash of each tile and its cell.
    fingerprint: u64,
    pub(crate) blank: u8,
    /// Where the blank was before, or at the start where it is.
    previous: u8,
}

/// Leads a beam to the goal of a puzzle of up to `CELLS` cells, which is a power of two.
pub struct Learned<'a, const CELLS: usize> {
    pub(crate) network: &'a Network,
    pub(crate) puzzle: &'a Puzzle,
    /// What each move adds to the blank's cell.
    steps: [u8; 4],
    goal_fingerprint: u64,
}

impl<'a, const CELLS: usize> Learned<'a, CELLS> {
    /// The guide for `puzzle`, by a `network` towards its goal.
    pub fn new(network: &'a Network, puzzle: &'a Puzzle) -> Self {
        let columns = puzzle.shape().columns() as u8;
        let steps = [columns.wrapping_neg(), columns, u8::MAX, 1];
        Self { network, puzzle, steps, goal_fingerprint: fingerprint(puzzle.goal().tiles()) }
    }

    /// The cell that the blank of `node` goes to.
    #[inline(always)]
    pub(crate) fn cell_after(&self, node: &Scored<CELLS>, direction: Move) -> u8 {
        node.blank.wrapping_add(self.steps[direction as usize])
    }

    /// Writes the children of `nodes`. To each one's score it adds what `extra` makes of the parent,
    /// the cell that the blank goes to, and the child's fingerprint.
    #[inline(always)]
    pub(crate) fn expand_with<Node: AsRef<Scored<CELLS>>>(
        &self,
        nodes: &[Node],
        broods: &mut [Brood],
        mut extra: impl FnMut(&Node, u8, u64) -> Score,
    ) {
        broods.iter_mut().for_each(|brood| brood.scores = [NO_CHILD; 4]);
        self.network.score_moves(
            nodes.iter().map(|node| (node, node.as_ref())).zip(broods),
            #[inline(always)]
            |((_, board), _)| (&board.tiles, board.blank, board.previous),
            #[inline(always)]
            |((node, board), brood), direction, cell, change| {
                let tile = board.tiles[usize::from(cell) % CELLS];
                let fingerprint = board.fingerprint ^ hash(cell, tile) ^ hash(board.blank, tile);
                let change = change.wrapping_add(extra(node, cell, fingerprint));
                brood.scores[direction as usize] = board.score.wrapping_add(change);
                brood.fingerprints[direction as usize] = fingerprint;
            },
        );
    }
}

impl<const CELLS: usize> Guide for Learned<'_, CELLS> {
    type Node = Scored<CELLS>;

    fn start(&self) -> (Self::Node, u64) {
        let start = self.puzzle.start();
        let (tiles, blank) = (start.tiles(), start.blank() as u8);
        let node = Scored {
            tiles: std::array::from_fn(|cell| tiles.get(cell).copied().unwrap_or(0)),
            score: self.network.score(tiles),
            fingerprint: fingerprint(tiles),
            blank,
            previous: blank,
        };
        (node, node.fingerprint)
    }

    fn is_goal(&self, node: &Self::Node) -> bool {
        node.tiles.starts_with(self.puzzle.goal().tiles())
    }

    #[inline]
    fn child(&self, parent: &Self::Node, brood: &Brood, direction: Move, child: &mut Self::Node) {
        let (blank, cell) = (parent.blank, self.cell_after(parent, direction));
        let direction = direction as usize;
        child.tiles = parent.tiles;
        child.tiles[usize::from(blank) % CELLS] = parent.tiles[usize::from(cell) % CELLS];
        child.tiles[usize::from(cell) % CELLS] = 0;
        (child.score, child.fingerprint) = (brood.scores[direction], brood.fingerprints[direction]);
        (child.blank, child.previous) = (cell, blank);
    }

    fn expand(&self, nodes: &[Self::Node], broods: &mut [Brood]) -> bool {
        let mut may_have_goal = false;
        self.expand_with(nodes, broods, |_, _, fingerprint| {
            may_have_goal |= fingerprint == self.goal_fingerprint;
            0
        });
        may_have_goal
    }
}

impl<const CELLS: usize> AsRef<Self> for Scored<CELLS> {
    #[inline(always)]
    fn as_ref(&self) -> &Self {
        self
    }
}

fn fingerprint(tiles: &[u8]) -> u64 {
    let cells = (0..=u8::MAX).zip(tiles).filter(|(_, tile)| **tile != 0);
    cells.fold(0, |fingerprint, (cell, &tile)| fingerprint ^ hash(cell, tile))
}

/// Zobrist's random number for a tile in a cell. Making it is quicker than loading it.
#[inline(always)]
fn hash(cell: u8, tile: u8) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let spread = u64::from(u16::from_le_bytes([cell, tile])).wrapping_mul(ODD);
    (spread ^ spread >> 32).wrapping_mul(ODD)
}
