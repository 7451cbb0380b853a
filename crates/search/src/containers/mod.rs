//! What searches keep their boards in. Each asks the budget before it grows, so a search that uses
//! only these never passes its memory limit.

mod deque;
mod meeting_table;
mod open_list;
mod priority_queue;
mod radix_queue;
mod state_table;
mod trail;

pub use deque::Deque;
pub use meeting_table::{Arrival, MeetingTable};
pub use open_list::OpenList;
pub use priority_queue::PriorityQueue;
pub use state_table::StateTable;
pub use trail::Trail;
