//! A puzzle for the `pathfinding` crate, put as well as its interface allows: packed boards,
//! successors that allocate nothing, and a Manhattan distance that is updated move by move.

use pathfinding::prelude::{astar, bfs, bfs_bidirectional, idastar};
use slidebench_core::{Metric, Move, Puzzle};
use slidebench_search::parts::{Mark, MoveTable, State};
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Node {
    state: u64,
    blank: u8,
    manhattan: u8,
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.state);
    }
}

pub struct Peer {
    start: Node,
    goal: Node,
    moves: MoveTable,
    /// By tile, then by cell.
    distances: [[u8; 16]; 16],
}

impl Peer {
    pub fn new(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let mut distances = [[0; 16]; 16];
        for (tile, home) in puzzle.goal().cells_by_tile().into_iter().enumerate().skip(1) {
            distances[tile] = std::array::from_fn(|cell| shape.distance(cell, home) as u8);
        }
        let [start, goal] = [puzzle.start(), puzzle.goal()].map(|board| Node {
            state: u64::pack(board),
            blank: board.blank() as u8,
            manhattan: board
                .cells_by_tile()
                .iter()
                .zip(&distances)
                .map(|(&cell, row)| row[cell])
                .sum(),
        });
        Self { start, goal, moves: MoveTable::new(shape, Metric::Unit, Move::ALL), distances }
    }

    fn successors(&self, node: &Node) -> impl Iterator<Item = Node> + use<'_> {
        let (node, blank) = (*node, usize::from(node.blank));
        self.moves.steps(node.blank, Mark::START).as_slice().iter().map(move |step| {
            let cell = usize::from(step.cell);
            let distances = &self.distances[usize::from(node.state.tile(cell))];
            let manhattan = node.manhattan + distances[blank] - distances[cell];
            Node { state: node.state.slide(cell, blank), blank: step.cell, manhattan }
        })
    }

    fn priced_successors(&self, node: &Node) -> impl Iterator<Item = (Node, u8)> + use<'_> {
        self.successors(node).map(|next| (next, 1))
    }

    pub fn bfs(&self) -> usize {
        bfs(&self.start, |node| self.successors(node), |node| *node == self.goal).unwrap().len() - 1
    }

    pub fn bibfs(&self) -> usize {
        let successors = |node: &Node| self.successors(node);
        bfs_bidirectional(&self.start, &self.goal, successors, successors).unwrap().len() - 1
    }

    pub fn astar(&self) -> usize {
        let found = astar(
            &self.start,
            |node| self.priced_successors(node),
            |node| node.manhattan,
            |node| *node == self.goal,
        );
        found.unwrap().1.into()
    }

    pub fn idastar(&self) -> usize {
        let found = idastar(
            &self.start,
            |node| self.priced_successors(node),
            |node| node.manhattan,
            |node| *node == self.goal,
        );
        found.unwrap().1.into()
    }
}
