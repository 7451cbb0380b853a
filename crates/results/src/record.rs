//! One row of a results file.

use crate::spreadsheet_text;
use serde::{Deserialize, Serialize};
use std::fmt;

/// How a run ended.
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
/// cell, and means unknown. Later formats only add columns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The corpus's name.
    #[serde(with = "spreadsheet_text")]
    pub corpus: String,
    /// The corpus's own id for the board, or else its position in the corpus from 1.
    #[serde(with = "spreadsheet_text")]
    pub id: String,
    /// The shape, such as `3x3`.
    pub size: String,
    /// The start, such as `1 2 3/4 5 6/7 0 8`.
    pub board: String,
    /// The goal, written as a board.
    pub goal: String,
    /// The solver's full spec, or an outside program's name.
    #[serde(with = "spreadsheet_text")]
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
    #[serde(with = "spreadsheet_text")]
    pub message: String,
    /// The solver's guarantee, as text.
    pub guarantee: String,
    /// The threads that the search used.
    pub threads: Option<u32>,
    /// The heuristic's value for the start.
    pub start_heuristic: Option<u32>,
    /// What `peak_bytes` measures.
    pub memory_kind: Option<MemoryKind>,
    /// The run's time limit.
    pub time_limit_ns: Option<u64>,
    /// The instance's position among all corpora of the run, from 1. It tells equal boards apart.
    pub instance: u64,
}
