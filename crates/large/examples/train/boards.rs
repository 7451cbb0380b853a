//! The boards to learn from.

use crate::random::Random;
use slidebench_core::{Board, Move, NamedGoal, Puzzle, Shape};

/// Walks of more than so many moves a cell give way to boards that are wholly shuffled.
const LONGEST_WALK: f32 = 20.0;

/// Boards that are as hard as the network can solve, since it learns nothing from the others.
pub struct Boards {
    moves_a_cell: f32,
}

impl Boards {
    pub fn easy() -> Self {
        Self { moves_a_cell: 0.5 }
    }

    pub fn hard() -> Self {
        Self { moves_a_cell: 2.0 * LONGEST_WALK }
    }

    pub fn adapt(&mut self, was_solved: bool) {
        let factor = if was_solved { 1.01 } else { 0.95 };
        self.moves_a_cell = (self.moves_a_cell * factor).clamp(0.5, 2.0 * LONGEST_WALK);
    }

    /// Half of the goals have the blank in a corner, and the others anywhere.
    pub fn next(&self, shape: Shape, random: &mut Random) -> Puzzle {
        let goal = match random.below(2) {
            0 => NamedGoal::BlankLast.board(shape),
            _ => shuffled(shape, random),
        };
        loop {
            let start = match self.moves_a_cell < LONGEST_WALK {
                true => walk(&goal, (self.moves_a_cell * shape.cells() as f32) as usize, random),
                false => shuffled(shape, random),
            };
            let puzzle = Puzzle::new(start, goal.clone()).expect("the shapes are the same");
            if puzzle.is_solvable() {
                return puzzle;
            }
        }
    }
}

fn shuffled(shape: Shape, random: &mut Random) -> Board {
    let mut tiles: Vec<_> = (0..shape.cells()).map(|tile| tile as u8).collect();
    (1..tiles.len()).for_each(|cell| tiles.swap(cell, random.below(cell + 1)));
    Board::new(shape, tiles).expect("each tile is there once")
}

fn walk(from: &Board, length: usize, random: &mut Random) -> Board {
    let (mut board, mut undoing) = (from.clone(), None);
    for _ in 0..2 * length {
        let direction = Move::ALL[random.below(4)];
        if let Some(next) = board.moved(direction).filter(|_| Some(direction) != undoing) {
            (board, undoing) = (next, Some(direction.opposite()));
        }
    }
    board
}
