//! Which tables some boards deserve.
//!
//! Each board is charged the likely size of its search on the present shelf. Once the next shelf
//! would have spared more of all that than its tables cost, it is fetched.

use super::scout::{Beams, Scout};
use super::shelf::{Shelf, TABLE_BYTES};
use super::side::Sides;
use slidebench_core::{Budget, Counters, Limits, PrepareError, Puzzle, Tables};
use slidebench_heuristics::{cache, pdb::table_names};
use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A search generates about so many boards in the time that a table of six tiles takes to build, and to load.
const TO_BUILD: f64 = 100e6;
const TO_LOAD: f64 = 1e6;
/// To tell how hard a board is, beams are only as wide as for a proof of so many boards.
const ROUGH_PLAN: u64 = 15_000_000;
/// No thread generates more boards in a second.
const FASTEST: f64 = 50e6;

/// The shelf that some boards have earned, and their work on it so far.
pub struct Account {
    beams: Beams,
    counts_on_cache: bool,
    balance: Mutex<(Shelf, f64)>,
}

impl Account {
    /// An account for all the boards in hand, to which tables in the cache are cheap.
    pub fn shared(beams: Beams) -> Self {
        Self { beams, counts_on_cache: true, balance: Mutex::default() }
    }

    /// An account that gives a board the same tables, and so the same counters, on every machine.
    pub(super) fn for_one_board(beams: Beams) -> Self {
        Self { counts_on_cache: false, ..Self::shared(beams) }
    }

    /// Charges a solvable puzzle whose search will have these `limits` and `threads`. Returns its
    /// shelf, and the boards that it is likely to generate there.
    ///
    /// # Errors
    /// If the small tables cannot be had, or the user cancels.
    pub fn charge(
        &self,
        puzzle: &Puzzle,
        tables: &Tables,
        limits: Limits,
        threads: usize,
    ) -> Result<(Shelf, u64), PrepareError> {
        let mut shelf = self.lock().0;
        let mut sides = Sides::new(puzzle, shelf, tables)?;
        let failed = |stop| PrepareError::Unsupported(format!("cannot size up the board: {stop}"));
        let (budget, mut counters) = (Budget::unlimited(), Counters::default());
        let mut beams = (self.beams)(1).prepare(puzzle, tables)?;
        let mut scout =
            Scout::new(&mut beams, puzzle.shape(), &budget, &mut counters).map_err(failed)?;
        loop {
            let size = scout.improve(&sides, ROUGH_PLAN, &budget, &mut counters);
            let size = size.map_err(failed)?.min(most_nodes(limits, threads) as f64);
            let work = self.add(shelf, size);
            let is_deserved = |&(next, spared): &(Shelf, f64)| {
                self.price(puzzle, shelf, next, tables).is_some_and(|price| work * spared > price)
            };
            let Some((next, _)) = shelf.next(puzzle.shape()).filter(is_deserved) else {
                return Ok((shelf, size as u64));
            };
            (shelf, sides) = match Sides::new(puzzle, next, tables) {
                Ok(sides) => (next, sides),
                Err(PrepareError::Interrupted) => return Err(PrepareError::Interrupted),
                Err(_) => return Ok((shelf, size as u64)),
            };
        }
    }

    /// Adds `work` on `shelf`, and returns all work there.
    fn add(&self, shelf: Shelf, work: f64) -> f64 {
        let mut balance = self.lock();
        if balance.0 < shelf {
            *balance = (shelf, 0.0);
        }
        // Another thread may have moved on, and then its tables are there for the taking.
        if balance.0 > shelf {
            return f64::MAX;
        }
        balance.1 += work;
        balance.1
    }

    /// What the tables that `next` adds to `shelf` cost, unless they would fill half the memory.
    fn price(&self, puzzle: &Puzzle, shelf: Shelf, next: Shelf, tables: &Tables) -> Option<f64> {
        let names = |shelf: Shelf| {
            let [forward, backward] = shelf.views(puzzle).ok()?;
            let names =
                table_names(puzzle.goal(), &forward).chain(table_names(puzzle.start(), &backward));
            Some(names.collect::<BTreeSet<_>>())
        };
        let (held, wanted) = (names(shelf)?, names(next)?);
        let price = |name: &String| {
            if self.counts_on_cache && cache::holds(name, tables) { TO_LOAD } else { TO_BUILD }
        };
        let fits = wanted.len() as u64 * TABLE_BYTES <= tables.memory().unwrap_or(u64::MAX) / 2;
        fits.then(|| wanted.difference(&held).map(price).sum())
    }

    fn lock(&self) -> MutexGuard<'_, (Shelf, f64)> {
        self.balance.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The most boards that a search could generate within `limits`.
pub(super) fn most_nodes(limits: Limits, threads: usize) -> u64 {
    let in_time = limits.time.map(|time| (time.as_secs_f64() * FASTEST * threads as f64) as u64);
    in_time.into_iter().chain(limits.nodes).min().unwrap_or(u64::MAX)
}
