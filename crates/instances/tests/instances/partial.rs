//! The boards of an input that has not ended yet.

use crate::reading::options;
use slidebench_instances::Corpus;

#[test]
fn a_board_is_settled_once_its_form_leaves_no_doubt() {
    for (text, flags, settled) in [
        ("1 2 3 4 5 6 7 0 8", "", 0),
        ("1 2 3 4 5 6 7 0 8\n", "", 1),
        ("1 2 3\n4 5 0\n", "", 0),
        ("1 2 3\n4 5 0\n", "size=2x3", 1),
        ("1 2 3\n4 5 0\n7 8 6\n", "", 1),
        ("1 2 3\n4 5 0\n7 8 6\n1 8 3\n", "", 1),
        ("1 2 3 0\n", "", 0),
        ("1 2/3 0\n", "", 1),
        ("[[1,2,3],[4,5,0]]\n", "", 1),
        ("5\n123456780\n", "", 1),
        ("id,board\na,1 2 3 0\n", "", 1),
        ("start,target\n1 2 3 0,1 2 0 3\n", "", 0),
        ("start = [1,2,3,4,5,6,7,0,8]\n", "", 0),
        ("123456780\n123456708\n123456780\n", "pairs=true", 1),
    ] {
        let instances = Corpus::settled_instances("input", text.as_bytes(), &options(flags));
        assert_eq!(instances.unwrap().len(), settled, "{text:?}");
    }
    assert!(Corpus::settled_instances("input", b"1 2 3 4 5 6 7 7 0\n", &options("")).is_err());
}
