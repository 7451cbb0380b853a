//! Axes whose ticks are round in their own unit, and labelled however narrow the data are.

use crate::units::whole;
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use std::ops::Range;

const MOST_INTERVALS: f64 = 7.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Linear,
    FromZero,
    /// Nanoseconds. This scale and those below are logarithmic.
    Time,
    Bytes,
    Count,
}

impl Scale {
    pub fn is_logarithmic(self) -> bool {
        !matches!(self, Self::Linear | Self::FromZero)
    }

    pub fn can_show(self, value: f64) -> bool {
        value > 0.0 || !self.is_logarithmic()
    }

    /// The ratio of one tick to the next, at their closest.
    fn base(self) -> f64 {
        if self == Self::Bytes { 4.0 } else { 10.0 }
    }

    /// A value's place along the axis, on which ticks are whole numbers.
    fn place(self, value: f64) -> f64 {
        if self.is_logarithmic() { value.log(self.base()) } else { value }
    }

    fn label(self, place: f64) -> String {
        let (per_unit, units): (i32, &[&str]) = match self {
            Self::Linear | Self::FromZero => return whole(place),
            Self::Time => (3, &[" ns", " µs", " ms", " s"]),
            Self::Bytes => (5, &[" B", " KiB", " MiB", " GiB", " TiB"]),
            Self::Count => (3, &["", " k", " M", " G", " T"]),
        };
        let unit = (place as i32 / per_unit).clamp(0, units.len() as i32 - 1);
        whole(self.base().powi(place as i32 - unit * per_unit)) + units[unit as usize]
    }
}

/// A range of places with its ticks. An infinite value lies on a last tick of its own.
#[derive(Clone)]
pub struct Axis {
    scale: Scale,
    range: Range<f64>,
    ticks: Vec<f64>,
    limit: Option<f64>,
}

impl Axis {
    pub fn new(scale: Scale, values: impl Iterator<Item = f64>) -> Self {
        let (places, beyond): (Vec<f64>, Vec<f64>) =
            values.map(|value| scale.place(value)).partition(|place| place.is_finite());
        let least = places.iter().copied().reduce(f64::min).filter(|_| scale != Scale::FromZero);
        let least = least.unwrap_or(0.0);
        let most = places.iter().copied().fold(least, f64::max);

        let span = most.ceil() - least.floor() + f64::from(!beyond.is_empty());
        let rough = (span / MOST_INTERVALS).max(1.0);
        let step = if scale.is_logarithmic() { rough.ceil() } else { round_step(rough) };
        let first = (least / step).floor() as i64;
        // A last tick far past the data would only waste room.
        let slack = if beyond.is_empty() { 0.5 } else { 0.0 };
        let last = ((most / step - slack).ceil() as i64).max(first + 1);
        let mut ticks: Vec<f64> = (first..=last).map(|multiple| multiple as f64 * step).collect();
        let limit = ticks.last().filter(|_| !beyond.is_empty()).map(|last| last + step);
        ticks.extend(limit);

        let (start, end) = (ticks[0], most.max(ticks[ticks.len() - 1]));
        let margin = (end - start) * 0.03;
        Self { scale, range: start - margin..end + margin, ticks, limit }
    }

    pub fn place(&self, value: f64) -> f64 {
        self.limit.filter(|_| value.is_infinite()).unwrap_or_else(|| self.scale.place(value))
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`.
fn round_step(rough: f64) -> f64 {
    let power = 10_f64.powf(rough.log10().floor());
    power * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough).unwrap_or(10.0)
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, place: &f64, (from, to): (i32, i32)) -> i32 {
        let share = (place - self.range.start) / (self.range.end - self.range.start);
        from + (share * f64::from(to - from)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.ticks.clone() }
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, &place: &f64) -> String {
        if Some(place) == self.limit { "unsolved".into() } else { self.scale.label(place) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(scale: Scale, values: &[f64]) -> String {
        let axis = Axis::new(scale, values.iter().copied());
        axis.ticks.iter().map(|tick| axis.format_ext(tick)).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn ticks_are_round_in_their_unit_even_around_one_value() {
        assert_eq!(labels(Scale::Time, &[250e3]), "100 µs|1 ms");
        assert_eq!(labels(Scale::Time, &[2e8, f64::INFINITY]), "100 ms|1 s|unsolved");
        assert_eq!(labels(Scale::Bytes, &[300.0, 5000.0]), "256 B|1 KiB|4 KiB");
        assert_eq!(labels(Scale::Count, &[1.0, 5e7]), "1|100|10 k|1 M|100 M");
        assert_eq!(labels(Scale::FromZero, &[1005.0]), "0|200|400|600|800|1,000");
        assert_eq!(labels(Scale::Linear, &[19.0]), "19|20");
    }
}
