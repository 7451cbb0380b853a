//! What commands print and write.

pub mod answer;
pub mod bounds;
pub mod caveats;
pub mod console;
pub mod destination;
pub mod drawing;
pub mod endings;
pub mod progress;
mod summary;
