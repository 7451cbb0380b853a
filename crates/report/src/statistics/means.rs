//! One number that stands for many.

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) =
        values.into_iter().fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

/// The one mean whose ratios do not depend on the choice of baseline (Fleming and Wallace, 1986).
/// A zero counts as 1, unless all values are zero.
pub fn geometric_mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut all_zero = true;
    let values = values.into_iter().inspect(|&value| all_zero &= value == 0.0);
    let mean_logarithm = mean(values.map(logarithm))?;
    Some(if all_zero { 0.0 } else { mean_logarithm.exp() })
}

/// The natural logarithm of a count, where 0 counts as 1.
pub fn logarithm(count: f64) -> f64 {
    count.max(1.0).ln()
}

pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_unstable_by(f64::total_cmp);
    let upper = values.get(values.len() / 2)?;
    Some(upper.midpoint(values[(values.len() - 1) / 2]))
}

/// The branching factor b at which a uniform tree of this depth has `nodes` nodes, its root
/// included: 1 + b + ... + b^depth = nodes (Russell and Norvig).
pub fn effective_branching_factor(nodes: f64, depth: u32) -> Option<f64> {
    if depth == 0 || nodes <= 1.0 {
        return None;
    }
    let tree_size = |factor: f64| match factor - 1.0 {
        0.0 => f64::from(depth) + 1.0,
        excess => ((f64::from(depth) + 1.0) * factor.ln()).exp_m1() / excess,
    };
    let (mut low, mut high) = (0.0_f64, nodes.powf(f64::from(depth).recip()));
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = low.midpoint(high);
        if tree_size(middle) < nodes { low = middle } else { high = middle }
    }
    Some(high)
}
