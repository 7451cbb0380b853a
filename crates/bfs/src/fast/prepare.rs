//! The choice of an encoding.

use super::{Encoding, Packed, Ranked};
use slidebench_core::{Budget, Counters, Path, PrepareError, Puzzle, Search, Stop, Tables};
use slidebench_search::{parts::Mark, with_state};

/// A search that goes layer by layer, on any [`Encoding`].
pub trait ByLayers {
    /// Finds a path between two different boards.
    ///
    /// # Errors
    /// If the budget runs out.
    fn search<S: Encoding>(
        encoding: &S,
        start: S::Node,
        goal: S::Node,
        budget: &Budget,
        counters: &mut Counters,
    ) -> Result<Path, Stop>;
}

/// Prepares `Strategy` on the fastest encoding that holds `puzzle`.
///
/// # Errors
/// If the encoding's tables cannot be had.
pub fn prepare<Strategy: ByLayers>(
    puzzle: &Puzzle,
    tables: &Tables,
) -> Result<Search, PrepareError> {
    if !puzzle.is_solvable() {
        return Ok(Search::unsolvable());
    }
    if Ranked::holds(puzzle.shape()) {
        let encoding = Ranked::shared(puzzle.goal(), tables)?;
        let bytes = encoding.bytes();
        return Ok(search_in::<Strategy, _>(encoding, puzzle).with_table_bytes(bytes));
    }
    with_state!(puzzle.shape(), S => {
        Ok(search_in::<Strategy, _>(Packed::<S>::shared(puzzle.shape(), tables)?, puzzle))
    })
}

fn search_in<Strategy: ByLayers, S: Encoding + Send + 'static>(
    encoding: S,
    puzzle: &Puzzle,
) -> Search {
    let puzzle = puzzle.clone();
    Search::new(move |budget, counters| {
        (counters.generated, counters.peak_states) = (1, 1);
        (counters.reexpanded, counters.necessary) = (Some(0), Some(0));
        if puzzle.start() == puzzle.goal() {
            return Ok(Path::default());
        }
        let start = encoding.node(puzzle.start(), Mark::START);
        let goal = encoding.node(puzzle.goal(), Mark::GOAL);
        Strategy::search(&encoding, start, goal, budget, counters)
            .inspect_err(|_| counters.necessary = None)
    })
}
