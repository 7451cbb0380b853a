//! Against SciPy 1.17.1. Each test names the call that gave its values, but for the simulation.

use super::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use std::f64::consts::TAU;

#[track_caller]
fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!((found / expected - 1.0).abs() <= tolerance, "{found} is not {expected}");
}

#[track_caller]
fn assert_estimate(estimate: Option<Estimate>, [ratio, low, high]: [f64; 3], tolerance: f64) {
    let estimate = estimate.unwrap();
    assert_close(estimate.ratio, ratio, 1e-9);
    assert_close(estimate.interval.unwrap().0, low, tolerance);
    assert_close(estimate.interval.unwrap().1, high, tolerance);
}

/// `stats.gmean`.
#[test]
fn averages() {
    assert_close(geometric_mean([3.0, 1000.0, 77.0, 2.5]).unwrap(), 27.56690420918774, 1e-12);
    assert_close(geometric_mean([0.0, 100.0]).unwrap(), 10.0, 1e-12);
    assert_eq!(geometric_mean([0.0, 0.0]), Some(0.0));
    assert_eq!(median(vec![9.0, 1.0, 2.0, 4.0]), Some(3.0));
    assert_eq!((geometric_mean([]), median(Vec::new())), (None, None));
}

/// `optimize.brentq` on the sum of powers.
#[test]
fn branching_factors() {
    let cases = [
        (53.0, 5, 1.916729416202843),
        (10637.0, 17, 1.6316680812621682),
        (4e11, 66, 1.4733895735191502),
        (3.0, 1, 2.0),
        (21.0, 20, 1.0),
        (5.0, 20, 0.8019409775555373),
    ];
    for (nodes, depth, factor) in cases {
        assert_close(effective_branching_factor(nodes, depth).unwrap(), factor, 1e-9);
    }
    assert_eq!(effective_branching_factor(1.0, 0), None);
}

/// `stats.ttest_ind(logarithms, zeros, equal_var=False, trim=0.2).confidence_interval()`.
#[test]
fn trimmed_intervals() {
    let estimate = |ratios: &[f64]| trimmed_ratio(ratios.iter().map(|ratio| ratio.ln()).collect());
    let five = [1.12, 1.19, 0.71, 1.15, 1.16];
    assert_estimate(
        estimate(&five),
        [1.143206321875325, 1.0731898793828738, 1.2177907372060195],
        1e-8,
    );
    let twelve = [1.02, 0.97, 1.31, 1.05, 0.99, 1.04, 0.78, 1.01, 1.08, 0.95, 1.03, 1.0];
    assert_estimate(
        estimate(&twelve),
        [1.0134411679181023, 0.9800915596759998, 1.0479255643939382],
        1e-8,
    );
}

/// `stats.ttest_1samp(logarithms, 0).confidence_interval()`.
#[test]
fn mean_intervals() {
    let estimate = |count: u64| {
        mean_ratio((0..count).map(|index| ((1 + index * index % 17) as f64).ln()).collect())
    };
    assert_estimate(estimate(2), [2_f64.sqrt(), 0.017299781563100667, 115.60839613523633], 1e-8);
    assert_estimate(estimate(30), [6.718306241605735, 4.814430235875666, 9.375073797863255], 1e-8);
    assert!(estimate(1).unwrap().interval.is_none() && estimate(0).is_none());
}

/// How often the interval holds the true ratio of 3, in samples of log-normal ratios.
fn coverage(estimate: fn(Vec<f64>) -> Option<Estimate>, size: usize) -> f64 {
    const TRIALS: u32 = 4000;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut uniform = || (f64::from(random.next_u32()) + 0.5) / 2_f64.powi(32);
    // The transform of Box and Muller.
    let mut normal = || (-2.0 * uniform().ln()).sqrt() * (TAU * uniform()).cos();
    let holds = |_: &u32| {
        let logarithms = (0..size).map(|_| 3_f64.ln() + 0.8 * normal()).collect();
        let (low, high) = estimate(logarithms).unwrap().interval.unwrap();
        (low..high).contains(&3.0)
    };
    (0..TRIALS).filter(holds).count() as f64 / f64::from(TRIALS)
}

/// The tolerance is three standard errors of the simulation.
#[test]
fn an_interval_over_boards_holds_the_truth_95_times_in_100() {
    for boards in [2, 3, 10] {
        assert_close(coverage(mean_ratio, boards), 0.95, 0.011);
    }
}

/// The interval of a trimmed mean is only approximate.
#[test]
fn an_interval_over_repeats_holds_the_truth_about_as_often() {
    for repeats in [5, 6, 10, 30] {
        assert_close(coverage(trimmed_ratio, repeats), 0.95, 0.02);
    }
}
