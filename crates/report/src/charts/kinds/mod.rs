//! What each chart shows. A plot with no point is not drawn, so none of these need check for that.

pub mod anytime;
pub mod crowd;
pub mod depth;
pub mod heuristics;
pub mod history;
pub mod race;
pub mod sweep;
