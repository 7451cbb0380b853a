//! How the budget is shared out among rounds, and a round's among layers.
//!
//! A wide beam that is cut off just before the goal is worth nothing. So the rounds are laid out
//! backwards from the budget's end, and a beam's width follows what it has left.

use super::peeling::Urged;
use crate::with_cells;
use slidebench_bfs::beam::Brood;
use slidebench_core::{Budget, Counters, Puzzle, Stop};
use std::time::Instant;

/// The width of the first round.
const FIRST_WIDTH: usize = 16;
/// No beam is wider, whatever the budget. One of this width holds about a gigabyte.
const WIDEST: usize = 1 << 21;
/// Each round spends about so many times as much as the one before.
const GROWTH: f64 = 8.0;
/// Near the goal a narrow beam does as well, so the width tapers off over so many last layers.
const TAPER: f64 = 60.0;
/// The share of the budget that rounds are planned to end within.
const PLANNED: f64 = 0.98;

/// What spending is counted in. With a node limit it is never time, so that the result is the same
/// on every machine.
#[derive(Clone, Copy)]
enum Currency {
    Nodes,
    Seconds,
}

impl Currency {
    fn spent(self, since: Instant, counters: &Counters) -> f64 {
        match self {
            Self::Nodes => counters.generated as f64,
            Self::Seconds => since.elapsed().as_secs_f64(),
        }
    }
}

/// What one pass may spend.
#[derive(Clone, Copy)]
pub(super) struct Ration {
    currency: Currency,
    amount: f64,
    /// What a pass of the round before spent, and the boards that it expanded for that.
    experience: (f64, f64),
    /// The greatest width that memory allows.
    pub(super) widest: usize,
}

impl Ration {
    /// The width for a pass that `began`, has done `counters` and has about `layers_left`.
    pub(super) fn width(&self, began: Instant, counters: &Counters, layers_left: usize) -> usize {
        let spent = self.currency.spent(began, counters);
        let price = (spent + self.experience.0) / (counters.expanded as f64 + self.experience.1);
        let left = layers_left.max(4) as f64;
        let full_layers = if left > TAPER { left - TAPER / 2.0 } else { left / 2.0 };
        (((self.amount - spent) / price / full_layers) as usize).clamp(FIRST_WIDTH, self.widest)
    }
}

/// The rounds of one search.
pub(super) struct Plan<'a> {
    budget: &'a Budget,
    currency: Currency,
    /// How many passes are paid for one after the other: one, if they share their seconds.
    turns: f64,
    widest: usize,
    began: Instant,
    /// What had been spent and expanded when the last round began.
    before: (f64, u64),
    /// What each of its passes spent and expanded, on average.
    experience: Option<(f64, f64)>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(puzzle: &Puzzle, threads: usize, budget: &'a Budget) -> Self {
        let limits = budget.limits();
        let is_timed = limits.nodes.is_none() && limits.time.is_some();
        let at_once = threads.clamp(1, 2);
        let room = limits.memory.unwrap_or(u64::MAX) / (at_once * bytes_a_board(puzzle)) as u64;
        Self {
            budget,
            currency: if is_timed { Currency::Seconds } else { Currency::Nodes },
            turns: if is_timed { (2 / at_once) as f64 } else { 2.0 },
            widest: room.clamp(FIRST_WIDTH as u64, WIDEST as u64) as usize,
            began: Instant::now(),
            before: (0.0, 0),
            experience: None,
        }
    }

    /// The ration of each pass of the next round, unless too little is left to do any better.
    pub(super) fn next_round(&mut self, counters: &Counters) -> Result<Option<Ration>, Stop> {
        self.budget.check_nodes(counters.generated)?;
        self.budget.check_time()?;
        self.before = (self.currency.spent(self.began, counters), counters.expanded);
        let Self { currency, widest, .. } = *self;
        let Some(experience @ (spent, _)) = self.experience else {
            return Ok(Some(Ration { currency, amount: 0.0, experience: (1.0, 1.0), widest }));
        };
        let mut amount = self.left(counters).map_or(spent * GROWTH, |left| left / self.turns);
        if amount > spent * GROWTH * GROWTH / 2.0 {
            // A round of about an eighth comes before the last, and so on.
            amount *= 1.0 - 1.0 / GROWTH;
            while amount > spent * GROWTH * GROWTH / 2.0 {
                amount /= GROWTH;
            }
        }
        Ok((amount > spent / 2.0).then_some(Ration { currency, amount, experience, widest }))
    }

    /// Learns what the round that has just ended cost.
    pub(super) fn note_round(&mut self, counters: &Counters) {
        let spent = self.currency.spent(self.began, counters) - self.before.0;
        let expanded = (counters.expanded - self.before.1) as f64;
        self.experience = Some(((spent / self.turns).max(1e-6), (expanded / 2.0).max(1.0)));
    }

    fn left(&self, counters: &Counters) -> Option<f64> {
        let limits = self.budget.limits();
        let (whole, left) = match self.currency {
            Currency::Nodes => (limits.nodes? as f64, (limits.nodes? - counters.generated) as f64),
            Currency::Seconds => {
                (limits.time?.as_secs_f64(), self.budget.time_left()?.as_secs_f64())
            }
        };
        Some(left - whole * (1.0 - PLANNED))
    }
}

/// The most that a beam holds for each board of its width: two layers with their children, the
/// memory of recent boards, and half a byte for each layer's paths.
fn bytes_a_board(puzzle: &Puzzle) -> usize {
    let node = with_cells!(puzzle, CELLS => size_of::<Urged<CELLS>>());
    (node + size_of::<Brood>()) * 9 / 4 + 200 + puzzle.manhattan_distance() as usize
}
