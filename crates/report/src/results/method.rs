//! How runs are turned into the numbers of a report.

use crate::statistics::{geometric_mean, mean};
use std::fmt;

/// The statistics that a reader chose.
#[derive(Clone, Copy, Debug, Default)]
pub struct Method {
    pub mean: Mean,
    pub clock: Clock,
}

/// How time, memory and nodes are averaged over boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mean {
    /// Every board weighs the same, however hard it is.
    #[default]
    Geometric,
    /// The hardest boards weigh most, as they do in a total.
    Arithmetic,
}

/// Which of a run's two times is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clock {
    /// The time that passed.
    #[default]
    Wall,
    /// The processor's time, over all threads.
    Cpu,
}

impl Mean {
    pub(crate) fn of(self, values: impl IntoIterator<Item = f64>) -> Option<f64> {
        match self {
            Self::Geometric => geometric_mean(values),
            Self::Arithmetic => mean(values),
        }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Geometric => "geometric",
            Self::Arithmetic => "arithmetic",
        })
    }
}

impl Clock {
    /// The title of a column or an axis.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Wall => "time",
            Self::Cpu => "CPU time",
        }
    }
}
