//! What lies under the toolkit. Fast paths and heuristics use it; plain searches never see it.
//!
//! - A [`State`] is a board packed into a word or two. A [`Marked`] state also holds a [`Mark`]:
//!   the move that reached it, which stands in for a pointer to its parent.
//! - A [`MoveTable`] lists the [`Step`]s that the blank can take from each cell, and their costs.
//! - A [`MarkedTable`] is a hash table of marked states, and a [`Pile`] a stack that never moves.
//!   Both ask the budget before they grow.

mod marked;
mod marked_table;
pub mod memory;
mod move_table;
mod pile;
pub mod ranking;
mod slab;
mod state;
mod vector_level;

pub use marked::{Mark, Marked};
pub use marked_table::{MarkedTable, Slots};
pub use move_table::{MoveTable, Step, Steps};
pub use pile::Pile;
pub use state::State;
pub use vector_level::VectorLevel;
