//! Searching without a heuristic.

use crate::parts::State;
use crate::{Algorithm, Estimate, Estimator, Quality, Slide, prepare, with_state};
use slidebench_core::{PrepareError, Puzzle, Search, Tables};
use std::marker::PhantomData;

/// The estimate 0 for every board.
struct Blind<S>(PhantomData<S>);

impl<S: State> Estimator for Blind<S> {
    type State = S;
    type Memo = ();

    fn evaluate(&self, _: S) -> Estimate<()> {
        0.into()
    }

    #[inline]
    fn update(&self, _: Estimate<()>, _: S, _: Slide) -> Estimate<()> {
        0.into()
    }
}

/// Prepares `algorithm` with no heuristic, on the smallest encoding that holds `puzzle`.
///
/// # Errors
/// If the algorithm does not support the puzzle's metric.
pub fn prepare_blind(
    algorithm: &impl Algorithm,
    puzzle: &Puzzle,
    tables: &Tables,
) -> Result<Search, PrepareError> {
    with_state!(puzzle.shape(), S => {
        prepare(algorithm, puzzle, tables, Quality::Consistent, &|_| Ok(Blind::<S>(PhantomData)))
    })
}
