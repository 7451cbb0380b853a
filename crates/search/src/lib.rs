//! The toolkit that every search is built on, ours and a user's alike.
//!
//! - An [`Algorithm`] searches a [`Problem`], which gives the start, the goal test and the
//!   successors, and meanwhile counts the work and keeps the limits.
//! - A [`Node`] is a board with its g and h, each a [`Cost`]. A [`Weight`] makes g + W h of them.
//! - An [`OpenList`] orders nodes, a [`StateTable`] remembers boards and the paths to them, and a
//!   [`Trail`] is the path of a recursion. A [`Deque`] and a [`PriorityQueue`] hold anything else.
//!   A [`MeetingTable`] is the table of a search from both ends. All ask the budget before they
//!   grow.
//! - An [`Estimator`] is a heuristic of some [`Quality`], tied to a goal and an encoding. A search
//!   is compiled once for each, so it never pays for the choice.
//!
//! A [`Graph`] is a problem without the counting, and [`parts`] is what it is made of.

mod algorithm;
mod blind;
mod children;
mod containers;
mod cost;
mod estimator;
mod graph;
mod ledger;
mod lookahead;
mod node;
pub mod parts;
mod problem;
mod quality;
mod two_way;
mod weight;

pub use algorithm::{Algorithm, Guidance, prepare};
pub use blind::prepare_blind;
pub use children::Children;
pub use containers::{Arrival, Deque, MeetingTable, OpenList, PriorityQueue, StateTable, Trail};
pub use cost::{Cost, Costs};
pub use estimator::{Estimate, Estimator, Slide, TableTally, Update};
pub use graph::Graph;
pub use node::Node;
pub use problem::Problem;
pub use quality::Quality;
pub use two_way::{BothWays, TwoWay};
pub use weight::Weight;
