//! 95% confidence intervals for ratios. Each is worked out on logarithms.

use super::means::mean;
use statrs::distribution::{ContinuousCDF, StudentsT};

/// The chance left out on each side of an interval.
const TAIL: f64 = 0.025;

/// A ratio, with its interval if the data allow one.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub ratio: f64,
    pub interval: Option<(f64, f64)>,
}

/// The geometric mean of some ratios, given their logarithms, with Student's t interval. Unlike a
/// bootstrap, it allows for how little a few values tell of their spread.
pub fn mean_ratio(logarithms: Vec<f64>) -> Option<Estimate> {
    ratio_without_ends(logarithms, 0)
}

/// The typical ratio, given the logarithms of a few, as their 20% trimmed mean with its t interval
/// (Tukey and McLaughlin, 1963). A fifth of the values on each side may be disturbed by any amount.
pub fn trimmed_ratio(logarithms: Vec<f64>) -> Option<Estimate> {
    let cut = logarithms.len() / 5;
    ratio_without_ends(logarithms, cut)
}

fn ratio_without_ends(mut logarithms: Vec<f64>, cut: usize) -> Option<Estimate> {
    logarithms.sort_unstable_by(f64::total_cmp);
    let kept = &logarithms[cut..logarithms.len() - cut];
    let centre = mean(kept.iter().copied())?;
    let &[least, .., most] = kept else {
        return Some(Estimate { ratio: centre.exp(), interval: None });
    };

    let winsorized = || logarithms.iter().map(|value| value.clamp(least, most));
    let winsorized_mean = mean(winsorized())?;
    let squares: f64 = winsorized().map(|value| (value - winsorized_mean).powi(2)).sum();
    let freedom = kept.len() as f64 - 1.0;
    let standard_error = (squares / (freedom * (freedom + 1.0))).sqrt();
    let margin = StudentsT::new(0.0, 1.0, freedom).ok()?.inverse_cdf(1.0 - TAIL) * standard_error;
    let interval = Some(((centre - margin).exp(), (centre + margin).exp()));
    Some(Estimate { ratio: centre.exp(), interval })
}
