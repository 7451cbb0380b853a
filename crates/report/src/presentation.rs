//! The words and the statistics that a reader chooses for a report.

use crate::results::{Clock, Mean, Method, Results, UnknownSolver};
use crate::words::printable;
use rustc_hash::FxHashMap;

/// How some [`Results`] are to be shown.
#[derive(Clone, Debug, Default)]
pub struct Presentation {
    /// The title of the document.
    pub title: Option<String>,
    /// Names to show, each as `SPEC=LABEL`. Both may hold `=` themselves.
    pub names: Vec<String>,
    /// How time, memory and nodes are averaged.
    pub mean: Mean,
    /// Which time is shown.
    pub clock: Clock,
}

/// Why some results cannot be shown as was asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PresentationError {
    /// A name is for no one solver.
    #[error(transparent)]
    UnknownSolver(#[from] UnknownSolver),
    /// A spec came with no name, or an empty one.
    #[error("no name is given for {0:?}: write SPEC=LABEL")]
    NoName(String),
    /// One solver was given two names.
    #[error("{0:?} is given two names, {1:?} and {2:?}")]
    TwoNames(String, String, String),
    /// Two solvers would have one name.
    #[error("{0:?} and {1:?} would both be named {2:?}")]
    SameName(String, String, String),
    /// CPU time was chosen, and only wall time is known.
    #[error("no run of these results has a CPU time")]
    NoCpuTime,
}

impl Results {
    /// Sets how the summary and any report show the runs that have been added.
    ///
    /// # Errors
    /// If a name fits no one solver or makes two alike, or if the chosen time was not recorded.
    pub fn present(&mut self, presentation: &Presentation) -> Result<(), PresentationError> {
        let &Presentation { mean, clock, .. } = presentation;
        let has_times = |clock| {
            let mut all = self.corpora().flat_map(|corpus| corpus.series());
            all.any(|series| series.is_timed(clock))
        };
        if clock == Clock::Cpu && !has_times(Clock::Cpu) && has_times(Clock::Wall) {
            return Err(PresentationError::NoCpuTime);
        }
        let names = self.resolve(&presentation.names)?;
        self.title.clone_from(&presentation.title);
        self.corpora_mut().for_each(|corpus| corpus.present(Method { mean, clock }, &names));
        Ok(())
    }

    /// The full spec and the name. `astar:weight=2=w=2` is split where the longest spec ends.
    fn split<'a>(&self, naming: &'a str) -> Result<(&str, &'a str), PresentationError> {
        if let Ok(spec) = self.solver_named(naming) {
            return Ok((spec, ""));
        }
        let attempt = |(at, _)| Ok((self.solver_named(&naming[..at])?, &naming[at + 1..]));
        let attempts = naming.rmatch_indices('=').map(attempt);
        let best =
            attempts.reduce(|best, next| if best.is_err() && next.is_ok() { next } else { best });
        best.unwrap_or_else(|| Err(PresentationError::NoName(naming.into())))
    }

    /// The names by full spec.
    fn resolve(&self, given: &[String]) -> Result<FxHashMap<String, String>, PresentationError> {
        let mut names = FxHashMap::<String, String>::default();
        for naming in given {
            let (spec, name) = self.split(naming)?;
            let name = printable(name).trim().to_owned();
            if name.is_empty() {
                return Err(PresentationError::NoName(spec.into()));
            }
            if let Some(first) = names.insert(spec.into(), name.clone()).filter(|it| *it != name) {
                return Err(PresentationError::TwoNames(spec.into(), first, name));
            }
        }
        let mut owners = FxHashMap::default();
        for spec in self.solvers() {
            let name = names.get(spec).map_or(spec, |name| name);
            if let Some(owner) = owners.insert(name, spec) {
                return Err(PresentationError::SameName(owner.into(), spec.into(), name.into()));
            }
        }
        Ok(names)
    }
}
