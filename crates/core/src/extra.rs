//! A solver's own counters.

use std::fmt;

/// Counters by name, in the order in which they were first set. They are written as `name=value`,
/// split by spaces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extra(Vec<(Name, u64)>);

#[derive(Clone, Debug, PartialEq)]
enum Name {
    Text(String),
    /// An iteration's bound. It stays a number while the search is being timed.
    Bound(f64),
}

impl Extra {
    /// Each counter's name and value.
    pub fn iter(&self) -> impl Iterator<Item = (String, u64)> {
        self.0.iter().map(|(name, value)| match name {
            Name::Text(text) => (text.clone(), *value),
            Name::Bound(bound) => (format!("bound-{}", (bound * 1e6).round() / 1e6), *value),
        })
    }

    pub(crate) fn set(&mut self, name: String, value: u64) {
        let name = Name::Text(name);
        match self.0.iter_mut().rfind(|(known, _)| *known == name) {
            Some((_, known)) => *known = value,
            None => self.0.push((name, value)),
        }
    }

    pub(crate) fn add_iteration(&mut self, bound: f64, generated: u64) {
        self.0.push((Name::Bound(bound), generated));
    }
}

impl fmt::Display for Extra {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().enumerate().try_for_each(|(index, (name, value))| {
            write!(formatter, "{}{name}={value}", if index > 0 { " " } else { "" })
        })
    }
}
