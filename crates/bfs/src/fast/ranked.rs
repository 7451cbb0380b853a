//! The encoding of a small puzzle, in which every board has a number and a set is an array.
//!
//! A board's index is its blank's cell and the rank of its tiles' order. Ranks 2k and 2k + 1
//! differ by one swap, so only one of them can be reached, and half the rank is enough.

use super::{Encoding, Reached};
use slidebench_core::{Board, Budget, Metric, Move, PrepareError, Shape, Stop, Tables};
use slidebench_search::parts::ranking::{self, MAX_ITEMS};
use slidebench_search::parts::{Mark, MoveTable, memory};
use std::{hint::select_unpredictable, sync::Arc};

/// A board's index in the top bits, then its blank's cell, then its mark.
#[derive(Clone, Copy, Debug)]
pub struct RankedNode(u32);

impl RankedNode {
    fn new(index: usize, blank: usize, mark: Mark) -> Self {
        Self((index << 8 | blank << 4) as u32 | u32::from(mark.0))
    }

    #[inline]
    fn index(self) -> usize {
        self.0 as usize >> 8
    }
}

/// How a move changes any node with one blank and mark.
#[derive(Clone, Copy)]
struct Transition {
    /// Added to a node's index, the place in `orders` of its next order.
    offset: u32,
    /// The successor with order 0, to which the true order is added.
    base: RankedNode,
}

#[derive(Clone, Copy)]
struct Transitions {
    each: [Transition; 4],
    count: usize,
}

struct RankedMoves {
    orders_per_blank: usize,
    cells: usize,
    /// By a node's low byte.
    transitions: [Transitions; 256],
    /// One stretch that keeps every order, for sideways moves, then one for each vertical move.
    orders: Vec<u16>,
}

/// Boards as numbers, reached into one byte each. It holds only moves, and no distances.
pub struct Ranked(Arc<RankedMoves>);

impl Ranked {
    /// Whether `shape` is small enough.
    pub fn holds(shape: Shape) -> bool {
        shape.cells() <= MAX_ITEMS + 1 && !shape.is_line()
    }

    /// The encoding of all boards that can reach `goal`, whose shape it must [hold](Self::holds).
    ///
    /// # Errors
    /// None in practice: it has the signature of every shared table.
    pub fn shared(goal: &Board, tables: &Tables) -> Result<Self, PrepareError> {
        let shape = goal.shape();
        let parity = swaps(rank(goal)) ^ parity_of_row(shape, goal.blank());
        tables
            .get_or_build(&format!("{shape} {parity}"), || Ok(RankedMoves::new(shape, parity)))
            .map(Self)
    }

    /// The size of its tables.
    pub fn bytes(&self) -> u64 {
        (size_of::<RankedMoves>() + size_of_val(self.0.orders.as_slice())) as u64
    }
}

fn rank(board: &Board) -> usize {
    let order: Vec<u8> = board.tiles().iter().copied().filter(|&tile| tile != 0).collect();
    ranking::rank(&order)
}

/// The parity of the order with `rank`: the digits of a rank sum to its inversions.
fn swaps(rank: usize) -> usize {
    (2..=MAX_ITEMS).fold((rank, 0), |(rest, sum), radix| (rest / radix, sum + rest % radix)).1 % 2
}

/// Each vertical move carries a tile past `columns - 1` others.
fn parity_of_row(shape: Shape, blank: usize) -> usize {
    shape.position(blank).0 * (shape.columns() - 1) % 2
}

