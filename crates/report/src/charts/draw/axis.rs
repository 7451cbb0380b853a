//! An axis: the range that holds the data, and its ticks.

use super::ticks::{label, round_ticks};
use crate::charts::plot::{Dimension, Scale, Tick};

/// The share of the range that is left free at each end.
const MARGIN: f64 = 0.04;
/// The least ratio of a logarithmic axis's ends. A closer look would make noise seem a trend.
const LEAST_RATIO: f64 = 1.2;
/// Where unsolved boards lie, in shares of the range of the others.
const UNSOLVED: f64 = 1.22;

#[derive(Clone)]
pub struct Axis {
    pub title: String,
    pub is_logarithmic: bool,
    pub low: f64,
    pub high: f64,
    /// The sets of ticks that would do. The first is in use.
    choices: Vec<Vec<Tick>>,
    /// Where an infinite value lies: on a last tick of its own.
    beyond: f64,
}

impl Axis {
    pub fn new(dimension: &Dimension, values: &[f64]) -> Self {
        let (low, high, is_logarithmic) = range(dimension, values);
        let note = if is_logarithmic && high / low > 2.0 { " (log scale)" } else { "" };
        let title = dimension.title.clone() + note;
        let choices = choices(dimension, low, high, is_logarithmic);
        let mut axis = Self { title, is_logarithmic, low, high, choices, beyond: high };
        if values.contains(&f64::INFINITY) {
            (axis.beyond, axis.high) = (axis.value_at(UNSOLVED), axis.value_at(UNSOLVED + MARGIN));
            axis.choices.iter_mut().for_each(|ticks| ticks.push((axis.beyond, "unsolved".into())));
        }
        axis
    }

    pub fn ticks(&self) -> &[Tick] {
        self.choices.first().map_or(&[], |ticks| ticks)
    }

    /// The value at which `value` is drawn.
    pub fn place(&self, value: f64) -> f64 {
        if value.is_infinite() { self.beyond } else { value }
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        if self.is_logarithmic {
            (value / self.low).ln() / (self.high / self.low).ln()
        } else {
            (value - self.low) / (self.high - self.low)
        }
    }

    fn value_at(&self, share: f64) -> f64 {
        if self.is_logarithmic {
            self.low * (self.high / self.low).powf(share)
        } else {
            self.low + share * (self.high - self.low)
        }
    }

    /// Takes the finest ticks whose labels do not touch, if the axis is `length` ems long and a
    /// label takes `room` of them. Failing that, it drops those that do, and keeps the last.
    pub fn fit_ticks(&mut self, length: f64, room: impl Fn(&str) -> f64) {
        let apart = |ticks: &[Tick]| {
            let mut free_until = f64::INFINITY;
            let fits = |(value, label): &&Tick| {
                let (middle, half) = (self.share(*value) * length, room(label) / 2.0);
                (middle + half <= free_until).then(|| free_until = middle - half).is_some()
            };
            let mut kept: Vec<Tick> = ticks.iter().rev().filter(fits).cloned().collect();
            kept.reverse();
            kept
        };
        let whole = self.choices.iter().find(|ticks| apart(ticks).len() == ticks.len());
        self.choices = vec![apart(whole.map_or(self.ticks(), |ticks| ticks))];
    }
}

fn choices(dimension: &Dimension, low: f64, high: f64, is_logarithmic: bool) -> Vec<Vec<Tick>> {
    let Dimension { unit, ticks, scale, .. } = dimension;
    if *scale == Scale::Names {
        // Every second name, every third and so on, always with the last.
        let sample = |stride| ticks.iter().rev().step_by(stride).rev().cloned().collect();
        return (1..=ticks.len()).map(sample).collect();
    }
    if !ticks.is_empty() {
        return vec![ticks.clone()];
    }
    let labelled = |values: Vec<f64>| values.into_iter().map(|it| (it, label(*unit, it))).collect();
    round_ticks(*unit, low, high, is_logarithmic).into_iter().map(labelled).collect()
}

