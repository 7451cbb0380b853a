//! Users' text in a cell.

use slidebench_results::spreadsheet_text::{guard, unguard};

#[test]
fn text_that_a_spreadsheet_would_run_is_guarded_and_reads_back() {
    for text in ["=1+1", "+1", "-1", "@A1", "\t=1", " =1", "'=1"] {
        assert_eq!(guard(text), format!("'{text}"));
        assert_eq!(unguard(&guard(text)), text);
    }
    for text in ["", "a=1", "'tis"] {
        assert_eq!((&*guard(text), unguard(text)), (text, text));
    }
}
