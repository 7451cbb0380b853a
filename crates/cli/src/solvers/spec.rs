//! The grammar of a solver spec: `NAME[:HEURISTIC][:KEY=VALUE]...`.

use slidebench_heuristics::HeuristicKind;

/// Why a spec names no solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("solver {spec:?}: {cause}")]
pub struct SpecError {
    pub(crate) spec: String,
    pub(crate) cause: String,
}

/// The parts of a spec after its name. A solver takes those that it knows; any left are an error.
pub(crate) struct Options<'a> {
    parts: Vec<&'a str>,
    heuristics: &'a [HeuristicKind],
    offered: Vec<String>,
}

impl<'a> Options<'a> {
    pub(crate) fn new(
        parts: impl Iterator<Item = &'a str>,
        heuristics: &'a [HeuristicKind],
    ) -> Self {
        Self { parts: parts.collect(), heuristics, offered: Vec::new() }
    }

    /// The heuristic that the spec names, or the default.
    pub(crate) fn heuristic(&mut self) -> Result<HeuristicKind, String> {
        self.offered.push("one heuristic".into());
        let Some(name) = self.take(|part| !part.contains('=')) else {
            return Ok(HeuristicKind::default());
        };
        let found = self.heuristics.iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        found.cloned().ok_or_else(|| {
            let known: Vec<_> = self.heuristics.iter().map(HeuristicKind::name).collect();
            format!("there is no heuristic {name:?}; choose from {}", known.join(", "))
        })
    }

    /// The text after `key=`, or `default`.
    pub(crate) fn value(&mut self, key: &str, default: &'a str) -> &'a str {
        self.offered.push(format!("one {key}=VALUE"));
        let part = self.take(|part| part.split_once('=').is_some_and(|(name, _)| name == key));
        part.map_or(default, |part| &part[key.len() + 1..])
    }

    /// Refuses any part that was not taken.
    pub(crate) fn finish(self) -> Result<(), String> {
        let Some(part) = self.parts.first() else { return Ok(()) };
        let offered =
            if self.offered.is_empty() { "no options".into() } else { self.offered.join(" and ") };
        Err(format!("{part:?} does not belong; this solver takes {offered}"))
    }

    fn take(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        let index = self.parts.iter().position(|part| is_wanted(part))?;
        Some(self.parts.remove(index))
    }
}
