//! Grows the tree from what a search has shown.
//!
//! Nothing here chooses a board: the search has done that. This only works out where each board
//! hangs in the tree, and which boards are still waiting.

use crate::recorder::Event;
use crate::tree::{Side, State, Tree};
use slidebench_core::{Board, Expansion, Memory, Move, Outlook, Puzzle};
use std::collections::{HashMap, HashSet};
use std::mem;

/// Costs that differ by less are the same but for rounding.
const ROUNDING: f64 = 1e-7;

/// One expansion.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The node that was expanded.
    pub node: usize,
    /// The number, from 1, of the step that expanded its parent.
    pub(crate) parent: Option<usize>,
    /// How many nodes were open afterwards.
    pub open: usize,
    /// How many boards had been generated when the next step began, or the search ended.
    pub generated: u64,
}

/// A pass of a search, from one expansion of its root to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Iteration {
    /// The number of its first step.
    pub first_step: usize,
    /// The bound that it kept within, if the search has reported one.
    pub bound: Option<f64>,
}

pub(crate) struct Growth {
    pub(crate) tree: Tree,
    pub(crate) steps: Vec<Step>,
    pub(crate) iterations: Vec<Iteration>,
    /// By [`Side`].
    sides: [Reached; 2],
    /// The path of a recursion, each node with its successors in their order.
    trail: Vec<(usize, Vec<usize>)>,
    depth_limit: u32,
}

/// What one side has reached since it last began at its root.
#[derive(Default)]
struct Reached {
    root: Option<usize>,
    /// The one open node of each board, in a search that keeps lists.
    open: HashMap<Board, usize>,
    /// The nodes of each board, in the order of their expansions.
    closed: HashMap<Board, Vec<usize>>,
}

impl Growth {
    /// The tree of a search that showed `events`, and had `generated` so many boards in the end.
    pub(crate) fn of(puzzle: &Puzzle, events: &[Event], generated: u64) -> Self {
        let (tree, sides) = (Tree::new(puzzle.metric()), Default::default());
        let (steps, iterations, trail) = Default::default();
        let mut growth = Self { tree, steps, iterations, sides, trail, depth_limit: u32::MAX };
        growth.plant_roots(puzzle, events);
        let mut counts = expansions(events).skip(1).map(|(_, _, outlook)| outlook.generated);
        for event in events {
            match event {
                Event::Expanded(side, expansion, outlook) => {
                    growth.expand(*side, expansion, outlook, counts.next().unwrap_or(generated));
                }
                Event::DepthLimited(moves) => growth.depth_limit = *moves,
                Event::KeptOnly(side, boards) => growth.keep_only(*side, boards),
                Event::IterationEnded(bound) => growth.end_iteration(*bound),
            }
            if let Some(step) = growth.steps.last_mut() {
                step.open = growth.tree.open;
            }
        }
        growth
    }

    /// Lays a solution's `moves` on the tree, and gives the last node of each side's share.
    pub(crate) fn lay(&mut self, moves: &[Move]) -> [Option<usize>; 2] {
        let [start, goal] = self.sides.each_ref().map(|side| side.root);
        let meeting = match (start, goal) {
            (Some(root), Some(_)) => self.tree.expanded_along(root, moves),
            (Some(_), None) => moves.len(),
            (None, _) => 0,
        };
        let (there, rest) = moves.split_at(meeting);
        let back: Vec<_> = rest.iter().rev().map(|direction| direction.opposite()).collect();
        [(start, there), (goal, &back)].map(|(root, moves)| self.tree.follow(root?, moves))
    }

    /// Opens the root of each side that the search works on, or the start if it does no work.
    fn plant_roots(&mut self, puzzle: &Puzzle, events: &[Event]) {
        for (side, board) in [(Side::Start, puzzle.start()), (Side::Goal, puzzle.goal())] {
            let first = expansions(events).find(|(its_side, ..)| *its_side == side);
            if first.is_some() || (side == Side::Start && expansions(events).next().is_none()) {
                let root = self.tree.add_root(side, board.clone(), 0.0);
                let of_root = first.filter(|(_, expansion, _)| expansion.board == *board);
                self.tree.nodes[root].h = of_root.map(|(_, expansion, _)| expansion.h);
                self.tree.set(root, State::Open);
                self.sides[side as usize].root = Some(root);
            }
        }
    }

    fn expand(&mut self, side: Side, expansion: &Expansion, outlook: &Outlook, generated: u64) {
        let (node, number) = (self.node_of(side, expansion), self.steps.len() + 1);
        let parent = self.tree[node].parent().and_then(|parent| self.tree[parent].last_step);
        self.steps.push(Step { node, parent, open: 0, generated });
        self.tree.nodes[node].h = Some(expansion.h);
        self.tree.set(node, State::Closed);
        let was_expanded = self.tree.nodes[node].last_step.replace(number).is_some();
        let begins_anew = was_expanded && self.sides[side as usize].root == Some(node);
        if begins_anew {
            self.forget(side);
        }
        if begins_anew || number == 1 {
            self.iterations.push(Iteration { first_step: number, bound: None });
        }
        self.sides[side as usize].closed.entry(expansion.board.clone()).or_default().push(node);

        if outlook.memory == Memory::Lists {
            // A search that finds the goal among the successors does not generate the rest.
            let count = generated.saturating_sub(outlook.generated);
            self.update_lists(node, outlook.successors.iter().take(count as usize));
        } else {
            self.update_trail(node, outlook);
        }
    }

