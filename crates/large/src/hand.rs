//! The steps of the hand method: steering the blank, carrying a tile, and arranging a few.

use slidebench_core::{MAX_CELLS, Move, Path, Puzzle, Shape};
use std::collections::{HashSet, VecDeque};

/// A board in play, and the moves made so far. Where the held cells bar the way, a method leaves
/// its job undone, so its caller must leave room.
pub(crate) struct Hand {
    shape: Shape,
    /// For each cell, the cells next to it, in the order of the moves.
    neighbours: Vec<[Option<u8>; 4]>,
    tiles: Vec<u8>,
    /// The cell of each tile, the blank's first.
    cells: Vec<usize>,
    goal_cells: Vec<usize>,
    /// The cells that the blank must go round.
    held: [bool; MAX_CELLS],
    moves: Vec<Move>,
}

impl Hand {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let around = |cell| Move::ALL.map(|step| Some(shape.neighbour(cell, step)? as u8));
        Self {
            shape,
            neighbours: (0..shape.cells()).map(around).collect(),
            tiles: puzzle.start().tiles().to_vec(),
            cells: puzzle.start().cells_by_tile(),
            goal_cells: puzzle.goal().cells_by_tile(),
            held: [false; MAX_CELLS],
            moves: Vec::new(),
        }
    }

    pub(crate) fn into_path(self) -> Path {
        self.moves.into()
    }

    pub(crate) fn is_home(&self, tile: u8) -> bool {
        self.cell_of(tile) == self.goal_cells[usize::from(tile)]
    }

    /// Brings `tile` to the nearest of `targets`, and holds it there. For each step, the blank goes
    /// round to the tile's front, and the two change places.
    pub(crate) fn carry(&mut self, tile: u8, targets: &[usize]) {
        let (shape, mut here) = (self.shape, self.cell_of(tile));
        let nearest = targets.iter().min_by_key(|&&target| shape.distance(here, target));
        let target = nearest.copied().unwrap_or(here);
        while here != target {
            let is_nearer =
                |&cell: &u8| shape.distance(cell.into(), target) < shape.distance(here, target);
            let fronts = self.neighbours[here].map(|cell| cell.filter(is_nearer));
            let side_of = |cell| fronts.iter().position(|&front| front == Some(cell as u8));
            self.held[here] = true;
            self.steer(|cell| side_of(cell).is_some());
            self.held[here] = false;
            let Some(side) = side_of(self.cell_of(0)) else { return };
            self.slide(Move::ALL[side].opposite());
            here = self.cell_of(tile);
        }
        self.held[here] = true;
    }

    /// Takes the blank round the held cells to the nearest cell that `is_target`.
    pub(crate) fn steer(&mut self, is_target: impl Fn(usize) -> bool) {
        let mut is_closed = self.held;
        let mut came_by = [None; MAX_CELLS];
        let mut waiting = VecDeque::with_capacity(self.tiles.len());
        waiting.push_back(self.cell_of(0));
        is_closed[self.cell_of(0)] = true;
        while let Some(cell) = waiting.pop_front() {
            if is_target(cell) {
                return self.retrace(cell, &came_by);
            }
            for direction in Move::ALL {
                let Some(next) = self.neighbour(cell, direction) else { continue };
                if !std::mem::replace(&mut is_closed[next], true) {
                    came_by[next] = Some(direction);
                    waiting.push_back(next);
                }
            }
        }
    }

    fn retrace(&mut self, cell: usize, came_by: &[Option<Move>]) {
        if let Some(direction) = came_by[cell]
            && let Some(before) = self.neighbour(cell, direction.opposite())
        {
            self.retrace(before, came_by);
            self.slide(direction);
        }
    }

    /// Takes `tiles` home by the fewest moves within `window`, held or not. They and the blank must
    /// be inside it. This is the only search over tiles, and on six cells it has 120 states.
    pub(crate) fn arrange<const COUNT: usize>(&mut self, tiles: [u8; COUNT], window: &[usize]) {
        let homes = tiles.map(|tile| self.goal_cells[usize::from(tile)]);
        let start = (self.cell_of(0), tiles.map(|tile| self.cell_of(tile)));
        let mut seen = HashSet::from([start]);
        let mut waiting = VecDeque::from([(start, Path::default())]);
        while let Some(((blank, cells), path)) = waiting.pop_front() {
            if cells == homes {
                return path.iter().for_each(|&direction| self.slide(direction));
            }
            for direction in Move::ALL {
                let Some(next) = self.neighbour(blank, direction) else { continue };
                let state = (next, cells.map(|cell| if cell == next { blank } else { cell }));
                if window.contains(&next) && seen.insert(state) {
                    waiting.push_back((state, path.clone().then(&[direction])));
                }
            }
        }
    }

    /// Moves the blank. A move that undoes the last one takes it off the path instead.
    fn slide(&mut self, direction: Move) {
        let blank = self.cell_of(0);
        let Some(cell) = self.neighbour(blank, direction) else { return };
        self.cells.swap(0, self.tiles[cell].into());
        self.tiles.swap(blank, cell);
        if self.moves.pop_if(|last| *last == direction.opposite()).is_none() {
            self.moves.push(direction);
        }
    }

    fn neighbour(&self, cell: usize, direction: Move) -> Option<usize> {
        self.neighbours[cell][direction as usize].map(usize::from)
    }

    fn cell_of(&self, tile: u8) -> usize {
        self.cells[usize::from(tile)]
    }
}
