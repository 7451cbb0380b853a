//! One solver's runs on one corpus.

use crate::statistics::{geometric_mean, mean, median};
use crate::units;
use slidebench_results::{MemoryKind, Record, Status};
use std::num::NonZeroU32;

/// What is measured of a solved board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Wall time in nanoseconds: the median of the repeats.
    Time,
    Memory,
    Tables,
    Expanded,
    Generated,
    /// The most boards held at once.
    Held,
    Length,
}

impl Measure {
    /// A value of this measure, rounded and with its unit.
    pub fn write(self, value: f64) -> String {
        match self {
            Self::Time => units::duration(value),
            Self::Memory | Self::Tables => units::bytes(value),
            Self::Expanded | Self::Generated | Self::Held => units::whole(value),
            Self::Length => format!("{value:.1}"),
        }
    }
}

#[derive(Debug, Default)]
pub struct Series {
    pub solver: String,
    /// Whether this is an outside program, whose memory is its resident set.
    pub is_program: bool,
    pub guarantee: String,
    pub threads: u32,
    pub time_limit_ns: Option<u64>,
    /// By instance.
    cells: Vec<Cell>,
    /// Every run's time. Those of one cell form a linked list, which costs 8 bytes a run.
    samples: Vec<Sample>,
}

/// The repeats of one run. Counts are the largest among the repeats that solved the board.
/// `generated` also takes in those that ran out of time, which give it a lower bound.
#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    latest: Link,
    best: Option<Status>,
    worst: Option<Status>,
    memory: Count,
    tables: Count,
    expanded: Count,
    generated: Count,
    held: Count,
    length: Count,
}

#[derive(Clone, Copy, Debug)]
struct Sample {
    /// Not a number, unless the run solved its board and was timed.
    nanoseconds: f32,
    earlier: Link,
}

/// A position in `samples`, from 1.
type Link = Option<NonZeroU32>;

/// An `Option<u64>` in half the room: 0 is unknown, and any other value is one too large.
#[derive(Clone, Copy, Debug, Default)]
struct Count(u64);

impl Count {
    fn raise_to(&mut self, value: Option<u64>) {
        self.0 = self.0.max(value.map_or(0, |value| value.saturating_add(1)));
    }

    fn get(self) -> Option<f64> {
        self.0.checked_sub(1).map(|value| value as f64)
    }
}

impl Series {
    pub fn new(record: &Record) -> Self {
        let (solver, guarantee) = (record.solver.clone(), record.guarantee.clone());
        Self { solver, guarantee, ..Self::default() }
    }

    pub fn add(&mut self, board: usize, record: &Record) {
        self.is_program |= record.memory_kind == Some(MemoryKind::Resident);
        self.threads = self.threads.max(record.threads.unwrap_or(1));
        self.time_limit_ns = self.time_limit_ns.max(record.time_limit_ns);
        if self.cells.len() <= board {
            self.cells.resize(board + 1, Cell::default());
        }
        let cell = &mut self.cells[board];
        cell.worst = cell.worst.max(Some(record.status));
        cell.best = Some(cell.best.map_or(record.status, |best| best.min(record.status)));
        if record.status == Status::TimeLimit {
            cell.generated.raise_to(record.generated);
        }
        let mut nanoseconds = f32::NAN;
        if record.status == Status::Solved {
            nanoseconds = record.wall_ns.map_or(f32::NAN, |time| time as f32);
            cell.memory.raise_to(record.peak_bytes);
            cell.tables.raise_to(record.table_bytes);
            cell.expanded.raise_to(record.expanded);
            cell.generated.raise_to(record.generated);
            cell.held.raise_to(record.peak_states);
            cell.length.raise_to(record.length);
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
            Measure::Memory => cell.memory.get(),
            Measure::Tables => cell.tables.get(),
            Measure::Expanded => cell.expanded.get(),
            Measure::Generated => cell.generated.get(),
            Measure::Held => cell.held.get(),
            Measure::Length => cell.length.get(),
        }
    }

    /// The known values of the measure on `boards`.
    pub fn values(&self, measure: Measure, boards: &[usize]) -> impl Iterator<Item = f64> {
        boards.iter().filter_map(move |&board| self.value(measure, board))
    }

    /// The arithmetic mean of lengths, and the geometric mean of any other measure. There is none
    /// unless all of `boards` were solved, since it would leave out the hard ones.
    pub fn average(&self, measure: Measure, boards: &[usize]) -> Option<f64> {
        if !boards.iter().all(|&board| self.solved(board)) {
            return None;
        }
        let values = self.values(measure, boards);
        if measure == Measure::Length { mean(values) } else { geometric_mean(values) }
    }
}
