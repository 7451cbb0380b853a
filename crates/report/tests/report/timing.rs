//! The gate, on time.

use crate::records::{assert_verdict, judge, solved};
use slidebench_report::Rules;
use slidebench_results::Record;

/// A repeat for each factor, in which every board takes that many times its usual time.
fn repeats(factors: &[f64]) -> Vec<Record> {
    let run = |factor: f64, number: u64| solved("bfs", number, (factor * 1e5) as u64 * number);
    factors.iter().flat_map(|&factor| (1..=50).map(move |number| run(factor, number))).collect()
}

fn at_five_percent(base: &[f64], new: &[f64]) -> (bool, String) {
    let rules = Rules { time_threshold: Some(5.0), ..Rules::default() };
    judge(&repeats(base), &repeats(new), &rules)
}

#[test]
fn time_is_not_judged_without_a_threshold() {
    let verdict = judge(&repeats(&[1.0; 5]), &repeats(&[9.0; 5]), &Rules::default());
    assert_verdict(verdict, true, "only with --time-threshold");
}

#[test]
fn five_repeats_are_enough_even_if_one_is_disturbed() {
    let verdict = at_five_percent(&[1.0; 5], &[1.12, 1.19, 0.71, 1.15, 1.16]);
    assert_verdict(verdict.clone(), false, "slower: +14.3% (+7.3% to +21.8%)");
    assert_verdict(verdict, false, "sample 50 bfs time 5.00 ms → 5.75 ms (+15.0%)");
}

#[test]
fn with_fewer_repeats_it_says_so() {
    let verdict = at_five_percent(&[1.0; 5], &[2.0; 4]);
    assert_verdict(verdict.clone(), true, "time not judged");
    assert_verdict(verdict, true, "one side has 4, and each needs 5");
}

#[test]
fn it_fails_only_when_the_whole_interval_is_past_the_threshold() {
    assert_verdict(at_five_percent(&[1.0; 5], &[1.04; 5]), true, "+4.0% (+4.0% to +4.0%)");
    assert_verdict(at_five_percent(&[1.0; 5], &[0.5; 5]), true, "-50.0%");
    // Every board agrees that these are slower, but the repeats do not.
    assert_verdict(at_five_percent(&[1.0; 5], &[1.4, 1.0, 1.3, 0.98, 1.2]), true, "+16.0%");
}

#[test]
fn a_slow_spell_that_both_sides_share_cancels_out() {
    let spells = [1.0, 1.7, 1.6, 1.1, 1.4];
    assert_verdict(
        at_five_percent(&spells, &spells.map(|spell| spell * 1.15)),
        false,
        "1 slowdown",
    );
}
