//! The verdict on an answer, which believes nothing that the solver says of it.

use crate::Error;
use crate::attempt::{Attempt, Effort};
use crate::promise::Claim;
use slidebench_core::{Guarantee, Incumbent, Limits, Metric, Path, Puzzle, Stop};
use slidebench_instances::Instance;
use slidebench_results::Status;

/// What one answer is held to.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub instance: &'a Instance,
    pub guarantee: Guarantee,
    pub limits: Limits,
}

/// All that a solver gave.
pub struct Answer {
    pub result: Result<Path, Stop>,
    pub incumbents: Vec<Incumbent>,
    /// Why the result is the last incumbent, if it is.
    pub cut_short: Option<Stop>,
}

impl Answer {
    /// What is left of this answer after an interruption: the last path offered, if any.
    pub fn interrupted(self) -> Self {
        let result = self.incumbents.last().map(|best| best.path.clone()).ok_or(Stop::Interrupted);
        Self { result, cut_short: Some(Stop::Interrupted), ..self }
    }
}

impl From<Result<Path, Stop>> for Answer {
    fn from(result: Result<Path, Stop>) -> Self {
        Self { result, incumbents: Vec::new(), cut_short: None }
    }
}

impl Judge<'_> {
    /// # Errors
    /// If the user cancelled the search.
    pub fn verdict(self, answer: Answer, effort: Effort) -> Result<Attempt, Error> {
        let Answer { result, incumbents, cut_short } = answer;
        let passed = self.limit_passed(&effort);
        let mut attempt = match result {
            Err(Stop::Interrupted) => return Err(Error::Interrupted),
            Err(Stop::Unsolvable) => self.on_unsolvable(passed),
            Err(stop) => stopped(stop),
            Ok(path) => match (self.on_path(path), passed, incumbents.last()) {
                (attempt, None, _) | (attempt @ Attempt { status: Status::Wrong, .. }, ..) => {
                    Attempt { cut_short, ..attempt }
                }
                (_, Some(limit), None) => stopped(limit),
                // A path can be offered only within the limits.
                (_, limit, Some(best)) => {
                    Attempt { cut_short: cut_short.or(limit), ..self.on_path(best.path.clone()) }
                }
            },
        };
        attempt.effort = effort;
        Ok(self.with_incumbents(attempt, incumbents))
    }

    /// The verdict on a length that comes with no path.
    pub fn verdict_on_length(self, length: u32, effort: Effort) -> Attempt {
        let (puzzle, cost) = (self.instance.puzzle(), length.into());
        let fault = impossibility(puzzle, length).or_else(|| self.broken_promise(cost, false));
        let attempt = match (fault, self.limit_passed(&effort)) {
            (None, Some(limit)) => stopped(limit),
            (fault, _) => answered(None, Some(cost), fault),
        };
        Attempt { effort, ..attempt }
    }

    fn on_unsolvable(self, passed: Option<Stop>) -> Attempt {
        if self.instance.puzzle().is_solvable() {
            return answered(
                None,
                None,
                Some("the solver says unsolvable, but a path exists".into()),
            );
        }
        stopped(passed.unwrap_or(Stop::Unsolvable))
    }

    fn on_path(self, path: Path) -> Attempt {
        let puzzle = self.instance.puzzle();
        let cost = cost_of(puzzle, &path);
        let fault = puzzle.replay(&path).err().map(|error| error.to_string());
        let fault = fault.or_else(|| self.broken_promise(cost?, true));
        answered(Some(path), cost, fault)
    }

    /// `attempt`, with the cost of each offered path. One that does not replay makes it wrong.
    fn with_incumbents(self, mut attempt: Attempt, incumbents: Vec<Incumbent>) -> Attempt {
        let puzzle = self.instance.puzzle();
        for (Incumbent { found_after, path, .. }, number) in incumbents.into_iter().zip(1..) {
            match puzzle.replay(&path) {
                Ok(()) => {
                    attempt.incumbents.extend(cost_of(puzzle, &path).map(|it| (found_after, it)))
                }
                Err(_) if attempt.status == Status::Wrong => {}
                Err(error) => {
                    attempt.status = Status::Wrong;
                    attempt.message = format!("offered path {number} is false: {error}");
                }
            }
        }
        // The last improvement may have been returned without being offered.
        if let (Status::Solved, Some(cost)) = (attempt.status, attempt.cost)
            && attempt.incumbents.last().is_some_and(|&(_, offered)| cost < offered)
        {
            attempt.incumbents.push((attempt.wall_time(), cost));
        }
        attempt
    }

    fn broken_promise(self, cost: f64, has_path: bool) -> Option<String> {
        let metric = self.instance.puzzle().metric();
        let claim = Claim { guarantee: self.guarantee, metric, cost, has_path };
        claim.fault_given(self.instance.cost_ceiling()?, "the corpus gives")
    }

    /// An answer found past a limit does not count, however seldom the solver checks its budget.
    fn limit_passed(self, effort: &Effort) -> Option<Stop> {
        fn passes<Amount: Ord>(spent: Option<Amount>, limit: Option<Amount>) -> bool {
            limit.is_some() && spent > limit
        }
        if passes(effort.peak.map(|(bytes, _)| bytes), self.limits.memory) {
            return Some(Stop::MemoryLimit);
        }
        passes(effort.wall, self.limits.time).then_some(Stop::TimeLimit)
    }
}

fn answered(path: Option<Path>, cost: Option<f64>, fault: Option<String>) -> Attempt {
    let status = if fault.is_some() { Status::Wrong } else { Status::Solved };
    Attempt { status, path, cost, message: fault.unwrap_or_default(), ..Attempt::default() }
}

fn stopped(stop: Stop) -> Attempt {
    let (status, message) = match stop {
        Stop::Unsolvable => (Status::Unsolvable, String::new()),
        Stop::TimeLimit => (Status::TimeLimit, String::new()),
        Stop::MemoryLimit => (Status::MemoryLimit, String::new()),
        Stop::NodeLimit => (Status::NodeLimit, String::new()),
        Stop::GaveUp => (Status::GaveUp, String::new()),
        failure => (Status::Error, failure.to_string()),
    };
    Attempt::without_path(status, message, Effort::default())
}

/// Unit cost takes no second replay.
fn cost_of(puzzle: &Puzzle, path: &Path) -> Option<f64> {
    if puzzle.metric() == Metric::Unit { Some(path.len() as f64) } else { puzzle.cost(path) }
}

/// Why no path can have `length` moves, where that takes no search to see.
fn impossibility(puzzle: &Puzzle, length: u32) -> Option<String> {
    let least = puzzle.manhattan_distance();
    let reason = if !puzzle.is_solvable() {
        "the board is unsolvable".into()
    } else if length < least {
        format!("the Manhattan distance is {least}")
    } else if length % 2 != least % 2 {
        format!("every path has an {} length", ["even", "odd"][least as usize % 2])
    } else {
        return None;
    };
    Some(format!("no path has {length} moves: {reason}"))
}
