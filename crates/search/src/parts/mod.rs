//! What lies under the toolkit. Fast paths and heuristics use it; plain searches never see it.
//!
//! - A [`State`] is a board packed into a word or two. A [`Marked`] state also holds a [`Mark`]:
//!   the move that reached it, which stands in for a pointer to its parent.
//! - A [`MoveTable`] lists the [`Step`]s that the blank can take from each cell, and their costs.
//! - A [`MarkedTable`] and a [`TaggedTable`] are hash tables of marked states, and a [`Pile`] is a
//!   stack that never moves. All ask the budget before they grow.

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
pub use marked_table::{MarkedTable, Slots};
pub use move_table::{MoveTable, Step, Steps};
pub use pile::Pile;
pub use pool::in_a_pool;
pub use state::State;
pub use tagged_table::{Place, TaggedTable, Vacancy};
pub use vector_level::VectorLevel;
