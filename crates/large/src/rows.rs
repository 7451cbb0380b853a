//! The hand method (Parberry, 1995).
//!
//! ```text
//! while the board is larger than 2x2:
//!     take an outer line that does not hold the blank's goal cell
//!     carry its tiles home one by one, and the last two together
//!     forget that line
//! turn the last three tiles into place
//! ```

use crate::hand::Hand;
use crate::line::{Line, after};
use slidebench_core::{Budget, Counters, Expansion, Guarantee, Memory, Metric, Move, Outlook};
use slidebench_core::{Path, PrepareError, Puzzle, Search, Solver, Stop, Tables};

/// Solves a board as a person does, a row or a column at a time. It never fails, and a random
/// board of n by n takes it under 8n³/3 moves on average.
#[derive(Clone, Copy, Debug)]
pub struct Rows;

/// A path that solves `puzzle`, if that is solvable.
pub(crate) fn path(puzzle: &Puzzle) -> Path {
    let (mut path, mut rest) = (Path::default(), puzzle.clone());
    while let Some(line) = Line::next(&rest) {
        let moves = line.finish(&rest);
        rest = line.crop(&after(&rest, &moves));
        path = path.then(&moves);
    }
    path.then(&last_moves(&rest))
}

/// Solves a 2x2 board, or a single row or column, where only the blank can be out of order.
fn last_moves(puzzle: &Puzzle) -> Path {
    let mut hand = Hand::new(puzzle);
    if puzzle.shape().is_line() {
        let home = puzzle.goal().blank();
        hand.steer(|cell| cell == home);
    } else {
        hand.arrange([1, 2, 3], &[0, 1, 2, 3]);
    }
    hand.into_path()
}

/// The path, charged to the budget as one board expanded and one generated for each move.
fn counted_path(puzzle: &Puzzle, budget: &Budget, counters: &mut Counters) -> Result<Path, Stop> {
    counters.generated += 1;
    counters.hold(1);
    let path = path(puzzle);
    let mut expansion = Expansion::of(puzzle.start().clone());
    for &direction in path.iter() {
        budget.check(counters)?;
        if let Some(mut observer) = budget.observer() {
            let (generated, memory) = (counters.generated, Memory::Lists);
            let outlook = || Outlook { successors: vec![(direction, 0.0)], generated, memory };
            observer.expands(&expansion, &outlook)?;
            advance(&mut expansion, direction, puzzle.metric());
        }
        counters.expanded += 1;
        counters.generated += 1;
    }
    Ok(path)
}

fn advance(expansion: &mut Expansion, direction: Move, metric: Metric) {
    let Some(next) = expansion.board.moved(direction) else { return };
    expansion.g += metric.cost(next.tiles()[expansion.board.blank()]);
    (expansion.board, expansion.last_move) = (next, Some(direction));
}

impl Solver for Rows {
    fn name(&self) -> String {
        "rows".into()
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::None
    }

    fn prepare(&self, puzzle: &Puzzle, _: &Tables) -> Result<Search, PrepareError> {
        if !puzzle.is_solvable() {
            return Ok(Search::unsolvable());
        }
        let puzzle = puzzle.clone();
        Ok(Search::new(move |budget, counters| counted_path(&puzzle, budget, counters)))
    }

    fn supports_metric(&self, _: Metric) -> bool {
        true
    }
}
