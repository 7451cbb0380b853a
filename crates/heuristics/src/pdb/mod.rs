//! Additive, zero-aware pattern databases at one bit an entry.
//!
//! A [`Split`] divides the tiles into patterns. A pattern's database holds the moves that its own
//! tiles need, wherever they and the blank are, so the values of all patterns add up (Korf and
//! Felner, 2002). Knowing where the blank is makes them larger and consistent (Clausecker and
//! Reinefeld, 2019).
//!
//! - `split` makes the patterns from a `picture`, and `view` turns a puzzle so that it fits their tables.
//! - `index` numbers the entries, with the help of `zones` and `cells`.
//! - `build` fills a table, `database` keeps it, and `look_up` reads it.
//! - [`PatternDatabases`] is the heuristic, and a [`Reader`] its look-up in stages, for batched searches.

mod build;
mod cells;
mod database;
mod heuristic;
mod index;
mod look_up;
mod picture;
mod split;
mod view;
mod zones;

use cells::{Cells, members};

pub use cells::MAX_CELLS;
pub use heuristic::{PatternDatabases, Reader};
pub use look_up::{Moved, Part, Pending};
pub use split::Split;
