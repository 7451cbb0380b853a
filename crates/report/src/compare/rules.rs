//! What the user allows.

/// What counts as a regression. Tolerances and thresholds are in percent.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// Time is judged only if this is given.
    pub time_threshold: Option<f64>,
    /// Instructions are judged only if this is given.
    pub instruction_threshold: Option<f64>,
    /// How much longer a path may be, or under a metric how much dearer.
    pub length_tolerance: Option<f64>,
    /// How many more nodes there may be. Without it, those of threaded solvers are not judged.
    pub node_tolerance: Option<f64>,
    /// How much more memory there may be. Without it, neither a resident set nor the memory of a
    /// threaded solver is judged.
    pub memory_tolerance: Option<f64>,
    /// Whether rows that have no baseline pass.
    pub allow_added: bool,
    /// A solver of the base and one of the new results, to be compared instead of all by name.
    pub solvers: Option<(String, String)>,
}
