//! What lies under the toolkit, for fast paths and heuristics. Users do not get it.
//!
//! - A [`State`] is a board packed into a word or two. A [`Marked`] state also holds a [`Mark`]:
//!   the move that reached it, which stands in for a pointer to its parent.
//! - A [`MoveTable`] lists the [`Step`]s that the blank can take from each cell, and their costs.
//! - A [`MarkedTable`] is a hash table of marked states, and a [`Pile`] is a stack that never
//!   moves. Both ask the budget before they grow.

mod bytes;
mod marked;
mod marked_table;
pub mod memory;
mod move_table;
mod pile;
mod pool;
pub mod ranking;
mod slab;
mod state;
mod tagged_table;
mod vector_level;

pub(crate) use marked::path_by_marks;
pub use marked::{Mark, Marked};
pub use marked_table::MarkedTable;
pub(crate) use marked_table::Slots;
pub use move_table::{MoveTable, Step, Steps};
pub use pile::Pile;
pub use pool::in_a_pool;
pub use state::State;
pub(crate) use tagged_table::{Place, TaggedTable, Vacancy};
pub use vector_level::VectorLevel;
