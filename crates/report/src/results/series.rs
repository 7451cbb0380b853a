//! One solver's runs on one corpus, under one label.

use super::cell::{Cell, Link};
use super::failures::Failures;
use super::measure::Measure;
use super::method::{Clock, Method};
use crate::statistics::{mean, median};
use rustc_hash::FxHashMap;
use slidebench_core::Guarantee;
use slidebench_results::{MemoryKind, Record, Status};
use std::num::NonZeroU32;

#[derive(Debug)]
pub struct Series {
    pub solver: String,
    /// The build or variant, or nothing.
    pub label: String,
    /// Whether this is an outside program, whose memory is its resident set.
    pub is_program: bool,
    /// The guarantee as it is written, and as it binds.
    pub guarantee: String,
    pub promise: Guarantee,
    pub threads: u32,
    pub time_limit_ns: Option<u64>,
    pub failures: Failures,
    /// Whether two commands solved a board with different counts, which one build would not do.
    pub is_inconsistent: bool,
    pub(super) method: Method,
    /// By instance.
    cells: Vec<Cell>,
    /// Every run's times. Those of one cell form a linked list, which costs 12 bytes a run.
    samples: Vec<Sample>,
    /// By instance, from the first repeat that solved it.
    incumbents: FxHashMap<usize, Box<[(f64, f64)]>>,
}

/// Within a corpus, a solver and a label have one series.
impl PartialEq for Series {
    fn eq(&self, other: &Self) -> bool {
        (&self.solver, &self.label) == (&other.solver, &other.label)
    }
}

#[derive(Clone, Copy, Debug)]
struct Sample {
    /// By clock. Not a number, unless the run solved its board and was timed.
    nanoseconds: [f32; 2],
    earlier: Link,
}

impl Sample {
    fn time(self, clock: Clock) -> Option<f64> {
        Some(f64::from(self.nanoseconds[clock as usize])).filter(|time| !time.is_nan())
    }
}

impl Series {
    pub fn new(record: &Record, label: &str, method: Method) -> Self {
        Self {
            solver: record.solver.clone(),
            label: label.into(),
            is_program: false,
            guarantee: record.guarantee.clone(),
            promise: record.guarantee.parse().unwrap_or(Guarantee::None),
            threads: 1,
            time_limit_ns: None,
            failures: Failures::default(),
            is_inconsistent: false,
            method,
            incumbents: FxHashMap::default(),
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
        let (cell, is_solved) = (&mut self.cells[board], record.status == Status::Solved);
        if record.status > Status::Unsolvable {
            self.failures.add(board, record, cell.worst);
        }
        if is_solved && !record.incumbents.is_empty() {
            self.incumbents.entry(board).or_insert_with(|| parse_incumbents(&record.incumbents));
        }
        self.is_inconsistent |= is_solved && cell.is_contradicted_by(record);
        cell.add(record);
        let time = |time: Option<u64>| time.filter(|_| is_solved).map_or(f32::NAN, |it| it as f32);
        let nanoseconds = [record.wall_ns, record.cpu_ns].map(time);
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

    fn samples(&self, board: usize) -> impl Iterator<Item = Sample> {
        let follow = |link: Link| link.map(|position| self.samples[position.get() as usize - 1]);
        let latest = self.cells.get(board).and_then(|cell| follow(cell.latest));
        std::iter::successors(latest, move |sample| follow(sample.earlier))
    }

    /// The time of each repeat, latest first, where it solved the board.
    pub fn times(&self, board: usize) -> impl Iterator<Item = Option<f64>> {
        self.samples(board).map(|sample| sample.time(self.method.clock))
    }

    /// Whether any run has a time on this clock.
    pub fn is_timed(&self, clock: Clock) -> bool {
        self.samples.iter().any(|sample| sample.time(clock).is_some())
    }

    /// The wall time and the CPU time of all runs that solved their board and have both.
    pub fn total_times(&self) -> (f64, f64) {
        let both = |sample: &Sample| sample.time(Clock::Wall).zip(sample.time(Clock::Cpu));
        self.samples
            .iter()
            .filter_map(both)
            .fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1))
    }

    /// The cost of a path that reaches the goal, even if it is longer than promised.
    pub fn valid_cost(&self, board: usize) -> Option<f64> {
        match self.status(board)? {
            Status::Solved => self.value(Measure::Cost, board),
            Status::Wrong => self.failures.excessive_cost(board),
            _ => None,
        }
    }

    /// The wall time and the cost of each better path that an anytime solver found.
    pub fn incumbents(&self, board: usize) -> &[(f64, f64)] {
        self.incumbents.get(&board).map_or(&[], |paths| paths)
    }

    pub fn is_anytime(&self) -> bool {
        !self.incumbents.is_empty()
    }

    /// Whether the time limit stopped a repeat that had a path in hand.
    pub fn was_stopped(&self, board: usize) -> bool {
        let limit = self.time_limit_ns.map_or(f32::INFINITY, |limit| limit as f32);
        self.samples(board).any(|sample| sample.nanoseconds[Clock::Wall as usize] >= limit)
    }

    /// Whether the board is solved, and the same build would give the same count again. Threads
    /// take turns by chance, and the clock decides how far a solver that it stops has come.
    pub fn is_repeatable(&self, measure: Measure, board: usize) -> bool {
        let varies = match measure {
            Measure::Time => true,
            Measure::Cost => false,
            Measure::Memory => self.threads > 1 || self.is_program,
            _ => self.threads > 1,
        };
        self.solved(board) && !varies && !self.was_stopped(board)
    }

    /// The measure on a board that some repeat solved, if it is known.
    pub fn value(&self, measure: Measure, board: usize) -> Option<f64> {
        let cell = self.cells.get(board)?;
        match measure {
            Measure::Time => median(self.times(board).flatten().collect()),
            count => cell.count(count),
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

    /// The arithmetic mean of costs, and the chosen mean of any other measure.
    pub fn average(&self, measure: Measure, boards: &[usize]) -> Option<f64> {
        let values = self.all_values(measure, boards)?;
        if measure == Measure::Cost { mean(values) } else { self.method.mean.of(values) }
    }
}

/// Pairs such as `1200:54 90000:48`. What is no such pair of amounts is passed over.
fn parse_incumbents(text: &str) -> Box<[(f64, f64)]> {
    let amount = |text: &str| text.parse().ok().filter(|it| (0.0..f64::INFINITY).contains(it));
    let pair =
        |word: &str| word.split_once(':').and_then(|(time, cost)| amount(time).zip(amount(cost)));
    text.split_whitespace().filter_map(pair).collect()
}
