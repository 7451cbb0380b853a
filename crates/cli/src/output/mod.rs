//! What commands print and write.

pub mod answer;
pub mod bounds;
pub mod caveats;
pub mod console;
pub mod destination;
pub mod distortion;
pub mod drawing;
pub mod endings;
pub mod page;
pub mod progress;
mod summary;
pub mod verdict;
