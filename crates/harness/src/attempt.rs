//! One solver's try at one board, and the verdict on it.

use crate::Error;
use slidebench_core::{Counters, Guarantee, Limits, Path, Stop};
use slidebench_instances::Instance;
use slidebench_results::{MemoryKind, Status};
use std::time::Duration;

/// One solver's try at one board, as the harness judged it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// How it ended.
    pub status: Status,
    /// The path that the solver gave, even if it is wrong.
    pub path: Option<Path>,
    /// Why, for `unsupported`, `wrong` and `error`.
    pub message: String,
    pub(crate) cost: Cost,
}

/// What an attempt took. All of it is unknown where no search ran.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cost {
    pub wall: Option<Duration>,
    pub cpu: Option<Duration>,
    pub peak: Option<(u64, MemoryKind)>,
    pub table_bytes: Option<u64>,
    pub counters: Option<Counters>,
    pub start_heuristic: Option<u32>,
}

impl Attempt {
    /// How long the search took, or 0 if there was none.
    pub fn wall_time(&self) -> Duration {
        self.cost.wall.unwrap_or_default()
    }

    /// How many boards the search generated, or 0 if that is unknown.
    pub fn generated(&self) -> u64 {
        self.cost.counters.map_or(0, |counters| counters.generated)
    }

    pub(crate) fn without_path(status: Status, message: impl Into<String>, cost: Cost) -> Self {
        Self { status, path: None, message: message.into(), cost }
    }

    /// Judges `answer`, believing nothing that the solver says of it.
    pub(crate) fn judge(
        answer: Result<Path, Stop>,
        cost: Cost,
        instance: &Instance,
        guarantee: Guarantee,
        limits: Limits,
    ) -> Result<Self, Error> {
        let in_limits = |status| (cost.limit_passed(limits).unwrap_or(status), String::new());
        let (status, message) = match &answer {
            Ok(path) => match fault_of(path, instance, guarantee) {
                Some(fault) => (Status::Wrong, fault),
                None => in_limits(Status::Solved),
            },
            Err(Stop::Unsolvable) if instance.puzzle().is_solvable() => {
                (Status::Wrong, "the solver says unsolvable, but a path exists".into())
            }
            Err(Stop::Unsolvable) => in_limits(Status::Unsolvable),
            Err(Stop::TimeLimit) => (Status::TimeLimit, String::new()),
            Err(Stop::MemoryLimit) => (Status::MemoryLimit, String::new()),
            Err(Stop::NodeLimit) => (Status::NodeLimit, String::new()),
            Err(Stop::Interrupted) => return Err(Error::Interrupted),
            Err(failure) => (Status::Error, failure.to_string()),
        };
        let path = answer.ok().filter(|_| matches!(status, Status::Solved | Status::Wrong));
        Ok(Self { status, path, message, cost })
    }
}

impl Cost {
    /// An answer found past a limit does not count, however seldom the solver checks its budget.
    fn limit_passed(&self, limits: Limits) -> Option<Status> {
        if self.peak.zip(limits.memory).is_some_and(|((peak, _), limit)| peak > limit) {
            return Some(Status::MemoryLimit);
        }
        let is_late = self.wall.zip(limits.time).is_some_and(|(wall, limit)| wall > limit);
        is_late.then_some(Status::TimeLimit)
    }
}

fn fault_of(path: &Path, instance: &Instance, guarantee: Guarantee) -> Option<String> {
    if let Err(error) = instance.puzzle().replay(path) {
        return Some(error.to_string());
    }
    let optimal = instance.optimal_length()?;
    broken_promise(guarantee, path.len(), optimal as usize, "the corpus gives")
}

/// Why a path of `length` breaks `guarantee`, if it does, when `witness` has one of `shorter`.
pub(crate) fn broken_promise(
    guarantee: Guarantee,
    length: usize,
    shorter: usize,
    witness: &str,
) -> Option<String> {
    (!guarantee.allows(length, shorter)).then(|| {
        format!("the guarantee is {guarantee}, but the length is {length} and {witness} {shorter}")
    })
}
