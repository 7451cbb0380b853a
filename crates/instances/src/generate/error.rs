//! Why boards cannot be generated.

/// Why the boards that were asked for cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum GenerateError {
    #[error("a corpus holds at most {0} boards of this size")]
    TooMany(usize),
    #[error("depth {depth} has too few boards: {available}, where the count is {count}")]
    TooFew { depth: u32, available: usize, count: usize },
    #[error("depth {depth} cannot be reached: no board is more than {deepest} moves from the goal")]
    TooDeep { depth: u32, deepest: u32 },
    #[error(
        "depth {depth} cannot be reached often enough: random walks found {found} of {count} \
         boards, so there are few or none"
    )]
    GaveUp { depth: u32, found: usize, count: usize },
    #[error("depth {depth} cannot be reached: {reason}")]
    NoDistance { depth: u32, reason: String },
}