    /// A board whose parent was never expanded, as a user's search may show, is a further root.
    fn node_of(&mut self, side: Side, expansion: &Expansion) -> usize {
        let Expansion { board, last_move, g, .. } = expansion;
        let child = last_move.and_then(|direction| {
            let parent = self.parent_of(side, expansion, direction)?;
            self.tree.child(parent, direction)
        });
        let root = self.sides[side as usize].root.filter(|&root| self.tree[root].board == *board);
        child.or(root).unwrap_or_else(|| self.tree.add_root(side, board.clone(), *g))
    }

    /// The board one move back may have been expanded by several paths. The parent is the last of
    /// those that gives this g, or for a search that keeps no g, as `numeric`, the last of all.
    fn parent_of(&self, side: Side, expansion: &Expansion, direction: Move) -> Option<usize> {
        let before = expansion.board.moved(direction.opposite())?;
        let candidates = self.sides[side as usize].closed.get(&before)?;
        let gives_its_g = |&&parent: &&usize| {
            let child = self.tree.beyond(parent, direction);
            child.is_some_and(|(_, g)| (g - expansion.g).abs() < ROUNDING)
        };
        candidates.iter().rfind(gives_its_g).or(candidates.last()).copied()
    }

    fn open_child(&mut self, parent: usize, (direction, h): (Move, f64)) -> Option<usize> {
        let child = self.tree.child(parent, direction)?;
        self.tree.nodes[child].h = Some(h);
        self.tree.set(child, State::Open);
        Some(child)
    }

    /// A board is open once, by its cheapest path, and only until it has been expanded.
    fn update_lists<'a>(&mut self, node: usize, successors: impl Iterator<Item = &'a (Move, f64)>) {
        let side = self.tree[node].side as usize;
        if let Some(copy) = self.sides[side].open.remove(&self.tree[node].board) {
            self.tree.drop_if_open(copy);
        }
        for &successor in successors {
            let Some((board, g)) = self.tree.beyond(node, successor.0) else { continue };
            let copy = self.sides[side].open.get(&board).copied();
            let is_no_better = copy.is_some_and(|copy| self.tree[copy].g < g + ROUNDING);
            if is_no_better || self.sides[side].closed.contains_key(&board) {
                continue;
            }
            let Some(child) = self.open_child(node, successor) else { continue };
            if self.tree[child].depth >= self.depth_limit {
                self.tree.drop_if_open(child);
            } else if let Some(copy) = self.sides[side].open.insert(board, child) {
                self.tree.drop_if_open(copy);
            }
        }
    }

    /// A successor is open until the recursion enters it, passes it over, or leaves its parent.
    fn update_trail(&mut self, node: usize, outlook: &Outlook) {
        let parent = self.tree[node].parent();
        while let Some((_, left)) = self.trail.pop_if(|(above, _)| Some(*above) != parent) {
            left.into_iter().for_each(|child| self.tree.drop_if_open(child));
        }
        if let Some((_, siblings)) = self.trail.last().filter(|_| outlook.memory == Memory::Path) {
            let passed = siblings.iter().take_while(|&&sibling| sibling != node);
            passed.for_each(|&sibling| self.tree.drop_if_open(sibling));
        }
        let children = outlook.successors.iter().filter_map(|&next| self.open_child(node, next));
        let children = children.collect();
        self.trail.push((node, children));
    }

    /// Drops all of `side` but its root.
    fn forget(&mut self, side: Side) {
        let Reached { root, open, closed } = &mut self.sides[side as usize];
        let held = mem::take(closed).into_values().flatten().chain(mem::take(open).into_values());
        let held: Vec<_> = held.filter(|&node| Some(node) != *root).collect();
        self.drop_all(held);
    }

    fn keep_only(&mut self, side: Side, kept: &[Board]) {
        let kept: HashSet<_> = kept.iter().collect();
        let others = self.sides[side as usize].open.extract_if(|board, _| !kept.contains(board));
        let others = others.map(|(_, node)| node).collect();
        self.drop_all(others);
    }

    /// They come from a hash table, and are sorted so that a search always gives the same page.
    fn drop_all(&mut self, mut nodes: Vec<usize>) {
        nodes.sort_unstable();
        nodes.dedup();
        nodes.into_iter().for_each(|node| self.tree.set(node, State::Dropped));
    }

    /// An iteration that expanded nothing has no steps to give its bound to.
    fn end_iteration(&mut self, bound: f64) {
        if let Some(iteration) = self.iterations.last_mut() {
            iteration.bound.get_or_insert(bound);
        }
    }
}

fn expansions(events: &[Event]) -> impl Iterator<Item = (Side, &Expansion, &Outlook)> {
    events.iter().filter_map(|event| match event {
        Event::Expanded(side, expansion, outlook) => Some((*side, expansion, outlook)),
        _ => None,
    })
}
