//! The gate, on counts of instructions.

use crate::records::{assert_verdict, judge, solved};
use slidebench_report::Rules;
use slidebench_results::Record;

fn counted(counts: &[u64]) -> Vec<Record> {
    let run = |(count, number)| Record {
        extra: format!("bound-20=7 instructions={count}"),
        ..solved("idastar", number, 1000)
    };
    counts.iter().zip(1..).map(run).collect()
}

fn at_one_percent(base: &[Record], new: &[Record]) -> (bool, String) {
    judge(base, new, &Rules { instruction_threshold: Some(1.0), ..Rules::default() })
}

#[test]
fn the_total_is_judged_and_only_if_asked() {
    let (base, worse) = (counted(&[100, 9900]), counted(&[103, 10197]));
    assert_verdict(at_one_percent(&base, &worse), false, "slower: +3.00%");
    assert_verdict(at_one_percent(&base, &worse), false, "instructions 9,900 → 10,197 (+3.0%)");
    assert_verdict(at_one_percent(&base, &counted(&[200, 9900])), true, "+1.00%");
    assert_verdict(at_one_percent(&base, &counted(&[201, 9900])), false, "1 slowdown");
    assert_verdict(at_one_percent(&worse, &base), true, "-2.91%");
    assert_verdict(judge(&base, &worse, &Rules::default()), true, "no regression");
}

#[test]
fn a_count_that_is_lost_fails_and_one_that_never_was_is_named() {
    let (with, without) = (counted(&[100]), [solved("idastar", 1, 1000)]);
    assert_verdict(at_one_percent(&with, &without), false, "missing from the new results");
    assert_verdict(at_one_percent(&without, &with), true, "instructions not judged");
}

#[test]
fn a_search_that_the_clock_ended_is_left_out() {
    let with_anytime = |count| {
        let mut records = counted(&[100, count]);
        records[1].wall_ns = records[1].time_limit_ns;
        records
    };
    assert_verdict(at_one_percent(&with_anytime(500), &with_anytime(900)), true, "+0.00%");
}
