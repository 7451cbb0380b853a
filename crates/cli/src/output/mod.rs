//! What commands print and write.

pub mod answer;
pub mod caveats;
pub mod console;
pub mod destination;
pub mod distortion;
mod drawing;
pub mod endings;
pub mod file;
pub mod long_searches;
pub mod page;
pub mod progress;
pub mod protection;
mod summary;
pub mod verdict;
