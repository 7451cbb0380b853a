//! How many boards lie at each distance from the goal.
//!
//! This is frontier search (Korf and others, 2005): it keeps only the current layer. Each board
//! carries the set of moves that lead back to the layer before, so those are never made, and
//! since no move stays within a layer, every other move leads to the next.

use rayon::prelude::*;
use slidebench_core::{Board, Budget, Metric, Move, Stop};
use slidebench_search::parts::{Marked, MoveTable, State, memory};
use slidebench_search::with_state;

/// The number of boards at distance 0, 1, 2 and so on from `goal`, up to the greatest.
///
/// Each layer is made when it is asked for, on all threads of the current rayon pool. If the
/// budget runs out, that is the last item.
///
/// ```
/// use slidebench_core::Budget;
///
/// let budget = Budget::unlimited();
/// let counts: Result<Vec<u64>, _> = slidebench_bfs::census(&"1 2/3 0".parse()?, &budget).collect();
/// assert_eq!(counts?, [1, 2, 2, 2, 2, 2, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn census<'a>(
    goal: &Board,
    budget: &'a Budget,
) -> Box<dyn Iterator<Item = Result<u64, Stop>> + 'a> {
    let moves = MoveTable::new(goal.shape(), Metric::Unit, Move::ALL);
    with_state!(goal.shape(), S => {
        let mut layer = vec![Marked::with_bits(S::pack(goal), 0)];
        let later = std::iter::from_fn(move || match next_layer(std::mem::take(&mut layer), &moves, budget) {
            Ok(next) => {
                layer = next;
                (!layer.is_empty()).then_some(Ok(layer.len() as u64))
            }
            Err(stop) => Some(Err(stop)),
        });
        Box::new([Ok(1)].into_iter().chain(later))
    })
}

fn next_layer<S: State>(
    layer: Vec<Marked<S>>,
    moves: &MoveTable,
    budget: &Budget,
) -> Result<Vec<Marked<S>>, Stop> {
    const SHARE: usize = 1 << 14;
    let children = |parents| children_of(parents, moves);
    let counts: Vec<usize> =
        layer.par_chunks(SHARE).map(|parents| children(parents).count()).collect();
    let mut next = memory::filled(Marked::NOTHING, counts.iter().sum(), budget)?;
    let mut rest = next.as_mut_slice();
    let rooms: Vec<_> = counts.iter().filter_map(|&count| rest.split_off_mut(..count)).collect();
    layer.par_chunks(SHARE).zip(rooms).for_each(|(parents, room)| {
        children(parents).enumerate().for_each(|(index, child)| room[index] = child);
    });
    drop(layer);

    next.par_sort_unstable();
    next.dedup_by(|copy, kept| {
        let is_copy = copy.key() == kept.key();
        if is_copy {
            *kept = Marked::with_bits(kept.key(), kept.bits() | copy.bits());
        }
        is_copy
    });
    next.shrink_to_fit();
    Ok(next)
}

fn children_of<S: State>(
    parents: &[Marked<S>],
    moves: &MoveTable,
) -> impl Iterator<Item = Marked<S>> {
    parents.iter().flat_map(move |parent| {
        let (state, ways_back) = (parent.state(), parent.bits());
        let blank = state.blank();
        let ways_on =
            Move::ALL.into_iter().filter(move |&direction| ways_back >> direction as u8 & 1 == 0);
        ways_on.filter_map(move |direction| {
            let cell = moves.neighbour(blank as u8, direction)?;
            Some(Marked::with_bits(
                state.slide(cell.into(), blank),
                1 << direction.opposite() as u8,
            ))
        })
    })
}
