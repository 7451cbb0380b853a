//! Where each run's row lies, and what the rows together tell of each instance.

use crate::grid::Grid;
use slidebench_results::{Metadata, Record, Status};
use std::num::NonZero;

pub struct Index {
    grid: Grid,
    /// By solver, from the metadata or else from its first row.
    guarantees: Vec<Option<String>>,
    /// By the run's number. No row is at 0, where the header is.
    offsets: Vec<Option<NonZero<u64>>>,
    /// By instance.
    evidence: Vec<Evidence>,
}

/// What is known of the least cost of one instance. Infinity stands for nothing.
#[derive(Clone, Copy)]
pub struct Evidence {
    /// The least cost of a path that replayed.
    cheapest: f64,
    /// The least cost of all, from a source that we trust.
    optimal: f64,
    /// The offset of a row whose answer must be held against the least cost.
    claim: Option<NonZero<u64>>,
}

impl Evidence {
    const NONE: Self = Self { cheapest: f64::INFINITY, optimal: f64::INFINITY, claim: None };

    pub fn cheapest(self) -> Option<f64> {
        Some(self.cheapest).filter(|cost| cost.is_finite())
    }

    pub fn optimal(self) -> Option<f64> {
        Some(self.optimal).filter(|cost| cost.is_finite())
    }
}

impl Index {
    pub fn of(metadata: &Metadata) -> Self {
        let guarantee = |solver| metadata.guarantees.get(solver).cloned();
        let guarantees = metadata.solvers.iter().map(guarantee).collect();
        Self { grid: Grid::of(metadata), guarantees, offsets: Vec::new(), evidence: Vec::new() }
    }

    /// Notes that `record` lies at `offset`. Of two rows for one run, the first counts.
    ///
    /// # Errors
    /// Why the row does not belong to this plan.
    pub fn insert(&mut self, record: &Record, offset: u64) -> Result<(), String> {
        let (repeat, instance) = (from_zero(record.repeat.into()), from_zero(record.instance));
        let number = self.grid.number(repeat, instance, &record.solver);
        let number = number.ok_or("the file's metadata plans no such run")?;
        let Record { solver, guarantee, .. } = record;
        let promised = &mut self.guarantees[number % self.grid.solvers.len()];
        let promised = promised.get_or_insert_with(|| guarantee.clone());
        if promised != guarantee {
            return Err(format!(
                "{solver} ran under another guarantee: {guarantee}, not {promised}"
            ));
        }
        let known = grow_to(&mut self.offsets, number, None);
        *known = known.or(NonZero::new(offset));

        let evidence = grow_to(&mut self.evidence, instance, Evidence::NONE);
        evidence.optimal = record.optimal_cost.into_iter().fold(evidence.optimal, f64::min);
        if let (Status::Solved, Some(cost)) = (record.status, record.cost) {
            if record.has_path() {
                evidence.cheapest = evidence.cheapest.min(cost);
            }
            if guarantee != "none" || !record.has_path() {
                evidence.claim = NonZero::new(offset);
            }
        }
        Ok(())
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

    /// What all rows tell of the instance of `record`.
    pub fn evidence(&self, record: &Record) -> Evidence {
        self.evidence.get(from_zero(record.instance)).copied().unwrap_or(Evidence::NONE)
    }

    /// The offset of one row for each instance on which a claim cannot be checked yet.
    pub fn unchecked(&self) -> Vec<u64> {
        let unknown = self.evidence.iter().filter(|evidence| evidence.optimal().is_none());
        unknown.filter_map(|evidence| evidence.claim).map(NonZero::get).collect()
    }

    /// Notes the least cost of the instance numbered `instance`, from 1.
    pub fn settle(&mut self, instance: u64, optimal: f64) {
        self.evidence[from_zero(instance)].optimal = optimal;
    }
}

fn from_zero(from_one: u64) -> usize {
    (from_one as usize).wrapping_sub(1)
}

/// Growing on demand keeps a long plan from taking memory before its runs are done.
fn grow_to<Value: Clone>(values: &mut Vec<Value>, index: usize, nothing: Value) -> &mut Value {
    if index >= values.len() {
        values.resize(index + 1, nothing);
    }
    &mut values[index]
}
