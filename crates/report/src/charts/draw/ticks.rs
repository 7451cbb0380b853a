//! Ticks that are round in their own unit, however wide or narrow the range.

use crate::units::{Unit, whole};

const MOST_TICKS: usize = 6;

/// The sets of ticks that would do between `low` and `high`, the finest first.
pub fn round_ticks(unit: Unit, low: f64, high: f64, is_logarithmic: bool) -> Vec<Vec<f64>> {
    let mut choices = Vec::new();
    if is_logarithmic {
        choices.extend(ladders(unit, low, high));
    }
    if !is_logarithmic || high / low < 10.0 {
        // Over a short range, even steps come first unless powers give as much.
        let place = usize::from(choices.first().is_some_and(|ticks| ticks.len() > 3));
        let even = (2..=MOST_TICKS).rev().map(|intervals| steps(unit, low, high, intervals));
        choices.splice(place..place, even);
    }
    choices.retain(|ticks| (2..=MOST_TICKS).contains(&ticks.len()));
    choices
}

/// Even steps of 1, 2 or 5 times a power of ten, in at most so many intervals.
fn steps(unit: Unit, low: f64, high: f64, intervals: usize) -> Vec<f64> {
    let (multiple, _) = multiple(unit, high);
    let finest = if unit.has_fractions() { 0.0 } else { 1.0 };
    let rough = ((high - low) / intervals as f64).max(finest) / multiple;
    let power = 10_f64.powf(rough.log10().floor());
    let factor = [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough);
    let step = factor.unwrap_or(10.0) * power * multiple;
    let counts = (low / step).ceil() as i64..=(high / step).floor() as i64;
    counts.map(|count| count as f64 * step).collect()
}

/// Powers at ever wider strides. For bytes, these are the strides that meet each KiB and MiB.
fn ladders(unit: Unit, low: f64, high: f64) -> Vec<Vec<f64>> {
    let (base, between, strides): (f64, &[&[f64]], &[i32]) = match unit {
        Unit::Bytes => (2.0, &[], &[1, 2, 5, 10, 20]),
        _ => (10.0, &[&[1.0, 2.0, 5.0], &[1.0, 3.0]], &[1, 2, 3, 6, 12]),
    };
    let ladder = |stride: i32, factors: &[f64]| {
        let exponents = low.log(base).floor() as i32..=high.log(base).ceil() as i32;
        let powers = exponents.filter(|exponent| exponent % stride == 0).map(|it| base.powi(it));
        let ticks = powers.flat_map(|power| factors.iter().map(move |factor| factor * power));
        ticks.filter(|tick| (low..=high).contains(tick)).collect()
    };
    let fine = between.iter().map(|factors| ladder(1, factors));
    fine.chain(strides.iter().map(|&stride| ladder(stride, &[1.0]))).collect()
}

/// The value with no more digits than it needs.
pub fn label(unit: Unit, value: f64) -> String {
    let (multiple, symbol) = multiple(unit, value);
    let number = value / multiple;
    if number >= 1e3 && number.fract() == 0.0 {
        return unit.join(whole(number), symbol);
    }
    let places = (5.0 - number.max(1e-20).log10().floor()).max(1.0) as usize;
    let digits = format!("{number:.places$}");
    unit.join(digits.trim_end_matches('0').trim_end_matches('.').into(), symbol)
}

/// The multiple of the unit in which `value` is written, and its symbol.
fn multiple(unit: Unit, value: f64) -> (f64, &'static str) {
    let (step, symbols): (f64, &[&str]) = match unit {
        // A table writes a count in full, but an axis has no room for that.
        Unit::Count => (1e3, &["", "k", "M", "G", "T"]),
        _ => unit.multiples(),
    };
    let power = (1..symbols.len()).take_while(|&power| value >= step.powi(power as i32)).count();
    (step.powi(power as i32), symbols[power])
}
