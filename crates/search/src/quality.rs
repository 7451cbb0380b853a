//! What a heuristic promises.

use slidebench_core::Guarantee;

/// What a heuristic declares about its estimates, from the weakest promise to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Quality {
    /// It promises nothing, as a learned heuristic cannot.
    Inadmissible,
    /// It never overestimates, but may jump from one board to the next.
    Admissible,
    /// It is 0 at the goal, and no move changes it by more than that move costs.
    Consistent,
}

impl Quality {
    /// The guarantee of a search that orders by g + `weight` h, and reopens boards where it must.
    pub fn guarantee(self, weight: f64) -> Guarantee {
        match self {
            Self::Inadmissible => Guarantee::None,
            _ if weight > 1.0 => Guarantee::WithinFactor(weight),
            _ => Guarantee::Shortest,
        }
    }
}
