//! One puzzle of a corpus.

use crate::Fault;
use crate::optimum::Optimum;
use slidebench_core::{Board, Metric, Puzzle};
use std::borrow::Cow;

/// A puzzle, with what its corpus says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    id: Id,
    puzzle: Puzzle,
    /// Under the puzzle's metric.
    pub(crate) optimum: Option<Optimum>,
    pub(crate) reference_length: Option<u32>,
}

/// Large corpora mostly go by number, which needs no allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Id {
    Number(u32),
    Text(Box<str>),
}

impl Instance {
    /// An instance whose id is its `position` in the corpus, counted from 1. The
    /// `optimal_length` counts at unit cost alone.
    #[doc(hidden)]
    pub fn numbered(position: usize, puzzle: Puzzle, optimal_length: Option<u32>) -> Self {
        let id = u32::try_from(position)
            .map_or_else(|_| Id::Text(position.to_string().into()), Id::Number);
        let length = optimal_length.filter(|_| puzzle.metric() == Metric::Unit);
        let optimum = length.map(|length| Optimum::exactly(length.into()));
        Self { id, puzzle, optimum, reference_length: None }
    }

    /// This instance under another id.
    #[doc(hidden)]
    #[must_use]
    pub fn with_id(self, id: &str) -> Self {
        let number = id.parse().ok().filter(|_| !id.starts_with(['0', '+']));
        Self { id: number.map_or_else(|| Id::Text(id.into()), Id::Number), ..self }
    }

    pub(crate) fn set_goal(&mut self, goal: Board) -> Result<&mut Self, Fault> {
        let metric = self.puzzle.metric();
        self.puzzle = Puzzle::new(self.puzzle.start().clone(), goal)?.with_metric(metric);
        Ok(self)
    }

    /// The corpus's own id, else the position from 1. Two instances may share one.
    pub fn id(&self) -> Cow<'_, str> {
        match &self.id {
            Id::Number(number) => number.to_string().into(),
            Id::Text(text) => text.as_ref().into(),
        }
    }

    /// The start and the goal.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The length of a shortest path, where the corpus knows it and every move costs 1.
    pub fn optimal_length(&self) -> Option<u32> {
        let length = self.optimal_cost().filter(|_| self.puzzle.metric() == Metric::Unit);
        length.map(|length| length as u32)
    }

    /// A length to measure paths against, such as another solver's, where the corpus gives one and
    /// every move costs 1.
    pub fn reference_length(&self) -> Option<u32> {
        self.reference_length.filter(|_| self.puzzle.metric() == Metric::Unit)
    }

    /// The least cost under the puzzle's metric, where the corpus gives enough digits to know it.
    /// At unit cost, this is the optimal length.
    pub fn optimal_cost(&self) -> Option<f64> {
        self.optimum?.exact()
    }

    /// A cost that the cheapest path does not exceed: the optimal cost, or a little more where
    /// the corpus has rounded it.
    #[doc(hidden)]
    pub fn cost_ceiling(&self) -> Option<f64> {
        self.optimum.map(Optimum::ceiling)
    }
}