/// The ends of the axis, and whether it is logarithmic.
fn range(dimension: &Dimension, values: &[f64]) -> (f64, f64, bool) {
    let ticks = dimension.ticks.iter().map(|tick| tick.0);
    let finite = values.iter().copied().chain(ticks).filter(|value| value.is_finite());
    let least = finite.clone().reduce(f64::min).unwrap_or(1.0);
    let most = finite.fold(least, f64::max);
    let widened = |low: f64, high: f64, least_span: f64| {
        let half = (high - low).max(least_span) * (0.5 + MARGIN);
        (low.midpoint(high) - half, low.midpoint(high) + half)
    };
    let is_wide = dimension.scale == Scale::Either && least > 0.0 && most >= 10.0 * least;
    if is_wide || dimension.scale == Scale::Logarithmic {
        let (low, high) = widened(least.ln(), most.ln(), LEAST_RATIO.ln());
        return (low.exp(), high.exp(), true);
    }
    let (low, high) = match dimension.scale {
        Scale::Names => (least - 0.5, most + 0.5),
        Scale::FromZero => (0.0, most.max(1.0) * (1.0 + MARGIN)),
        _ => {
            let is_fine = dimension.unit.has_fractions();
            let least_span = if is_fine && most > 0.0 { 0.0 } else { 2.0 };
            let (low, high) = widened(least, most, (most * 0.02).max(least_span));
            (low.max(-MARGIN * high), high)
        }
    };
    (low, high, false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::Unit;

    fn labels(unit: Unit, scale: Scale, values: &[f64]) -> String {
        let axis = Axis::new(&Dimension::new("", unit, scale), values);
        axis.ticks().iter().map(|tick| &*tick.1).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn ticks_are_round_in_their_unit_even_around_one_value() {
        let logarithmic = |unit, values: &[f64]| labels(unit, Scale::Logarithmic, values);
        assert_eq!(logarithmic(Unit::Time, &[250e3]), "230 µs|240 µs|250 µs|260 µs|270 µs");
        assert_eq!(
            logarithmic(Unit::Time, &[1e7, 1e10, f64::INFINITY]),
            "10 ms|100 ms|1 s|10 s|unsolved"
        );
        assert_eq!(logarithmic(Unit::Bytes, &[300.0, 5000.0]), "512 B|1 KiB|2 KiB|4 KiB");
        assert_eq!(logarithmic(Unit::Count, &[1.0, 5e7]), "1|100|10 k|1 M|100 M");
        assert_eq!(logarithmic(Unit::Ratio, &[0.97, 1.03]), "0.95×|1×|1.05×|1.1×");
        assert_eq!(labels(Unit::Decimal(0), Scale::FromZero, &[1005.0]), "0|200|400|600|800|1,000");
        assert_eq!(labels(Unit::Decimal(0), Scale::Linear, &[19.0]), "18|19|20");
    }

    #[test]
    fn any_range_holds_its_data_and_has_ticks_that_differ() {
        let values = [1e-3, 0.7, 1.0, 1.01, 3.0, 999.0, 1024.0, 1.3e6, 7e9, 1.8e19];
        for unit in [Unit::Time, Unit::Bytes, Unit::Count, Unit::Ratio, Unit::Decimal(1)] {
            for scale in [Scale::Linear, Scale::FromZero, Scale::Logarithmic] {
                for ends in values.iter().flat_map(|&one| values.map(|other| [one, other])) {
                    let axis = Axis::new(&Dimension::new("", unit, scale), &ends);
                    let ticks = axis.ticks();
                    assert!(ends.iter().all(|&end| (0.0..=1.0).contains(&axis.share(end))));
                    assert!(ticks.len() >= 2 || ends[0] < 999.0, "{ticks:?}");
                    assert!(ticks.windows(2).all(|pair| pair[0].1 != pair[1].1), "{ticks:?}");
                }
            }
        }
    }
}
