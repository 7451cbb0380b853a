//! Short names for solvers: their specs, without the parts that all of them have.

use crate::words::distinct;
use rustc_hash::FxHashMap;

/// What a label is called, where rows without one stand beside rows with one.
pub fn label_name(label: &str) -> &str {
    if label.is_empty() { "no label" } else { label }
}

#[derive(Debug, Default)]
pub struct Names {
    by_spec: FxHashMap<String, String>,
    /// The algorithm, if the names leave it out.
    algorithm: Option<String>,
    /// The heuristic and the options that the names leave out.
    options: Vec<String>,
}

/// What all solvers share, written as in a spec.
pub enum LeftOut {
    /// The algorithm, and perhaps more.
    Spec(String),
    Options(String),
}

impl Names {
    /// Names for distinct `specs`. Those in `given` are the user's.
    pub fn new(specs: &[&str], given: &FxHashMap<String, String>) -> Self {
        let (first, options) = shared_parts(specs);
        let attempt = |algorithm: Option<&str>, options: &[&str]| {
            let name = |&spec: &&str| {
                let short = || without(spec, algorithm.is_some(), options);
                (spec.to_owned(), given.get(spec).cloned().unwrap_or_else(short))
            };
            Self {
                by_spec: specs.iter().map(name).collect(),
                algorithm: algorithm.map(String::from),
                options: options.iter().copied().map(String::from).collect(),
            }
        };
        // A solver that has nothing but what all share keeps its algorithm, and so do the others.
        let mut attempts = [first, None].into_iter().map(|algorithm| attempt(algorithm, &options));
        attempts.find(Self::tells_all_apart).unwrap_or_else(|| attempt(None, &[]))
    }

    pub fn of<'a>(&'a self, spec: &'a str) -> &'a str {
        self.by_spec.get(spec).map_or(spec, |name| name)
    }

    pub fn left_out(&self) -> Option<LeftOut> {
        let parts: Vec<&str> = self.algorithm.iter().chain(&self.options).map(|it| &**it).collect();
        let kind = if self.algorithm.is_some() { LeftOut::Spec } else { LeftOut::Options };
        (!parts.is_empty()).then(|| kind(parts.join(":")))
    }

    fn tells_all_apart(&self) -> bool {
        let names = self.by_spec.values().filter(|name| !name.is_empty());
        distinct(names).len() == self.by_spec.len()
    }
}

/// The algorithm if all specs have the same, and the later parts that all of them have.
fn shared_parts<'a>(specs: &[&'a str]) -> (Option<&'a str>, Vec<&'a str>) {
    let [first, others @ ..] = specs else { return (None, Vec::new()) };
    if others.is_empty() {
        return (None, Vec::new());
    }
    let mut parts = first.split(':');
    let algorithm =
        parts.next().filter(|&name| others.iter().all(|spec| spec.split(':').next() == Some(name)));
    let is_shared =
        |part: &&str| others.iter().all(|spec| spec.split(':').skip(1).any(|it| it == *part));
    (algorithm, parts.filter(is_shared).collect())
}

fn without(spec: &str, drops_algorithm: bool, options: &[&str]) -> String {
    let mut parts = spec.split(':');
    let algorithm = parts.next().filter(|_| !drops_algorithm);
    let rest = parts.filter(|part| !options.contains(part));
    algorithm.into_iter().chain(rest).collect::<Vec<_>>().join(":")
}
