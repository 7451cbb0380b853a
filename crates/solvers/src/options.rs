//! The parts of a spec after its name.

use crate::Catalogue;
use slidebench_heuristics::{Kind, NamedHeuristic, pdb::Split};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// The parts of a spec after its name. A solver takes those that it knows; any left are an error.
///
/// What it takes also makes its full name, such as `astar:manhattan:weight=1.5`.
pub struct Options<'a> {
    parts: Vec<&'a str>,
    heuristics: &'a Catalogue<NamedHeuristic>,
    offered: Vec<String>,
    /// What has been taken, as the full name writes it.
    taken: Vec<String>,
}

impl<'a> Options<'a> {
    /// The heuristic that the spec names, or else Manhattan distance.
    ///
    /// # Errors
    /// If there is no such heuristic, or a split is not usable.
    pub fn heuristic(&mut self) -> Result<NamedHeuristic, String> {
        self.offered.push("one heuristic".into());
        let heuristic = match self.take(|part| !part.contains('=')) {
            Some(name) => self.heuristics.get(name, "heuristic")?.clone(),
            None => NamedHeuristic::default(),
        };
        let takes_split =
            matches!(heuristic.kind(), Kind::Patterns(split) if *split == Split::QUICK);
        let heuristic = match takes_split.then(|| self.text("split")).flatten() {
            Some(picture) => NamedHeuristic::patterns(Split::drawn(picture)?),
            None => heuristic,
        };
        self.taken.insert(0, heuristic.name().into());
        Ok(heuristic)
    }

    /// The number after `key=`, or else `default`. The full name shows it, unless it is the default
    /// and also the least in `range`, as a weight of 1 is.
    ///
    /// # Errors
    /// If it is no number in `range`.
    pub fn number<Number: FromStr + Display + PartialOrd>(
        &mut self,
        key: &str,
        default: Number,
        range: RangeInclusive<Number>,
    ) -> Result<Number, String> {
        let read = |text: &str| {
            text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                let (least, most) = (range.start(), range.end());
                format!("the {key} must be a number from {least} to {most}, not {text:?}")
            })
        };
        let number = self.text(key).map(read).transpose()?;
        let is_neutral =
            default == *range.start() && number.as_ref().is_none_or(|number| *number == default);
        let number = number.unwrap_or(default);
        if !is_neutral {
            self.taken.push(format!("{key}={number}"));
        }
        Ok(number)
    }

    /// Whether the spec says `key=true`.
    ///
    /// # Errors
    /// If it says anything but that or `key=false`.
    pub fn switch(&mut self, key: &str) -> Result<bool, String> {
        let is_on = self.optional(key, "true or false")?;
        self.taken.pop_if(|_| is_on == Some(false));
        Ok(is_on.unwrap_or(false))
    }

    /// The value after `key=`, if the spec has one. Letter case does not matter.
    ///
    /// # Errors
    /// If it cannot be read. The message says that it must be `expected`, such as "a whole number".
    pub fn optional<Value: FromStr + Display>(
        &mut self,
        key: &str,
        expected: &str,
    ) -> Result<Option<Value>, String> {
        let Some(text) = self.text(key) else { return Ok(None) };
        let value = text.parse().or_else(|_| text.to_lowercase().parse());
        let value: Value = value.map_err(|_| format!("{key} must be {expected}, not {text:?}"))?;
        self.taken.push(format!("{key}={value}"));
        Ok(Some(value))
    }

    #[doc(hidden)]
    pub fn new(
        parts: impl Iterator<Item = &'a str>,
        heuristics: &'a Catalogue<NamedHeuristic>,
    ) -> Self {
        Self { parts: parts.collect(), heuristics, offered: Vec::new(), taken: Vec::new() }
    }

    /// The parts that were taken, in their proper form. Any other is an error.
    #[doc(hidden)]
    pub fn finish(self) -> Result<Vec<String>, String> {
        let Some(part) = self.parts.first() else { return Ok(self.taken) };
        Err(format!("{part:?} does not belong; this solver takes {}", self.offered.join(", ")))
    }

    fn text(&mut self, key: &str) -> Option<&'a str> {
        self.offered.push(format!("{key}="));
        let has_key = |part: &str| {
            part.split_once('=').is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case(key))
        };
        Some(self.take(has_key)?.split_once('=')?.1.trim())
    }

    fn take(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        let index = self.parts.iter().position(|part| is_wanted(part))?;
        Some(self.parts.remove(index))
    }
}
