//! How the network sees the boards of one goal.

use super::rows;
use slidebench_core::{Board, Move};

/// The side of a window.
pub const SIDE: usize = 3;

/// A row and a column, which may be off the board.
pub(super) type Point = (isize, isize);

/// The board turned so that it is no wider than tall, with the blank's goal cell towards the top
/// left. Goals that differ only by such a turn then share all that was learned.
#[derive(Clone, Debug)]
pub struct Frame {
    size: Point,
    /// By cell.
    points: Vec<Point>,
    /// By tile: its point in the goal.
    homes: Vec<Point>,
    /// The true moves that look like up, down, left and right.
    pub(super) moves: [Move; 4],
}

impl Frame {
    /// The frame for `goal`.
    pub fn new(goal: &Board) -> Self {
        let (shape, mut moves) = (goal.shape(), Move::ALL);
        let (height, width) = (shape.rows() as isize, shape.columns() as isize);
        let mut points: Vec<_> = (0..height * width).map(|at| (at / width, at % width)).collect();
        if 2 * points[goal.blank()].0 >= height {
            points.iter_mut().for_each(|point| point.0 = height - 1 - point.0);
            moves.swap(0, 1);
        }
        if 2 * points[goal.blank()].1 >= width {
            points.iter_mut().for_each(|point| point.1 = width - 1 - point.1);
            moves.swap(2, 3);
        }
        if width > height {
            points.iter_mut().for_each(|point| *point = (point.1, point.0));
            moves.rotate_left(2);
        }
        let homes = goal.cells_by_tile().into_iter().map(|cell| points[cell]).collect();
        Self { size: (height.max(width), height.min(width)), points, homes, moves }
    }

    /// The first of the nine rows of weights for `tile` in `cell`.
    pub fn trip_row(&self, cell: usize, tile: u8) -> usize {
        let trip = if tile == 0 { 0 } else { 1 + trip(self.points[cell], self.home(tile)) };
        rows::TRIPS + trip * SIDE * SIDE
    }

    /// The rows and the columns that `tile` has to go from `cell`.
    pub(super) fn legs(&self, cell: usize, tile: u8) -> [usize; 2] {
        let (point, home) = (self.points[cell], self.home(tile));
        [point.0.abs_diff(home.0), point.1.abs_diff(home.1)]
    }

    /// The number of windows. They are all those that overlap the board, numbered row by row.
    pub fn windows(&self) -> usize {
        (self.size.0 as usize + SIDE - 1) * self.windows_across()
    }

    /// The nine windows that hold `cell`, by its place in them.
    pub fn windows_of(&self, cell: usize) -> [usize; SIDE * SIDE] {
        let (row, column) = self.points[cell];
        std::array::from_fn(|place| {
            let (top, left) = (row as usize + 2 - place / SIDE, column as usize + 2 - place % SIDE);
            top * self.windows_across() + left
        })
    }

    /// The rows of weights that add up to the bias of `window`.
    pub fn bias_rows(&self, window: usize) -> [usize; 5] {
        let (top, left) = (window / self.windows_across(), window % self.windows_across());
        let centre = (top as isize - 1, left as isize - 1);
        let from_edge = |edge: usize, distance: usize| {
            rows::FROM_EDGE + edge * rows::EDGE_DISTANCES + distance.min(rows::EDGE_DISTANCES - 1)
        };
        [
            rows::FROM_GOAL + trip(centre, self.home(0)),
            from_edge(0, top),
            from_edge(1, left),
            from_edge(2, self.size.0.abs_diff(centre.0)),
            from_edge(3, self.size.1.abs_diff(centre.1)),
        ]
    }

    pub(super) fn windows_across(&self) -> usize {
        self.size.1 as usize + SIDE - 1
    }

    /// For each cell, the 7x7 cells around it. It stands itself for those that are off the board.
    pub(super) fn surroundings(&self) -> Vec<[[u8; 7]; 7]> {
        let (height, width) = self.size;
        let mut cells = vec![0; self.points.len()];
        for (cell, (row, column)) in self.points.iter().enumerate() {
            cells[(row * width + column) as usize] = cell;
        }
        let cell_at = |row: isize, column: isize| {
            let is_on_board = (0..height).contains(&row) && (0..width).contains(&column);
            is_on_board.then(|| cells[(row * width + column) as usize])
        };
        let around = |(cell, &(row, column)): (usize, &Point)| {
            let steps = [-3, -2, -1, 0, 1, 2, 3];
            steps.map(|down| {
                steps.map(|right| cell_at(row + down, column + right).unwrap_or(cell) as u8)
            })
        };
        self.points.iter().enumerate().map(around).collect()
    }

    fn home(&self, tile: u8) -> Point {
        self.homes[usize::from(tile)]
    }
}

/// The kind of trip between two points.
fn trip(from: Point, to: Point) -> usize {
    let reach = |leg: isize| rows::LONGEST_LEG.saturating_add_signed(leg).min(rows::REACHES - 1);
    reach(to.0 - from.0) * rows::REACHES + reach(to.1 - from.1)
}
