//! Where each run's row lies, and the shortest path known for each instance.

use super::rows;
use crate::Error;
use crate::grid::Grid;
use slidebench_results::{Record, Status};
use std::num::NonZero;

pub struct Index {
    grid: Grid,
    /// By the run's number. No row is at 0, where the header is.
    offsets: Vec<Option<NonZero<u64>>>,
    /// By instance, the least length of a path that replayed.
    shortest: Vec<Option<u32>>,
}

impl Index {
    pub fn new(grid: Grid) -> Self {
        Self { grid, offsets: Vec::new(), shortest: Vec::new() }
    }

    /// Notes that `record` lies at `offset`. Of two rows for one run, the first counts.
    /// Returns whether the grid has such a run.
    pub fn insert(&mut self, record: &Record, offset: u64) -> bool {
        let (repeat, instance) = (from_zero(record.repeat.into()), from_zero(record.instance));
        let Some(number) = self.grid.number(repeat, instance, &record.solver) else { return false };
        let known = grow_to(&mut self.offsets, number);
        *known = known.or(NonZero::new(offset));
        if let (Status::Solved, Some(length)) = (record.status, record.length) {
            let shortest = grow_to(&mut self.shortest, instance);
            *shortest = shortest.iter().copied().chain(length.try_into().ok()).min();
        }
        true
    }

    /// Notes every whole row of a file, and returns where the last one ends.
    pub fn insert_all(&mut self, reader: rows::Reader<'_>) -> Result<u64, Error> {
        reader.scan(|record, offset| Ok(self.insert(&record, offset)))
    }

    pub fn holds(&self, repeat: usize, instance: usize, solver: &str) -> bool {
        let number = self.grid.number(repeat, instance, solver);
        number.and_then(|number| *self.offsets.get(number)?).is_some()
    }

    /// How many runs of `other` have their row here.
    pub fn count_within(&self, other: &Grid) -> usize {
        let held = (0..self.offsets.len()).filter(|&number| self.offsets[number].is_some());
        let solvers = &self.grid.solvers;
        held.map(|number| self.grid.run(number))
            .filter_map(|run| other.number(run.repeat, run.instance, &solvers[run.solver]))
            .count()
    }

    /// The offset of every row, in plan order.
    pub fn offsets(&self) -> impl Iterator<Item = u64> {
        self.offsets.iter().flatten().map(|offset| offset.get())
    }

    /// The least length that any solver found for the instance of `record`.
    pub fn shortest(&self, record: &Record) -> Option<u32> {
        *self.shortest.get(from_zero(record.instance))?
    }
}

fn from_zero(from_one: u64) -> usize {
    (from_one as usize).wrapping_sub(1)
}

/// Growing on demand keeps a long plan from taking memory before its runs are done.
fn grow_to<Value: Clone>(values: &mut Vec<Option<Value>>, index: usize) -> &mut Option<Value> {
    if index >= values.len() {
        values.resize(index + 1, None);
    }
    &mut values[index]
}
