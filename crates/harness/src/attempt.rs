//! One solver's try at one board, and its row.

use crate::Error;
use slidebench_core::{Board, Counters, Extra, Guarantee, Path, Stop};
use slidebench_instances::Instance;
use slidebench_results::{MemoryKind, Record, Status};
use std::time::Duration;

/// One solver's try at one board, as the harness judged it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Attempt {
    /// How it ended.
    pub status: Status,
    /// The path that the solver gave, even if it is wrong.
    pub path: Option<Path>,
    /// The cost of that path, or the length that a program gave alone.
    pub cost: Option<f64>,
    /// Why, for `unsupported`, `wrong` and `error`.
    pub message: String,
    /// What ended an anytime search early, whose path is then the best that it had.
    pub cut_short: Option<Stop>,
    /// When an anytime search found each better path, and its cost.
    pub incumbents: Vec<(Duration, f64)>,
    pub(crate) effort: Effort,
    pub(crate) terms: Terms,
}

/// What an attempt took. All of it is unknown where no search ran.
#[derive(Clone, Debug, Default)]
pub(crate) struct Effort {
    pub wall: Option<Duration>,
    pub cpu: Option<Duration>,
    pub peak: Option<(u64, MemoryKind)>,
    pub table_bytes: Option<u64>,
    pub expanded: Option<u64>,
    pub generated: Option<u64>,
    pub peak_states: Option<u64>,
    pub reexpanded: Option<u64>,
    pub necessary: Option<u64>,
    pub extra: Extra,
    pub start_heuristic: Option<f64>,
}

impl Effort {
    /// What a search has counted. A solver that counts nothing leaves it unknown, and not 0.
    pub fn counted(counters: Counters, extra: Extra) -> Self {
        let Counters { expanded, generated, peak_states, reexpanded, necessary, .. } = counters;
        let is_counting = expanded | generated | peak_states != 0;
        Self {
            expanded: is_counting.then_some(expanded),
            generated: is_counting.then_some(generated),
            peak_states: (peak_states > 0).then_some(peak_states),
            reexpanded,
            necessary,
            extra,
            ..Self::default()
        }
    }
}

/// Who made an attempt, and under which time limit.
#[derive(Clone, Debug, Default)]
pub(crate) struct Terms {
    pub solver: String,
    pub guarantee: Option<Guarantee>,
    pub threads: Option<usize>,
    pub time_limit: Option<Duration>,
}

impl Attempt {
    /// How long the search took, or 0 if there was none.
    pub fn wall_time(&self) -> Duration {
        self.effort.wall.unwrap_or_default()
    }

    /// How many boards the search generated, or 0 if that is unknown.
    pub fn generated(&self) -> u64 {
        self.effort.generated.unwrap_or_default()
    }

    /// Adds the time and the work of an `earlier` attempt on the same board, which this one took
    /// over from.
    pub fn include(&mut self, earlier: &Self) {
        fn add<Amount: std::iter::Sum + Copy>(total: &mut Option<Amount>, more: Option<Amount>) {
            *total = total.map(|total| more.into_iter().chain([total]).sum());
        }
        add(&mut self.effort.wall, earlier.effort.wall);
        add(&mut self.effort.cpu, earlier.effort.cpu);
        add(&mut self.effort.expanded, earlier.effort.expanded);
        add(&mut self.effort.generated, earlier.effort.generated);
    }

    /// The row of this attempt on `instance`, as the first repeat on the first board of `corpus`.
    pub fn record(&self, corpus: &str, instance: &Instance) -> Record {
        let Self { effort, terms, path, .. } = self;
        let puzzle = instance.puzzle();
        let incumbent = |&(time, cost): &(Duration, f64)| format!("{}:{cost}", time.as_nanos());
        Record {
            corpus: corpus.into(),
            id: instance.id().into(),
            size: puzzle.shape().to_string(),
            board: written(puzzle.start()),
            goal: written(puzzle.goal()),
            solver: terms.solver.clone(),
            repeat: 1,
            status: self.status,
            length: path.as_ref().map(|path| path.len() as u64).or(self.cost.map(|it| it as u64)),
            optimal_length: instance.optimal_length().map(u64::from),
            moves: path.as_ref().map_or_else(String::new, Path::to_string),
            wall_ns: effort.wall.map(nanoseconds),
            cpu_ns: effort.cpu.map(nanoseconds),
            peak_bytes: effort.peak.map(|(bytes, _)| bytes),
            table_bytes: effort.table_bytes,
            expanded: effort.expanded,
            generated: effort.generated,
            peak_states: effort.peak_states,
            message: self.message.clone(),
            guarantee: terms.guarantee.unwrap_or(Guarantee::None).to_string(),
            threads: terms.threads.map(|threads| threads as u32),
            start_heuristic: effort.start_heuristic,
            memory_kind: effort.peak.map(|(_, kind)| kind),
            time_limit_ns: terms.time_limit.map(nanoseconds),
            instance: 1,
            metric: puzzle.metric(),
            cost: self.cost,
            optimal_cost: instance.optimal_cost(),
            reexpanded: effort.reexpanded,
            necessary: effort.necessary,
            incumbents: self.incumbents.iter().map(incumbent).collect::<Vec<_>>().join(" "),
            extra: effort.extra.to_string(),
            label: String::new(),
            reference_length: instance.reference_length().map(u64::from),
        }
    }

    /// An interrupted search has not had its whole budget, so it is no result.
    pub(crate) fn unless_interrupted(self) -> Result<Self, Error> {
        if self.cut_short == Some(Stop::Interrupted) { Err(Error::Interrupted) } else { Ok(self) }
    }

    pub(crate) fn without_path(status: Status, message: impl Into<String>, effort: Effort) -> Self {
        Self { status, message: message.into(), effort, ..Self::default() }
    }
}

/// As `to_string`, but without the formatter, which would show in short runs.
fn written(board: &Board) -> String {
    let mut text = String::with_capacity(4 * board.tiles().len());
    for row in board.tiles().chunks(board.shape().columns()) {
        for &tile in row {
            let places = [100, 10, 1].into_iter().filter(|&place| tile >= place || place == 1);
            text.extend(places.map(|place| char::from(b'0' + tile / place % 10)));
            text.push(' ');
        }
        text.pop();
        text.push('/');
    }
    if board.shape().rows() > 1 {
        text.pop();
    }
    text
}

pub(crate) fn nanoseconds(duration: Duration) -> u64 {
    duration.as_nanos().try_into().unwrap_or(u64::MAX)
}

#[cfg(test)]
mod tests {
    use slidebench_core::{NamedGoal, Shape};

    #[test]
    fn a_board_is_written_as_it_displays() {
        for (rows, columns) in [(1, 2), (2, 1), (3, 4), (16, 16)] {
            let board = NamedGoal::default().board(Shape::new(rows, columns).unwrap());
            assert_eq!(super::written(&board), board.to_string());
        }
    }
}
