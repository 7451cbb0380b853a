//! The metric, and the least costs that a corpus carries.

use crate::reading::{assert_refused, corpus, rows};
use slidebench_core::Metric;

const COSTS: &str = "board,optimal_length,metric,optimal_cost\n\
                     1 2/0 3,1,heavy,3\n\
                     1 2/0 3,1,inverse,0.3333333333333333\n\
                     1 2/0 3,,unit,1\n\
                     1 2/0 3,1,,7\n\
                     1 2/0 3,,manhattan,many";

#[test]
fn a_cost_counts_only_under_its_own_metric() {
    for (metric, costs) in [
        (Metric::Unit, [Some(1.0), Some(1.0), Some(1.0), Some(1.0), None]),
        (Metric::Heavy, [Some(3.0), None, None, None, None]),
        (Metric::Inverse, [None, Some(1.0 / 3.0), None, None, None]),
    ] {
        let corpus = corpus(COSTS, &format!("metric={metric}"));
        for (instance, cost) in corpus.instances().iter().zip(costs) {
            assert_eq!((instance.puzzle().metric(), instance.optimal_cost()), (metric, cost));
            assert_eq!(instance.optimal_length(), cost.and((metric == Metric::Unit).then_some(1)));
        }
    }
    assert_refused("board,metric,optimal_cost\n1 2/0 3,heavy,2.5", "metric=heavy", 2, "\"2.5\"");
}

#[test]
fn a_rounded_cost_is_never_below_the_true_one() {
    let truth = 1.0 / 7.0 + 1.0 / 8.0;
    for (text, is_known) in
        [("0.26785", true), ("2.6786e-1", true), ("0,2679", true), ("0.26", false), ("0", false)]
    {
        let table = format!("board;metric;optimal_cost\n1 2 3/4 5 6/0 7 8;inverse;{text}");
        let corpus = corpus(table, "metric=inverse");
        let instance = &corpus.instances()[0];
        assert!(instance.cost_ceiling().unwrap() > truth - 1e-15, "{text}");
        let error = instance.optimal_cost().map(|cost| (cost - truth).abs());
        assert_eq!(error.map(|error| error < 1e-15), is_known.then_some(true), "{text}");
    }
}

#[test]
fn costs_read_back_as_exact_as_they_were() {
    let table = "board,metric,optimal_cost\n1 0/3 2,inverse,0.500\n1 2 3/4 5 6/7 0 8,inverse,0.1";
    let (first, mut csv) = (corpus(table, "metric=inverse"), Vec::new());
    let expected = [
        "1,1 0/3 2,blank-last,inverse,0.500000000000",
        "2,1 2 3/4 5 6/7 0 8,blank-last,inverse,0.1",
    ];
    assert_eq!(rows(&first), expected);
    first.write_csv(&mut csv).unwrap();
    assert_eq!(corpus(csv, "metric=inverse").instances(), first.instances());
}

#[test]
fn a_reference_length_is_written_back_and_other_text_there_is_no_fault() {
    let table = "board,Reference Length\n1 2/0 3,5.0\n1 2/0 3,see notes\n1 2/0 3,2.5\n1 2/0 3,\n";
    let lengths = |corpus: &slidebench_instances::Corpus| -> Vec<_> {
        corpus.instances().iter().map(|instance| instance.reference_length()).collect()
    };
    let (first, mut csv) = (corpus(table, ""), Vec::new());
    assert_eq!(lengths(&first), [Some(5), None, None, None]);
    first.write_csv(&mut csv).unwrap();
    assert_eq!(corpus(csv, "").instances(), first.instances());
    assert_eq!(lengths(&corpus(table, "metric=heavy")), [None; 4]);
}
