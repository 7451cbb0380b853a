//! Short names for solvers: their specs, without the parts that all of them have.

use crate::words::distinct;
use rustc_hash::FxHashMap;

/// What a label is called, where rows without one stand beside rows with one.
pub fn label_name(label: &str) -> &str {
    if label.is_empty() { "no label" } else { label }
}

/// Whether `name` is made of parts of `spec`, as `astar:weight=2` is of `astar:pdb:weight=2`.
pub fn is_short_for(name: &str, spec: &str) -> bool {
    name.split(':').all(|part| spec.split(':').any(|it| it == part))
}

#[derive(Debug, Default)]
pub struct Names {
    by_spec: FxHashMap<String, String>,
    pub left_out: Shared,
}

/// The parts of some specs that tell none of them apart.
#[derive(Clone, Debug, Default)]
pub struct Shared {
    algorithm: Option<String>,
    /// The heuristic and the options.
    parts: Vec<String>,
    /// Whether `parts` is a heuristic, and some solvers take none.
    is_partial: bool,
}

impl Names {
    /// Names for distinct `specs`. Those in `given` are the user's.
    pub fn new(specs: &[&str], shared: Shared, given: &FxHashMap<String, String>) -> Self {
        let attempt = |left_out: Shared| {
            let name = |spec| given.get(spec).cloned().unwrap_or_else(|| left_out.strip(spec));
            Self {
                by_spec: specs.iter().map(|&spec| (spec.into(), name(spec))).collect(),
                left_out,
            }
        };
        // A solver that has nothing but what all share keeps its algorithm, and so do the others.
        let mut attempts =
            [shared.clone(), Shared { algorithm: None, ..shared }].into_iter().map(attempt);
        attempts.find(Self::tells_all_apart).unwrap_or_else(|| attempt(Shared::default()))
    }

    pub fn of<'a>(&'a self, spec: &'a str) -> &'a str {
        self.by_spec.get(spec).map_or(spec, |name| name)
    }

    fn tells_all_apart(&self) -> bool {
        let names = self.by_spec.values().filter(|name| !name.is_empty());
        distinct(names).len() == self.by_spec.len()
    }
}

impl Shared {
    pub fn by(specs: &[&str]) -> Self {
        let specs: Vec<Vec<&str>> = specs.iter().map(|spec| spec.split(':').collect()).collect();
        let [first, _, ..] = &specs[..] else { return Self::default() };
        let algorithm = specs.iter().all(|spec| spec[0] == first[0]).then(|| first[0].into());
        let is_shared = |part: &&&str| specs.iter().all(|spec| spec[1..].contains(part));
        let parts: Vec<String> = first[1..].iter().filter(is_shared).map(|&it| it.into()).collect();

        let heuristics = specs.iter().filter_map(|spec| spec.get(1).filter(|it| !it.contains('=')));
        match &heuristics.collect::<Vec<_>>()[..] {
            all @ [first, _, ..]
                if parts.is_empty() && algorithm.is_none() && distinct(all).len() == 1 =>
            {
                Self { algorithm, parts: vec![first.to_string()], is_partial: true }
            }
            _ => Self { algorithm, parts, is_partial: false },
        }
    }

    fn strip(&self, spec: &str) -> String {
        let mut parts = spec.split(':');
        let algorithm = parts.next().filter(|_| self.algorithm.is_none());
        let rest = parts.filter(|part| !self.parts.iter().any(|shared| shared == part));
        algorithm.into_iter().chain(rest).collect::<Vec<_>>().join(":")
    }

    /// Written as in a spec, unless there is nothing.
    fn text(&self) -> Option<String> {
        let all: Vec<&str> = self.algorithm.iter().chain(&self.parts).map(|it| &**it).collect();
        (!all.is_empty()).then(|| all.join(":"))
    }

    pub fn sentence(&self) -> Option<String> {
        let predicate = match (&self.algorithm, self.is_partial) {
            (Some(_), _) => "is a form of",
            (None, true) => "that takes a heuristic uses",
            (None, false) => "uses",
        };
        Some(format!("Every solver {predicate} {}.", self.text()?))
    }

    /// `astar:pdb on korf100`, or `korf100 with pdb`.
    pub fn beside(&self, corpus: &str) -> String {
        match (self.text(), &self.algorithm) {
            (Some(spec), Some(_)) => format!("{spec} on {corpus}"),
            (Some(parts), None) => format!("{corpus} with {parts}"),
            (None, _) => corpus.into(),
        }
    }
}
