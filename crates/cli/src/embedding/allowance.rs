//! Limits that come without a command line.

use crate::arguments::limits::{LimitArguments, MOST_JOBS, parse_size, parse_time};
use anyhow::{Context, Error, Result};
use std::{fmt::Display, ops::RangeInclusive};

/// What each search may spend, as the flags of the same names would say.
#[derive(Clone, Debug, Default)]
pub struct Allowance {
    /// Such as `500ms`.
    pub time_limit: Option<String>,
    /// Such as `256MiB`.
    pub memory_limit: Option<String>,
    /// The boards that a search may generate.
    pub node_limit: Option<i128>,
    /// How many searches go on at once.
    pub jobs: Option<i128>,
}

impl Allowance {
    pub(super) fn arguments(&self) -> Result<LimitArguments> {
        let time = self.time_limit.as_deref().map(parse_time).transpose();
        let memory = self.memory_limit.as_deref().map(parse_size).transpose();
        let nodes = self.node_limit.map(|nodes| within("--node-limit", nodes, 1..=u64::MAX));
        Ok(LimitArguments {
            time_limit: time.map_err(Error::msg).context("--time-limit")?,
            memory_limit: memory.map_err(Error::msg).context("--memory-limit")?,
            node_limit: nodes.transpose()?,
            jobs: self.jobs.map(|jobs| within("--jobs", jobs, 1..=MOST_JOBS)).transpose()?,
        })
    }
}

/// `value`, if it is in the `range` that `flag` takes.
pub(super) fn within<Number: TryFrom<i128> + PartialOrd + Display>(
    flag: &str,
    value: i128,
    range: RangeInclusive<Number>,
) -> Result<Number> {
    let number = Number::try_from(value).ok().filter(|number| range.contains(number));
    number.with_context(|| {
        format!("{flag} is from {} to {}, not {value}", range.start(), range.end())
    })
}
