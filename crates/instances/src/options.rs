//! What the user says about an input.

use crate::Goal;
use slidebench_core::{Metric, Shape};

/// What the user says about an input, for where the text is silent.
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

    /// What moves cost. A corpus never chooses this: its `metric` says only what its costs mean.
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
}