impl RankedMoves {
    /// `parity` is that of the reachable orders while the blank is in the top row.
    fn new(shape: Shape, parity: usize) -> Self {
        let orders_per_blank = ranking::factorial(shape.cells() - 1) / 2;
        let none = Transition { offset: 0, base: RankedNode(0) };
        let mut table = Self {
            orders_per_blank,
            cells: shape.cells(),
            transitions: [Transitions { each: [none; 4], count: 0 }; 256],
            orders: (0..orders_per_blank as u16).collect(),
        };
        let moves = MoveTable::new(shape, Metric::Unit, Move::ALL);
        for blank in 0..shape.cells() {
            let stretches =
                Move::ALL.map(|direction| table.add_stretch(shape, parity, blank, direction));
            for mark in (0..16).map(Mark) {
                let steps = moves.steps(blank as u8, mark);
                let each = steps.padded().map(|step| {
                    let stretch = stretches.get(step.mark.move_index()).unwrap_or(&0);
                    let (cell, mark) =
                        (usize::from(step.cell), Mark(step.mark.0 | mark.0 & Mark::BACKWARD));
                    Transition {
                        offset: stretch.wrapping_sub(blank * orders_per_blank) as u32,
                        base: RankedNode::new(cell * orders_per_blank, cell, mark),
                    }
                });
                table.transitions[RankedNode::new(0, blank, mark).0 as usize] =
                    Transitions { each, count: steps.count() };
            }
        }
        table
    }

    /// Lists the orders after a move, and returns where in `orders` they start.
    fn add_stretch(&mut self, shape: Shape, parity: usize, blank: usize, direction: Move) -> usize {
        let (from, to) = match (direction, shape.neighbour(blank, direction)) {
            (Move::Up, Some(cell)) => (cell, blank - 1),
            (Move::Down, Some(cell)) => (cell - 1, blank),
            _ => return 0,
        };
        let carried = ranking::carry_table(shape.cells() - 1, from, to);
        let parity = parity ^ parity_of_row(shape, blank);
        let reachable = |half: usize| 2 * half + (swaps(2 * half) ^ parity);
        let start = self.orders.len();
        self.orders.extend((0..self.orders_per_blank).map(|half| carried[reachable(half)] / 2));
        start
    }
}

impl Encoding for Ranked {
    type Node = RankedNode;
    type Reached = MarkArray;

    fn node(&self, board: &Board, mark: Mark) -> RankedNode {
        RankedNode::new(
            board.blank() * self.0.orders_per_blank + rank(board) / 2,
            board.blank(),
            mark,
        )
    }

    #[inline]
    fn mark(node: RankedNode) -> Mark {
        Mark(node.0 as u8 % 16)
    }

    fn with_mark(node: RankedNode, mark: Mark) -> RankedNode {
        RankedNode(node.0 & !15 | u32::from(mark.0))
    }

    #[inline]
    fn successors(&self, node: RankedNode, successors: &mut [RankedNode; 4]) -> usize {
        let Transitions { each, count } = &self.0.transitions[usize::from(node.0 as u8)];
        let orders = self.0.orders.as_slice();
        let take = |transition: &Transition| {
            let order = orders[transition.offset.wrapping_add(node.index() as u32) as usize];
            RankedNode(transition.base.0 + (u32::from(order) << 8))
        };
        for (successor, transition) in successors[..3].iter_mut().zip(each) {
            *successor = take(transition);
        }
        if *count == 4 {
            successors[3] = take(&each[3]);
        }
        *count
    }

    fn nothing_reached(&self, budget: &Budget) -> Result<MarkArray, Stop> {
        memory::filled(UNREACHED, self.0.cells * self.0.orders_per_blank, budget).map(MarkArray)
    }

    #[inline]
    fn same_board(one: RankedNode, other: RankedNode) -> bool {
        one.index() == other.index()
    }
}

const UNREACHED: u8 = u8::MAX;

/// The mark of every board, by index.
pub struct MarkArray(Vec<u8>);

impl Reached<RankedNode> for MarkArray {
    #[inline]
    fn expect(&mut self, _: &[RankedNode], _: &Budget) -> Result<(), Stop> {
        Ok(())
    }

    #[inline]
    fn insert(&mut self, node: RankedNode) -> Option<Mark> {
        let slot = &mut self.0[node.index()];
        let earlier = *slot;
        *slot = select_unpredictable(earlier == UNREACHED, Ranked::mark(node).0, earlier);
        (earlier != UNREACHED).then_some(Mark(earlier))
    }

    fn mark(&self, node: RankedNode) -> Option<Mark> {
        Some(self.0[node.index()]).filter(|&mark| mark != UNREACHED).map(Mark)
    }
}
