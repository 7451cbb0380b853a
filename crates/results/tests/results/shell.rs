//! Commands, word by word.

use slidebench_results::shell::{join, quote, split};

#[test]
fn words_read_back_and_braces_are_quoted() {
    let words = ["", "a b", "it's", "$(x)", "#", "a\\\nb", "\\", "é\t"].map(String::from);
    assert_eq!(split(&join(&words)).unwrap(), words);
    assert_eq!([quote("{a,b}"), quote("--array=1,2%5")], ["'{a,b}'", "--array=1,2%5"]);
}

#[test]
fn a_line_splits_as_in_a_shell() {
    let cases: [(&str, &[&str]); 4] = [
        ("python3 a.py \\\n    --fast", &["python3", "a.py", "--fast"]),
        ("a\\\nb 'c\\\nd' ''", &["ab", "c\\\nd", ""]),
        ("echo \"\\$x \\y\" {a,b} # why", &["echo", "$x \\y", "{a,b}"]),
        ("echo a\\", &["echo", "a\\"]),
    ];
    for (line, words) in cases {
        assert_eq!(split(line).unwrap(), words);
    }
    assert_eq!(split("echo 'a"), None);
}
