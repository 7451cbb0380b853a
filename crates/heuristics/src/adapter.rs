//! Lets every search read a user's heuristic, and holds that heuristic to its promise.

use crate::BatchHeuristic;
use slidebench_core::{Board, Metric};
use slidebench_search::{Cost, Costs, Estimate, Estimator, Quality, Slide, Update, parts::State};
use std::marker::PhantomData;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// Unpacks each state for a user's heuristic.
pub(crate) struct Adapter<S> {
    call: Mutex<Call>,
    prefers_batches: bool,
    /// What it is held to, which is only as much as the search relies on.
    quality: Quality,
    costs: Costs,
    fault: OnceLock<String>,
    state: PhantomData<S>,
}

/// The heuristic, with the boards and the estimates of its last call, whose room the next reuses.
/// There is always at least one board.
struct Call {
    heuristic: Box<dyn BatchHeuristic>,
    boards: Vec<Board>,
    estimates: Vec<f64>,
}

impl<S: State> Adapter<S> {
    pub(crate) fn new(
        heuristic: Box<dyn BatchHeuristic>,
        prefers_batches: bool,
        quality: Quality,
        goal: &Board,
        metric: Metric,
    ) -> Self {
        let adapter = Self {
            call: Mutex::new(Call { heuristic, boards: vec![goal.clone()], estimates: vec![0.0] }),
            prefers_batches,
            quality,
            costs: Costs::new(metric, goal.shape()),
            fault: OnceLock::new(),
            state: PhantomData,
        };
        if quality >= Quality::Admissible
            && let at_goal @ 1.. = adapter.evaluate(S::pack(goal)).value
        {
            let at_goal = adapter.costs.number(at_goal);
            adapter.fail(|| format!("the heuristic is {at_goal} at the goal, not 0"));
        }
        adapter
    }

    /// Calls the heuristic, and returns the boards with their estimates.
    fn ask(&self, states: impl ExactSizeIterator<Item = S>) -> MutexGuard<'_, Call> {
        let mut call = self.call.lock().unwrap_or_else(PoisonError::into_inner);
        let (Call { heuristic, boards, estimates }, count) = (&mut *call, states.len());
        if boards.len() < count {
            boards.resize(count, boards[0].clone());
            estimates.resize(count, 0.0);
        }
        states.zip(&mut *boards).for_each(|(state, board)| state.unpack_into(board));
        let (boards, estimates) = (&boards[..count], &mut estimates[..count]);
        estimates.fill(f64::NAN);
        if self.fault.get().is_none()
            && count > 0
            && let Err(cause) = heuristic.estimate_all(boards, estimates)
        {
            self.fail(|| format!("the heuristic failed: {cause}"));
        }
        call
    }

    /// The estimate at `index` of the last call, as a cost.
    fn answer(&self, call: &Call, index: usize) -> Cost {
        /// More moves than any board within the limit on cells needs.
        const ABSURD_LENGTH: f64 = (1 << 17) as f64;
        /// Leaves room to add g, and still fits a `Cost`.
        const GREATEST: f64 = (1_u64 << 60) as f64;
        let (board, number) = (&call.boards[index], call.estimates[index]);
        let absurd = ABSURD_LENGTH * self.costs.metric().cost(u8::MAX).max(1.0);
        if number.is_nan() {
            self.fail(|| format!("the heuristic gave no number for {board}"));
        } else if number > absurd && self.quality >= Quality::Admissible {
            self.fail(|| format!("the heuristic is {number} at {board}, far too high"));
            return 0;
        }
        (number * self.costs.one() as f64 + 0.5).clamp(0.0, GREATEST) as Cost
    }

    /// The same, for the child that `slide` made from a board whose estimate was `before`.
    fn answer_after(&self, call: &Call, index: usize, before: Cost, slide: Slide) -> Estimate<()> {
        let (after, cost) = (self.answer(call, index), self.costs.of(slide.tile));
        if self.quality < Quality::Consistent {
            return after.into();
        }
        // Where costs are themselves rounded, each tile's share of an estimate may be out a little.
        let rounding = self.costs.one() >> 30;
        if before.abs_diff(after) > cost + rounding {
            self.fail(|| {
                let [before, after] = [before, after].map(|value| self.costs.number(value));
                let (tile, board) = (slide.tile, &call.boards[index]);
                format!(
                    "the heuristic is not consistent: it goes from {before} to {after} as tile \
                     {tile} moves to make {board}"
                )
            });
        }
        // A fast path relies on consistency even in the moment before it hears of the fault.
        after.clamp(before.saturating_sub(cost), before + cost).into()
    }

    #[cold]
    fn fail(&self, describe: impl FnOnce() -> String) {
        self.fault.get_or_init(describe);
    }
}

impl<S: State> Estimator for Adapter<S> {
    type State = S;
    type Memo = ();

    const IS_FOREIGN: bool = true;

    fn evaluate(&self, state: S) -> Estimate<()> {
        self.answer(&self.ask([state].into_iter()), 0).into()
    }

    #[inline(never)]
    fn update(&self, parent: Estimate<()>, child: S, slide: Slide) -> Estimate<()> {
        self.answer_after(&self.ask([child].into_iter()), 0, parent.value, slide)
    }

    fn prefers_batches(&self) -> bool {
        self.prefers_batches
    }

    fn update_all(&self, updates: &mut [Update<Self>]) {
        let call = self.ask(updates.iter().map(|&(_, child, _)| child));
        for (index, (estimate, _, slide)) in updates.iter_mut().enumerate() {
            *estimate = self.answer_after(&call, index, estimate.value, *slide);
        }
    }

    fn fault(&self) -> Option<&str> {
        self.fault.get().map(String::as_str)
    }
}
