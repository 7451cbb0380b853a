//! Additive, zero-aware pattern databases at one bit an entry.
//!
//! A [`Split`] divides the tiles into patterns. A pattern's database holds the moves that its own
//! tiles need, wherever they and the blank are, so the values of all patterns add up (Korf and
//! Felner, 2002). Knowing where the blank is makes them larger and consistent (Clausecker and
//! Reinefeld, 2019).
//!
//! - A [`Split`] is drawn as a `picture`. A view is a split laid over the puzzle in one way, and a
//!   [`Collection`] holds many views that share their tables.
//! - A `pattern` is some tiles with their `database`, which `symmetry` lets many patterns share.
//! - `index` numbers a table's entries, with the help of `zones` and `cells`, and `build` fills them.
//! - [`PatternDatabases`] is the heuristic. It keeps a [`Part`] for each pattern, and a [`Reader`]
//!   updates many of those at once, for batched searches.

mod build;
mod cells;
mod collection;
mod database;
mod heuristic;
mod index;
mod part;
mod pattern;
mod picture;
mod reader;
mod split;
mod symmetry;
mod transpose;
mod zones;

use cells::members;
use pattern::Pattern;

pub use cells::{Cells, MAX_CELLS};
pub use collection::{Collection, covers, table_names};
pub use heuristic::PatternDatabases;
pub use part::Part;
pub use reader::{Batch, Boards, Reader, Request};
pub use split::Split;
