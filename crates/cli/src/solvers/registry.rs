//! The solvers and heuristics that a spec can name.

use slidebench_core::{Board, PrepareError, Solver, Tables};
use slidebench_heuristics::{Heuristic, NamedHeuristic};
use slidebench_search::{Algorithm, Quality};
use slidebench_solvers::{Catalogue, Entry, Options, built_in, specs_in};
use std::sync::{Arc, LazyLock};

/// The solvers that we pick ourselves come from here, since a user's may have taken their names.
pub(crate) static BUILT_IN: LazyLock<Registry> = LazyLock::new(Registry::default);

/// Why a spec names no solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{noun} {spec:?}: {cause}")]
pub struct SpecError {
    noun: &'static str,
    spec: String,
    cause: String,
}

impl SpecError {
    fn of(spec: &str) -> impl FnOnce(String) -> Self {
        move |cause| Self { noun: "solver", spec: spec.into(), cause }
    }
}

/// The solvers and heuristics that a spec can name. The default holds the built-in ones.
///
/// A new name is made of letters, digits, `-`, `_` and `.`. It cannot be one that was added before,
/// or that the first release of slidebench had. It takes the place of any newer built-in name.
pub struct Registry {
    solvers: Catalogue<Entry>,
    heuristics: Catalogue<NamedHeuristic>,
    /// The names that the user has added, in lower case.
    added: Vec<String>,
    /// Those of them that are solvers whose memory our allocator does not see.
    unmetered: Vec<String>,
}

impl Default for Registry {
    fn default() -> Self {
        let (solvers, heuristics) = built_in();
        Self { solvers, heuristics, added: Vec::new(), unmetered: Vec::new() }
    }
}

impl Registry {
    /// The solver that `spec` names, such as `astar:manhattan:weight=1.5`.
    ///
    /// # Errors
    /// If the solver, its heuristic or an option is unknown, or a value is out of range.
    pub fn solver(&self, spec: &str) -> Result<Arc<dyn Solver>, SpecError> {
        let mut parts = spec.split(':').map(str::trim);
        let entry = self.solvers.get(parts.next().unwrap_or_default(), "solver");
        let solver = entry.and_then(|entry| entry.build(Options::new(parts, &self.heuristics)));
        solver.map_err(SpecError::of(spec))
    }

    /// The solvers in a list of specs that commas divide. A bare value repeats the last option, so
    /// `bfs,astar:weight=1.5,2,3` is four solvers.
    ///
    /// # Errors
    /// That of the first spec that names no solver.
    #[doc(hidden)]
    pub fn solvers(&self, list: &str) -> Result<Vec<Arc<dyn Solver>>, SpecError> {
        let specs = specs_in(list, |name| self.solvers.get(name, "solver").is_ok());
        specs.iter().map(|spec| self.solver(spec)).collect()
    }

    /// The heuristic that `name` means, such as `manhattan` or `pdb:split=.ab/aab/abb`.
    ///
    /// # Errors
    /// If there is none.
    pub fn heuristic(&self, name: &str) -> Result<NamedHeuristic, SpecError> {
        let mut options = Options::new(name.split(':').map(str::trim), &self.heuristics);
        let heuristic = options.heuristic().and_then(|found| options.finish().map(|_| found));
        heuristic.map_err(|cause| SpecError { noun: "heuristic", spec: name.into(), cause })
    }

    /// The name of each solver, and a line on what it is.
    #[doc(hidden)]
    pub fn list_solvers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.solvers.iter().map(|(name, entry)| (name, entry.description()))
    }

    /// The name of each heuristic, and a line on what it is.
    #[doc(hidden)]
    pub fn list_heuristics(&self) -> impl Iterator<Item = (&str, &str)> {
        self.heuristics.iter().map(|(name, heuristic)| (name, heuristic.description()))
    }

    /// Whether the solver with this full name runs none of the user's code.
    #[doc(hidden)]
    pub fn is_built_in(&self, name: &str) -> bool {
        name.split(':').all(|part| !self.added.contains(&part.to_lowercase()))
    }

    /// Whether our allocator sees the memory of the solver with this full name.
    #[doc(hidden)]
    pub fn is_metered(&self, name: &str) -> bool {
        !self.unmetered.iter().any(|unmetered| name.split(':').next() == Some(unmetered))
    }
}

