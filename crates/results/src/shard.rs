//! A fixed share of a plan.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// Share number K of N, counted from 1 and written `K/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    number: u16,
    count: u16,
}

impl Shard {
    /// The shards of a plan that is split `count` ways.
    pub fn all(count: u16) -> impl Iterator<Item = Self> {
        (1..=count).map(move |number| Self { number, count })
    }

    /// K.
    pub fn number(self) -> u16 {
        self.number
    }

    /// N.
    pub fn count(self) -> u16 {
        self.count
    }

    /// Whether the board at `rank`, from 0, is dealt to this shard. The deal goes back and forth,
    /// so that no shard gets the hardest board of every round.
    pub fn takes(self, rank: usize) -> bool {
        let count = usize::from(self.count);
        let turn = rank % (2 * count);
        (turn + 1).min(2 * count - turn) == usize::from(self.number)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.number, self.count)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (number, count) = text.split_once('/').unwrap_or_default();
        match (number.parse(), count.parse()) {
            (Ok(number), Ok(count)) if (1..=count).contains(&number) => Ok(Self { number, count }),
            _ => Err(format!("a shard is K/N, with K from 1 to N and N up to {}", u16::MAX)),
        }
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}
