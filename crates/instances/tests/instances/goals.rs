//! Goals that come with the boards: in pairs, under a label, or in a column `target`.

use crate::reading::{corpus, options, rows};
use slidebench_instances::{Corpus, Warning};

const PUZZLE: &str = "1,1 2/0 3,3 1/2 0,";

#[test]
fn boards_may_come_in_pairs() {
    for text in [
        "1 2\n0 3\n\n3 1\n2 0",
        "1\n1 2 0 3\n3 1 2 0",
        "2\n1 2/0 3\n3 1/2 0",
        "2 2\n1 2 0 3\n3 1 2 0",
        "2 1 2 0 3 3 1 2 0",
        "12-3, 312-",
        "board\n1 2/0 3\n3 1/2 0",
    ] {
        assert_eq!(rows(&corpus(text, "pairs=true")), [PUZZLE], "{text:?}");
    }
    let two = corpus("1 2 0 3\n3 1 2 0\n1 2 3 0\n0 1 2 3", "pairs=true");
    assert_eq!(rows(&two), [PUZZLE, "2,1 2/3 0,blank-first,"]);
    let odd = Corpus::from_text("input", "1 2 0 3\n3 1 2 0\n1 2 3 0", &options("pairs=true"));
    assert!(odd.unwrap_err().to_string().contains("one start has none"));
}

#[test]
fn two_boards_with_no_goal_may_be_a_pair() {
    assert_eq!(corpus("1 2 0 3\n3 1 2 0", "").warnings(), [Warning::MaybePair]);
    assert_eq!(corpus("1 2 0 3\n3 1 2 0", "goal=blank-last").warnings(), []);
    assert_eq!(corpus("1 2 0 3\n1 2 3/4 0 5", "").warnings(), []);
}

#[test]
fn a_label_tells_the_goal_from_the_start() {
    for text in [
        "start = [1, 2, 0, 3]\ngoal = [3, 1, 2, 0]",
        "goal_state = [3, 1, 2, 0]\ninitial_state = [1, 2, 0, 3]",
        "Start\n1 2\n0 3\nGoal\n3 1\n2 0",
        "Start\n1 2 0 3\nGoal\n3 1 2 0",
        "2 2\npositions for each tile:\n2\n0\n1\n3\ngoal positions:\n3\n1\n2\n0",
    ] {
        assert_eq!(rows(&corpus(text, "")), [PUZZLE], "{text:?}");
    }
}

#[test]
fn a_target_is_the_goal_only_if_all_its_values_are_boards() {
    for text in ["start,target\n1 2 0 3,3 1 2 0", r#"{"start": [1,2,0,3], "End": [3,1,2,0]}"#] {
        let corpus = corpus(text, "");
        assert_eq!(rows(&corpus), [PUZZLE]);
        assert!(matches!(corpus.warnings(), [Warning::TargetIsGoal(_)]));
    }
    for (text, flags) in [
        ("start,target\n1 2 0 3,3 1 2 0\n1 2 0 3,17", ""),
        ("start,target\n1 2 0 3,3 1 2 0\n1 2 0 3,", ""),
        ("start,target\n1 2 0 3,1 2 3/4 5 0", ""),
        ("start,target,goal\n1 2 0 3,3 1 2 0,blank-last", ""),
        ("start,target\n1 2 0 3,3 1 2 0", "goal=blank-last"),
    ] {
        assert_eq!(rows(&corpus(text, flags))[0], "1,1 2/0 3,blank-last,", "{text:?}");
    }
}
