//! How large an input may be.

/// The most boards that are read or generated as one corpus.
pub(crate) const MAX_BOARDS: usize = 5_000_000;

/// The longest file or stream. A million 24-puzzles take a third of this.
pub const MAX_INPUT_BYTES: u64 = 256 << 20;

/// Each cell of a table's row takes memory, even an empty one.
pub(crate) const MAX_ROW_BYTES: u64 = 8 << 20;

/// Likewise each key of a JSON record.
pub(crate) const MAX_KEYS: usize = 1 << 20;

/// Every row that is written has a cell for each column that any record named.
pub(crate) const MAX_KEPT_COLUMNS: usize = 4096;
