//! The boards of an input that has not ended yet.

use crate::reading::{corpus, options};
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
}

#[test]
fn a_fault_counts_once_no_further_text_could_mend_it() {
    for (text, is_final) in [
        ("1 2 3 4 5 6 7 7 0\n", true),
        ("123456780\n1 2 3 4 5 6 7 0\n", true),
        ("123456780\n1 2 3\n123456780\n", true),
        ("1 2 3 4 5 6 7 0\n", false),
        ("123456780\n- 2 3\n", false),
        ("[\n[1,2,3,4,5,6,7,8,0],\n[1,2,3,4,5,6,7,8,0],\n", false),
    ] {
        let instances = Corpus::settled_instances("input", text.as_bytes(), &options(""));
        assert_eq!(instances.is_err(), is_final, "{text:?}");
    }
}

#[test]
fn every_pause_in_a_good_input_settles_a_start_of_its_boards() {
    for text in [
        "2\n\n1 2 3 4\n5 6 0 8\n9 10 7 11\n13 14 15 12\n\n1 2 3 4\n5 - 6 8\n9 10 7 11\n13 14 15 12\n",
        "3 3\n1 2 3\n4 5 0\n7 8 6\n",
        "4\n01 02 03 04\n12 13 14 05\n11 00 15 06\n10 09 08 07\n",
        "[[2. 3. 4.]\n [1. 5. 0.]\n [7. 6. 8.]]\n",
        "2 2\n1 2\n0 3\n",
        "3 2\n1 2\n3 4\n0 5\n",
        "+-+-+\n|1| |\n+-+-+\n|3|2|\n+-+-+\n",
        "123\n450\n786\n\n012\n345\n678\n",
        "My boards\nid,board\na,\"1 2 3\n4 5 0\n7 8 6\"\nb,1 2/0 3\n",
        "{\"board\":\n[1,2,0,3]}\n{\"board\":\n[1,2,3,0]}\n",
        "1\n2\n3\n0\n4\n5\n6\n7\n8\n",
    ] {
        let whole = corpus(text, "");
        for end in 0..=text.len() {
            let part = Corpus::settled_instances("input", &text.as_bytes()[..end], &options(""));
            let is_start = part.is_ok_and(|part| whole.instances().starts_with(&part));
            assert!(is_start, "{:?}", &text[..end]);
        }
    }
}
