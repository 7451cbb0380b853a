//! One row of a results file.

use crate::metric_name;
use serde::{Deserialize, Serialize, Serializer};
use slidebench_core::Metric;
use std::fmt;

/// How a run ended, from the best to the worst. Reports rely on this order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// A path that replays and keeps the solver's guarantee.
    Solved,
    /// No path exists.
    Unsolvable,
    /// Out of time.
    TimeLimit,
    /// Out of memory.
    MemoryLimit,
    /// Too many boards generated.
    NodeLimit,
    /// An incomplete search ended with no path.
    GaveUp,
    /// The solver or its heuristic cannot serve this board.
    Unsupported,
    /// An answer that is false, or breaks the solver's guarantee.
    Wrong,
    /// The solver failed to answer.
    #[default]
    Error,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// What `peak_bytes` measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MemoryKind {
    /// Bytes asked of the allocator, for a solver in this process.
    Heap,
    /// The resident set, for an outside program.
    Resident,
}

/// One run of one solver on one board. The fields are the columns, in order; `None` is an empty
/// cell, and means unknown. Later formats only add columns, at the end.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Record {
    /// The corpus's name.
    pub corpus: String,
    /// The corpus's own id for the board, or else its position in the corpus from 1.
    pub id: String,
    /// The shape, such as `3x3`.
    pub size: String,
    /// The start, such as `1 2 3/4 5 6/7 0 8`.
    pub board: String,
    /// The goal, written as a board.
    pub goal: String,
    /// The solver's full spec, or an outside program's name.
    pub solver: String,
    /// The repetition, from 1.
    pub repeat: u32,
    /// How the run ended.
    pub status: Status,
    /// The length of the path found.
    pub length: Option<u64>,
    /// The shortest length, where the corpus knows it.
    pub optimal_length: Option<u64>,
    /// The path found, as `udlr`.
    pub moves: String,
    /// The wall time of the search alone.
    pub wall_ns: Option<u64>,
    /// The processor time of the search alone, over all its threads.
    pub cpu_ns: Option<u64>,
    /// The most memory that the run held, shared tables aside.
    pub peak_bytes: Option<u64>,
    /// The size of the shared tables that the run read.
    pub table_bytes: Option<u64>,
    /// Boards whose successors were produced.
    pub expanded: Option<u64>,
    /// 1 for the start, plus every successor produced.
    pub generated: Option<u64>,
    /// The most boards held at once.
    pub peak_states: Option<u64>,
    /// Why, for `unsupported`, `wrong` and `error`.
    pub message: String,
    /// The solver's guarantee, as text.
    pub guarantee: String,
    /// The threads that the search used.
    pub threads: Option<u32>,
    /// The heuristic's value for the start.
    #[serde(serialize_with = "amount")]
    pub start_heuristic: Option<f64>,
    /// What `peak_bytes` measures.
    pub memory_kind: Option<MemoryKind>,
    /// The run's time limit.
    pub time_limit_ns: Option<u64>,
    /// The instance's position among all corpora of the run, from 1. It tells equal boards apart.
    pub instance: u64,
    /// What moves cost.
    #[serde(with = "metric_name")]
    pub metric: Metric,
    /// The cost of the path found. At unit cost it is the length.
    #[serde(serialize_with = "amount")]
    pub cost: Option<f64>,
    /// The least cost, where the corpus, a built-in optimal solver or the harness's own search
    /// gives it. A promise on a board for which no row has it is unchecked.
    #[serde(serialize_with = "amount")]
    pub optimal_cost: Option<f64>,
    /// Expansions of a board that was expanded before.
    pub reexpanded: Option<u64>,
    /// Expansions whose lower bound was below the cost found.
    pub necessary: Option<u64>,
    /// Each better path of an anytime solver as `wall_ns:cost`, split by spaces.
    pub incumbents: String,
    /// The solver's own counters as `name=value`, split by spaces.
    pub extra: String,
    /// The build or variant that the row belongs to.
    pub label: String,
    /// A length to measure the path against, where the corpus gives one.
    pub reference_length: Option<u64>,
}

impl Record {
    /// Whether the length comes with its moves. Some outside programs give a length alone.
    pub fn has_path(&self) -> bool {
        self.length.is_some_and(|length| length == 0 || !self.moves.is_empty())
    }
}

/// Writes a whole number without `.0`.
fn amount<Output: Serializer>(
    value: &Option<f64>,
    output: Output,
) -> Result<Output::Ok, Output::Error> {
    match *value {
        Some(whole) if whole == whole as u64 as f64 => output.serialize_u64(whole as u64),
        other => other.serialize(output),
    }
}
