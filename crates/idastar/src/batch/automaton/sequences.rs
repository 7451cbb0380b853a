//! Finds the redundant sequences.

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use slidebench_core::{Budget, Metric, Move, NamedGoal, PrepareError, Shape, Stop};
use slidebench_heuristics::cache::Progress;
use slidebench_search::parts::{Mark, Marked, MarkedTable, MoveTable, State};

/// The longest sequences examined. One more move doubles the time to build, and saves 2% of nodes.
pub(super) const LENGTH: usize = 14;

/// Moves at two bits each, the last one lowest, below a bit that marks their number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Sequence(pub(super) u32);

impl Sequence {
    pub(super) const EMPTY: Self = Self(1);

    pub(super) fn then(self, direction: usize) -> Self {
        Self(self.0 << 2 | direction as u32)
    }

    pub(super) fn moves(self) -> impl Iterator<Item = Move> {
        (0..self.0.ilog2() / 2)
            .rev()
            .map(move |place| Move::ALL[self.0 as usize >> (2 * place) & 3])
    }

    fn split_first(self) -> (Move, Self) {
        let rest = 1 << (self.0.ilog2() - 2);
        (Move::ALL[(self.0 / rest) as usize & 3], Self(self.0 % rest + rest))
    }
}

/// For each cell, the redundant sequences from it that contain no shorter one.
pub(super) fn redundant_sequences(
    shape: Shape,
    progress: &Progress<'_>,
) -> Result<Vec<Vec<Sequence>>, PrepareError> {
    let moves = MoveTable::new(shape, Metric::Unit, Move::ALL);
    let from_cell = |cell: usize| {
        let found = if shape.cells() <= u64::CELLS {
            repeats::<u64>(&moves, cell)
        } else {
            repeats::<u128>(&moves, cell)
        };
        progress.report(0.0)?;
        found.map_err(|stop| {
            PrepareError::Unsupported(format!("cannot list move sequences: {stop}"))
        })
    };
    let repeats: Vec<_> =
        (0..shape.cells()).into_par_iter().map(from_cell).collect::<Result<_, _>>()?;
    let sets: Vec<FxHashSet<_>> =
        repeats.par_iter().map(|found| found.iter().copied().collect()).collect();
    // Without its last move a repeat is not redundant, so only its tail can be.
    let is_minimal = |cell: usize, sequence: Sequence| {
        let (first, tail) = sequence.split_first();
        shape.neighbour(cell, first).is_some_and(|next| !sets[next].contains(&tail))
    };
    let minimal = |(cell, found): (usize, Vec<_>)| {
        found.into_iter().filter(|&found| is_minimal(cell, found)).collect()
    };
    Ok(repeats.into_par_iter().enumerate().map(minimal).collect())
}

/// A breadth-first search with the blank starting in `cell`, which meets sequences in the very
/// order that decides between them. Returns those that reach a board a second time.
fn repeats<S: State>(moves: &MoveTable, cell: usize) -> Result<Vec<Sequence>, Stop> {
    let budget = Budget::unlimited();
    let start = Marked::new(
        S::pack(&NamedGoal::BlankFirst.board(moves.shape())).slide(cell, 0),
        Mark::START,
    );
    let mut reached = MarkedTable::<S>::new(&budget)?;
    reached.insert(start, ());
    let (mut layer, mut repeats) = (vec![(start, Sequence::EMPTY)], Vec::new());
    for _ in 0..LENGTH {
        let mut next = Vec::with_capacity(layer.len() * 3);
        for (board, sequence) in layer {
            let (state, blank) = (board.state(), board.state().blank());
            next.extend(moves.steps(blank as u8, board.mark()).as_slice().iter().map(|step| {
                (
                    Marked::new(state.slide(step.cell.into(), blank), step.mark),
                    sequence.then(step.mark.move_index()),
                )
            }));
        }
        reached.reserve(next.len(), &budget)?;
        repeats.extend(
            next.extract_if(.., |(board, _)| reached.insert(*board, ()).is_some())
                .map(|(_, sequence)| sequence),
        );
        layer = next;
    }
    Ok(repeats)
}
