//! A guide that finishes one line of a large board.
//!
//! The network sees only what is near the blank, so on a large board a beam leaves stray tiles
//! behind and stalls. This guide keeps the network's score, so that all tiles drift home on the way,
//! and adds a slight and growing urge to finish the line.

use crate::guide::{Learned, Scored};
use crate::line::Line;
use slidebench_bfs::beam::{Brood, Guide, Score};
use slidebench_core::{MAX_CELLS, Move, Puzzle};
use slidebench_heuristics::learned::{Network, ONE};
use std::array::from_fn;

/// The most cells in the shorter line of any shape.
const LONGEST_LINE: usize = MAX_CELLS.isqrt();

/// The rows of the line's tiles, and their columns. Past the line's length both are `NOWHERE`.
type Places = [[u8; LONGEST_LINE]; 2];

const NOWHERE: u8 = u8::MAX;

/// What a step counts for at first, on a square board.
const URGE: Score = ONE / 25;

/// A board whose score includes the urge.
#[derive(Clone, Copy)]
pub(super) struct Urged<const CELLS: usize> {
    board: Scored<CELLS>,
    places: Places,
    /// The part of the score that is not the network's.
    urge: Score,
    depth: i32,
    /// The steps that the line's tiles have yet to go.
    distance: u16,
}

impl<const CELLS: usize> Urged<CELLS> {
    /// Two measures of how far it has come, each the less the better: the steps that the line's
    /// tiles have yet to go, and the network's score.
    pub(super) fn progress(&self) -> [Score; 2] {
        [self.distance.into(), self.board.score.wrapping_sub(self.urge)]
    }
}

impl<const CELLS: usize> AsRef<Scored<CELLS>> for Urged<CELLS> {
    #[inline(always)]
    fn as_ref(&self) -> &Scored<CELLS> {
        &self.board
    }
}

/// Leads a beam to any board that has one line finished.
pub(super) struct Peeling<'a, const CELLS: usize> {
    learned: Learned<'a, CELLS>,
    /// The row and the column of each cell.
    positions: [[u8; 2]; MAX_CELLS],
    homes: Places,
    start: Places,
    /// The layers in which the urge grows by as much as it began with.
    doubling: i32,
    /// What each layer adds to the urge for each of its steps.
    growth: Score,
}

impl<'a, const CELLS: usize> Peeling<'a, CELLS> {
    pub(super) fn new(network: &'a Network, puzzle: &'a Puzzle, line: Line) -> Self {
        let (shape, homes, cells) = (puzzle.shape(), line.cells(), puzzle.start().cells_by_tile());
        let positions = from_fn(|cell| <[usize; 2]>::from(shape.position(cell)).map(|at| at as u8));
        let places = |cell_of: &dyn Fn(usize) -> usize| -> Places {
            let at = |axis: usize, home: &usize| positions[cell_of(*home)][axis];
            from_fn(|axis| from_fn(|index| homes.get(index).map_or(NOWHERE, |home| at(axis, home))))
        };
        let doubling = shape.cells() as i32;
        // The network knows less about long and narrow boards, so there the urge must lead.
        let slimness = (shape.cells() / homes.len().pow(2)) as i32;
        Self {
            learned: Learned::new(network, puzzle),
            positions,
            homes: places(&|home| home),
            start: places(&|home| cells[usize::from(puzzle.goal().tiles()[home])]),
            doubling,
            growth: URGE * slimness.min(25) / doubling,
        }
    }

    /// The places after the tile in `cell` slides into `blank`.
    #[inline(always)]
    fn slid(&self, places: &Places, cell: u8, blank: u8) -> Places {
        let (from, to) = (self.positions[usize::from(cell)], self.positions[usize::from(blank)]);
        let [mut rows, mut columns] = *places;
        for (row, column) in rows.iter_mut().zip(&mut columns) {
            let moves = (*row == from[0]) & (*column == from[1]);
            *row = if moves { to[0] } else { *row };
            *column = if moves { to[1] } else { *column };
        }
        [rows, columns]
    }

    /// The urge, and the steps that the line's tiles have yet to go. The urge counts those, the
    /// tiles that are not home, and the blank's way to the nearest of them.
    #[inline(always)]
    fn urge(&self, [rows, columns]: &Places, blank: u8, depth: i32) -> (Score, u16) {
        let (blank, homes) = (self.positions[usize::from(blank)], &self.homes);
        let (mut trips, mut ways) = ([0_u8; LONGEST_LINE], [0; LONGEST_LINE]);
        for (index, (row, column)) in rows.iter().zip(columns).enumerate() {
            trips[index] = row.abs_diff(homes[0][index]) + column.abs_diff(homes[1][index]);
            let way = row.abs_diff(blank[0]).saturating_add(column.abs_diff(blank[1]));
            ways[index] = if trips[index] > 0 { way } else { NOWHERE };
        }
        let distance: u16 = trips.iter().map(|&trip| u16::from(trip)).sum();
        let strays: u8 = trips.iter().map(|&trip| trip.min(1)).sum();
        let nearest = ways.into_iter().fold(NOWHERE, u8::min);
        let nearest = if strays > 0 { nearest } else { 0 };
        let steps = i32::from(distance) + i32::from(strays) + i32::from(nearest);
        ((steps * self.growth).wrapping_mul(self.doubling + depth), distance)
    }
}

impl<const CELLS: usize> Guide for Peeling<'_, CELLS> {
    type Node = Urged<CELLS>;

    fn start(&self) -> (Self::Node, u64) {
        let ((board, fingerprint), places) = (self.learned.start(), self.start);
        let (_, distance) = self.urge(&places, board.blank, 0);
        (Urged { board, places, urge: 0, depth: 0, distance }, fingerprint)
    }

    fn is_goal(&self, node: &Self::Node) -> bool {
        node.distance == 0
    }

    #[inline]
    fn child(&self, parent: &Self::Node, brood: &Brood, direction: Move, child: &mut Self::Node) {
        self.learned.child(&parent.board, brood, direction, &mut child.board);
        child.places = self.slid(&parent.places, child.board.blank, parent.board.blank);
        child.depth = parent.depth + 1;
        (child.urge, child.distance) = self.urge(&child.places, child.board.blank, child.depth);
    }

    fn expand(&self, nodes: &[Self::Node], broods: &mut [Brood]) -> bool {
        let mut has_goal = false;
        self.learned.expand_with(
            nodes,
            broods,
            #[inline(always)]
            |node, cell, _| {
                let places = self.slid(&node.places, cell, node.board.blank);
                let (urge, distance) = self.urge(&places, cell, node.depth + 1);
                has_goal |= distance == 0;
                urge.wrapping_sub(node.urge)
            },
        );
        has_goal
    }
}