/// Adding one's own.
impl Registry {
    /// Adds an algorithm on the toolkit, with a line of `description` for `list`. `build` makes it
    /// from the options in a spec. It gets whichever heuristic the spec names.
    ///
    /// # Errors
    /// If the name is taken or malformed.
    pub fn add_algorithm<A: Algorithm>(
        &mut self,
        name: &str,
        description: &str,
        build: impl Fn(&mut Options<'_>) -> Result<A, String> + Send + Sync + 'static,
    ) -> Result<(), SpecError> {
        self.add_entry(name, Entry::algorithm(name, description, build))
    }

    /// Adds `solver` under its own name, with a line of `description` for `list`.
    ///
    /// # Errors
    /// If the name is taken or malformed.
    pub fn add_solver(
        &mut self,
        description: &str,
        solver: impl Solver + 'static,
    ) -> Result<(), SpecError> {
        let (name, solver): (_, Arc<dyn Solver>) = (solver.name(), Arc::new(solver));
        self.add_entry(&name, Entry::new(&name, description, move |_| Ok(Arc::clone(&solver))))
    }

    /// The same for a solver that takes its memory elsewhere, as one in an interpreter does.
    #[doc(hidden)]
    pub fn add_unmetered_solver(&mut self, solver: impl Solver + 'static) -> Result<(), SpecError> {
        let name = solver.name();
        self.add_solver("", solver).map(|()| self.unmetered.push(name))
    }

    /// Adds a solver that `build` makes from the options in a spec. Its rows are named after the
    /// spec, whatever [`Solver::name`] says.
    ///
    /// # Errors
    /// If the name is taken or malformed.
    pub fn add_solver_with_options<S: Solver + 'static>(
        &mut self,
        name: &str,
        description: &str,
        build: impl Fn(&mut Options<'_>) -> Result<S, String> + Send + Sync + 'static,
    ) -> Result<(), SpecError> {
        let entry = Entry::new(name, description, move |options| Ok(Arc::new(build(options)?)));
        self.add_entry(name, entry)
    }

    /// Adds a consistent heuristic for every informed solver but `idastar-batch`.
    ///
    /// Before each run, untimed, `towards` makes it for a goal: for the start too, in a search from
    /// both ends. A costly table belongs in [`Tables::get_or_build`], under a name that holds the
    /// goal, such as `format!("mine {goal}")`.
    ///
    /// # Errors
    /// If the name is taken or malformed.
    pub fn add_heuristic<H: Heuristic + 'static>(
        &mut self,
        name: &str,
        description: &str,
        towards: impl Fn(&Board, &Tables) -> Result<H, PrepareError> + Send + Sync + 'static,
    ) -> Result<(), SpecError> {
        self.add_named_heuristic(NamedHeuristic::new(
            name,
            description,
            Quality::Consistent,
            towards,
        ))
    }

    /// Adds a heuristic of any [`Quality`], or one that takes batches.
    ///
    /// # Errors
    /// If its name is taken or malformed.
    pub fn add_named_heuristic(&mut self, heuristic: NamedHeuristic) -> Result<(), SpecError> {
        let name = heuristic.name().to_owned();
        let added = self.heuristics.add(&name, heuristic).map_err(SpecError::of(&name));
        added.map_err(|error| SpecError { noun: "heuristic", ..error })?;
        self.added.push(name.to_lowercase());
        Ok(())
    }

    fn add_entry(&mut self, name: &str, entry: Entry) -> Result<(), SpecError> {
        self.solvers.add(name, entry).map_err(SpecError::of(name))?;
        self.added.push(name.to_lowercase());
        Ok(())
    }
}
