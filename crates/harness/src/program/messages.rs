//! What we and the supervisor tell each other.

use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How often each of us looks at the limits, or at the user's wish to stop.
pub const POLL: Duration = Duration::from_millis(10);

#[derive(Serialize, Deserialize)]
pub struct Order {
    pub words: Vec<String>,
    pub environment: Vec<(String, String)>,
    pub input: String,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub ending: Ending,
    pub usage: Usage,
    /// The last line on stderr.
    pub last_words: Option<String>,
}

impl From<Ending> for Report {
    fn from(ending: Ending) -> Self {
        Self { ending, usage: Usage::default(), last_words: None }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Ending {
    Printed(String),
    Failed(String),
    /// It, or its supervisor, was asked to terminate.
    Terminated(String),
    TimeLimit,
    MemoryLimit,
    /// The machine lacks something that any program would need, so this one is not to blame.
    Prevented(String),
}

impl Ending {
    pub fn terminated() -> Self {
        Self::Terminated("the program's supervisor was told to terminate".into())
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Usage {
    pub wall: Option<Duration>,
    pub cpu: Option<Duration>,
    pub resident_bytes: Option<u64>,
    pub expanded: Option<u64>,
    pub generated: Option<u64>,
}

/// Enough of `text` for a message.
pub fn abridged(text: &str) -> String {
    const LENGTH: usize = 200;
    text.char_indices()
        .nth(LENGTH)
        .map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}
