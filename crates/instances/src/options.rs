//! What the user says about an input.

use crate::Goal;
use slidebench_core::{Board, Metric, NamedGoal, Shape};

/// How a [`Corpus`](crate::Corpus) is read, where its text does not say.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(crate) goal: Option<Goal>,
    pub(crate) shape: Option<Shape>,
    pub(crate) column: Option<String>,
    pub(crate) metric: Metric,
    pub(crate) has_pairs: bool,
    pub(crate) keeps_columns: bool,
    /// More text may follow, so a first line may count boards that are still to come.
    pub(crate) is_partial: bool,
}

impl ReadOptions {
    /// The goal of boards that have none of their own. Blank-last by default.
    #[must_use]
    pub fn with_goal(self, goal: impl Into<Option<Goal>>) -> Self {
        Self { goal: goal.into(), ..self }
    }

    /// The shape of boards that are written on one line. Square by default.
    #[must_use]
    pub fn with_shape(self, shape: impl Into<Option<Shape>>) -> Self {
        Self { shape: shape.into(), ..self }
    }

    /// The column of a table, or the key of a JSON record, that holds the boards.
    #[must_use]
    pub fn with_column<'a>(self, column: impl Into<Option<&'a str>>) -> Self {
        Self { column: column.into().map(Into::into), ..self }
    }

    /// What moves cost. A table's column `metric` does not choose this: it says only which metric
    /// the `optimal_cost` beside it is for.
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Whether the boards come as start, goal, start, goal.
    #[must_use]
    pub fn with_pairs(self, has_pairs: bool) -> Self {
        Self { has_pairs, ..self }
    }

    /// Keeps the other columns of a table, for [`Corpus::write_csv`](crate::Corpus::write_csv).
    #[doc(hidden)]
    #[must_use]
    pub fn keeping_columns(self) -> Self {
        Self { keeps_columns: true, ..self }
    }

    /// The goal of a start of `shape` that has none of its own.
    pub(crate) fn goal_on(&self, shape: Shape) -> Board {
        self.goal.as_ref().unwrap_or(&Goal::Named(NamedGoal::default())).board(shape)
    }
}
