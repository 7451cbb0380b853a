//! `label`.

use crate::sandbox::{ENDLESS, Sandbox};

#[test]
fn a_corpus_gains_lengths_and_estimates_and_keeps_its_columns() {
    let table = "note;Board;score\n\"a, b\";2 3 4 1 5 x 7 6 8;-1\n=SUM(A1);2 1 3 4 5 6 7 8 x;\n";
    let label =
        |input| Sandbox::new().run_with_input("label - --heuristic manhattan,misplaced", input);
    let expected = "id,board,goal,optimal_length,note,score,manhattan,misplaced\n\
                    1,2 3 4/1 5 0/7 6 8,blank-last,19,\"a, b\",-1,9,6\n\
                    2,2 1 3/4 5 6/7 8 0,blank-last,,'=SUM(A1),,,\n";
    assert_eq!(label(table).exits(0).stdout, expected);
    assert_eq!(label(expected).exits(0).stdout, expected);
}

#[test]
fn a_limit_leaves_that_length_empty() {
    let input = format!("{ENDLESS}\n1 2/0 3\n");
    let labelled = Sandbox::new().run_with_input("label - --node-limit 1000", input);
    let stdout = labelled.exits(3).says("board 1: reached --node-limit").stdout;
    assert!(stdout.ends_with("3 2 1,blank-last,\n2,1 2/0 3,blank-last,1\n"), "{stdout}");
}

#[test]
fn an_unknown_heuristic_is_refused() {
    Sandbox::new().run("label eight --heuristic nearest").exits(2).says("\"nearest\"");
}

#[test]
fn a_metric_gives_costs_that_read_back() {
    let (sandbox, table) = (Sandbox::new(), "board,optimal_length\n1 2 3/4 5 6/7 0 8,1\n");
    let labelled = sandbox.run_with_input("label - --metric inverse --heuristic manhattan", table);
    let stdout = labelled.exits(0).stdout;
    let expected = "id,board,goal,metric,optimal_cost,optimal_length,manhattan\n\
                    1,1 2 3/4 5 6/7 0 8,blank-last,inverse,0.125000000000,1,0.125\n";
    assert_eq!(stdout, expected);
    let verdict = sandbox.run_with_input("verify - r --metric inverse", stdout).exits(0).stdout;
    assert!(verdict.ends_with("at a cost of 0.125; the cheapest costs 0.125\n"), "{verdict}");
}
