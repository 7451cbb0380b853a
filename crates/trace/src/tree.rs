//! The paths that a search has tried, and the history of each.

use slidebench_core::{Board, Metric, Move};
use std::ops::Index;

/// The end of the puzzle that a part of a search began at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The start.
    Start,
    /// The goal.
    Goal,
}

/// What a node is to the search. The page's script knows these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Unseen = 0,
    Open = 1,
    Closed = 2,
    /// Cut off, forgotten, or replaced by another path to its board.
    Dropped = 3,
}

/// A board, by one path. A search that takes that path again comes to the same node.
#[derive(Clone, Debug)]
pub struct Node {
    /// The board.
    pub(crate) board: Board,
    /// Where its path began.
    pub side: Side,
    /// The node before it and the move from there, unless it is a root.
    pub(crate) origin: Option<(usize, Move)>,
    /// The cost of its path.
    pub g: f64,
    /// The search's estimate of the rest, if it has shown one.
    pub(crate) h: Option<f64>,
    /// The moves in its path.
    pub(crate) depth: u32,
    pub(crate) state: State,
    /// The number of the step that last expanded it.
    pub(crate) last_step: Option<usize>,
    /// By move.
    pub(crate) children: [Option<usize>; 4],
}

impl Node {
    /// The node before it, unless it is a root.
    pub(crate) fn parent(&self) -> Option<usize> {
        self.origin.map(|(parent, _)| parent)
    }
}

/// Nodes, numbered in the order in which they appeared.
#[derive(Clone, Debug)]
pub struct Tree {
    pub(crate) nodes: Vec<Node>,
    /// Each change of a node's state. Every expansion begins with one to `Closed`.
    pub(crate) history: Vec<(usize, State)>,
    /// How many nodes are open.
    pub(crate) open: usize,
    metric: Metric,
}

impl Tree {
    pub(crate) fn new(metric: Metric) -> Self {
        Self { nodes: Vec::new(), history: Vec::new(), open: 0, metric }
    }

    pub(crate) fn add_root(&mut self, side: Side, board: Board, g: f64) -> usize {
        self.add(side, board, None, g)
    }

    /// The board that `direction` leads to from `parent`, and its g.
    pub(crate) fn beyond(&self, parent: usize, direction: Move) -> Option<(Board, f64)> {
        let parent = &self[parent];
        let board = parent.board.moved(direction)?;
        let g = parent.g + self.metric.cost(board.tiles()[parent.board.blank()]);
        Some((board, g))
    }

    /// The node that `direction` leads to from `parent`, which is added if it is new.
    pub(crate) fn child(&mut self, parent: usize, direction: Move) -> Option<usize> {
        self[parent].children[direction as usize].or_else(|| {
            let (board, g) = self.beyond(parent, direction)?;
            let child = self.add(self[parent].side, board, Some((parent, direction)), g);
            self.nodes[parent].children[direction as usize] = Some(child);
            Some(child)
        })
    }

    /// The last node of the path that `moves` take from `root`. It adds those that are missing.
    pub(crate) fn follow(&mut self, root: usize, moves: &[Move]) -> Option<usize> {
        moves.iter().try_fold(root, |node, &direction| self.child(node, direction))
    }

    /// How many of `moves` lead from `root` through nodes that have been expanded.
    pub(crate) fn expanded_along(&self, root: usize, moves: &[Move]) -> usize {
        let mut next = Some(root);
        let leaves_an_expanded_node = |&&direction: &&Move| {
            let node = next.map(|node| &self[node]).filter(|node| node.last_step.is_some());
            next = node.and_then(|node| node.children[direction as usize]);
            node.is_some()
        };
        moves.iter().take_while(leaves_an_expanded_node).count()
    }

    pub(crate) fn set(&mut self, node: usize, state: State) {
        let before = std::mem::replace(&mut self.nodes[node].state, state);
        self.open += usize::from(state == State::Open);
        self.open -= usize::from(before == State::Open);
        self.history.push((node, state));
    }

    pub(crate) fn drop_if_open(&mut self, node: usize) {
        if self[node].state == State::Open {
            self.set(node, State::Dropped);
        }
    }

    fn add(&mut self, side: Side, board: Board, origin: Option<(usize, Move)>, g: f64) -> usize {
        let depth = origin.map_or(0, |(parent, _)| self[parent].depth + 1);
        let (h, state, last_step, children) = (None, State::Unseen, None, [None; 4]);
        self.nodes.push(Node { board, side, origin, g, h, depth, state, last_step, children });
        self.nodes.len() - 1
    }
}

impl Index<usize> for Tree {
    type Output = Node;

    fn index(&self, node: usize) -> &Node {
        &self.nodes[node]
    }
}
