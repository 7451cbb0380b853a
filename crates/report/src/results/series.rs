//! One solver's runs on one corpus.

use crate::statistics::{geometric_mean, mean, median};
use crate::units;
use slidebench_core::{Guarantee, Metric};
use slidebench_results::{MemoryKind, Record, Status};
use std::num::NonZeroU32;

/// What is measured of a solved board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Memory,
    Tables,
    Expanded,
    Generated,
    Reexpanded,
    Necessary,
    /// The most boards held at once.
    Held,
    /// The path's cost, which at unit cost is its length.
    Cost,
    /// Wall time in nanoseconds: the median of the repeats.
    Time,
}

/// The measures before [`Measure::Time`], of which a cell keeps the largest.
const COUNTS: usize = Measure::Time as usize;

impl Measure {
    /// A value of this measure, rounded and with its unit.
    pub fn write(self, value: f64, metric: Metric) -> String {
        match self {
            Self::Time => units::duration(value),
            Self::Memory | Self::Tables => units::bytes(value),
            Self::Cost if metric == Metric::Inverse => format!("{value:.3}"),
            Self::Cost => format!("{value:.1}"),
            _ => units::whole(value),
        }
    }
}

#[derive(Debug)]
pub struct Series {
    pub solver: String,
    /// Whether this is an outside program, whose memory is its resident set.
    pub is_program: bool,
    /// The guarantee as it is written, and as it binds.
    pub guarantee: String,
    pub promise: Guarantee,
    pub threads: u32,
    pub time_limit_ns: Option<u64>,
    /// By instance.
    cells: Vec<Cell>,
    /// Every run's time. Those of one cell form a linked list, which costs 8 bytes a run.
    samples: Vec<Sample>,
}

/// The repeats of one run. Counts are the largest among the repeats that solved the board.
/// `generated` also takes in those that ran out of time, which give it a lower bound.
#[derive(Clone, Copy, Debug)]
struct Cell {
    latest: Link,
    best: Option<Status>,
    worst: Option<Status>,
    /// By measure. Not a number stands for unknown, in half the room of an `Option`.
    counts: [f64; COUNTS],
}

impl Cell {
    const EMPTY: Self = Self { latest: None, best: None, worst: None, counts: [f64::NAN; COUNTS] };

    fn raise(&mut self, measure: Measure, value: Option<f64>) {
        let count = &mut self.counts[measure as usize];
        *count = count.max(value.unwrap_or(f64::NAN));
    }
}

#[derive(Clone, Copy, Debug)]
struct Sample {
    /// Not a number, unless the run solved its board and was timed.
    nanoseconds: f32,
    earlier: Link,
}

/// A position in `samples`, from 1.
type Link = Option<NonZeroU32>;

impl Series {
    pub fn new(record: &Record) -> Self {
        Self {
            solver: record.solver.clone(),
            is_program: false,
            guarantee: record.guarantee.clone(),
            promise: record.guarantee.parse().unwrap_or(Guarantee::None),
            threads: 1,
            time_limit_ns: None,
            cells: Vec::new(),
            samples: Vec::new(),
        }
    }

    pub fn add(&mut self, board: usize, record: &Record) {
        self.is_program |= record.memory_kind == Some(MemoryKind::Resident);
        self.threads = self.threads.max(record.threads.unwrap_or(1));
        self.time_limit_ns = self.time_limit_ns.max(record.time_limit_ns);
        if self.cells.len() <= board {
            self.cells.resize(board + 1, Cell::EMPTY);
        }
        let cell = &mut self.cells[board];
        cell.worst = cell.worst.max(Some(record.status));
        cell.best = Some(cell.best.map_or(record.status, |best| best.min(record.status)));
        if record.status == Status::TimeLimit {
            cell.raise(Measure::Generated, record.generated.map(|count| count as f64));
        }
        let mut nanoseconds = f32::NAN;
        if record.status == Status::Solved {
            nanoseconds = record.wall_ns.map_or(f32::NAN, |time| time as f32);
            for (measure, count) in [
                (Measure::Memory, record.peak_bytes),
                (Measure::Tables, record.table_bytes),
                (Measure::Expanded, record.expanded),
                (Measure::Generated, record.generated),
                (Measure::Reexpanded, record.reexpanded),
                (Measure::Necessary, record.necessary),
                (Measure::Held, record.peak_states),
            ] {
                cell.raise(measure, count.map(|count| count as f64));
            }
            cell.raise(Measure::Cost, record.cost);
        }
        self.samples.push(Sample { nanoseconds, earlier: cell.latest });
        cell.latest = NonZeroU32::new(self.samples.len() as u32);
    }

    /// The worst status among the repeats, or none if the board was not run.
    pub fn status(&self, board: usize) -> Option<Status> {
        self.cells.get(board)?.worst
    }

    /// The best status among the repeats.
    pub fn best_status(&self, board: usize) -> Option<Status> {
        self.cells.get(board)?.best
    }

    /// The boards that were run.
    pub fn boards(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&board| self.status(board).is_some())
    }

    pub fn solved_boards(&self) -> Vec<usize> {
        self.boards().filter(|&board| self.solved(board)).collect()
    }

    /// The number of rows.
    pub fn runs(&self) -> usize {
        self.samples.len()
    }

    /// Whether every repeat solved the board.
    pub fn solved(&self, board: usize) -> bool {
        self.status(board) == Some(Status::Solved)
    }

    /// The number of boards with this status.
    pub fn count(&self, status: Status) -> usize {
        self.cells.iter().filter(|cell| cell.worst == Some(status)).count()
    }

    /// The time of each repeat, latest first, where it solved the board.
    pub fn times(&self, board: usize) -> impl Iterator<Item = Option<f64>> {
        let follow = |link: Link| link.map(|position| self.samples[position.get() as usize - 1]);
        let latest = self.cells.get(board).and_then(|cell| follow(cell.latest));
        std::iter::successors(latest, move |sample| follow(sample.earlier))
            .map(|sample| Some(f64::from(sample.nanoseconds)).filter(|time| !time.is_nan()))
    }

    /// The measure on a board that some repeat solved, if it is known.
    pub fn value(&self, measure: Measure, board: usize) -> Option<f64> {
        let cell = self.cells.get(board)?;
        match measure {
            Measure::Time => median(self.times(board).flatten().collect()),
            count => Some(cell.counts[count as usize]).filter(|value| !value.is_nan()),
        }
    }

    /// The known values of the measure on `boards`.
    pub fn values(&self, measure: Measure, boards: &[usize]) -> impl Iterator<Item = f64> {
        boards.iter().filter_map(move |&board| self.value(measure, board))
    }

    /// The values on `boards`, if all were solved: an average of fewer would leave out the hard ones.
    pub fn all_values(
        &self,
        measure: Measure,
        boards: &[usize],
    ) -> Option<impl Iterator<Item = f64>> {
        boards.iter().all(|&board| self.solved(board)).then(|| self.values(measure, boards))
    }

    /// The arithmetic mean of costs, and the geometric mean of any other measure.
    pub fn average(&self, measure: Measure, boards: &[usize]) -> Option<f64> {
        let values = self.all_values(measure, boards)?;
        if measure == Measure::Cost { mean(values) } else { geometric_mean(values) }
    }
}
