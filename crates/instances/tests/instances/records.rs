//! Tables and JSON records.

use crate::reading::{assert_refused, boards, corpus, rows};
use slidebench_instances::Warning;

const BOARDS: &str = "1 2/0 3 | 0 2/1 3";

#[test]
fn a_table_has_many_spellings() {
    for text in [
        "board\n1 2/0 3\n0 2/1 3",
        "Tiles\n1,2,0,3\n\n0,2,1,3",
        "n,STATE\n1,\"1,2,0,3\"\n,\n2,\"[[0,2],[1,3]]\"",
        "sep=;\nn;init_state;cost\n1;1,2,0,3;0,5\n2;0,2,1,3;1,5",
        "line #\tInit\u{a0}State\tnodes\r\n1\t1 2 x 3\t6,009\r\n2\tx 2 1 3\t540",
        "Puzzle,,\n2026/12/25,,\n,,\nname,start,note\na,1 2 0 3,# puzzle\nb,0 2 1 3,state",
        "puzzle,board\n1,1 2/0 3\n2,0 2/1 3",
        "board,note\n\"1 2\n0 3\",\"two\n\"\"lines\"\"\"\n0 2/1 3,5\" tall, or so",
        "id,board\n1,1 2/0 3\n\u{feff}id,board\n2,0 2/1 3",
        "a,b,c,d\n1,2,0,3\n0,2,1,3",
        "a,b,c,d\n1,2,,3\nB,2,1,3",
        "id,board\na,1 2/- 3\nb,\"array([[None, 2], [1, 3]])\"",
        "t10,t11,t8,t9\n0,3,1,2\n1,3,0,2",
        "r0c0,r1c0,r0c1,r1c1\n1,0,2,3\n0,1,2,3.0e+00",
        "My boards\n,pos0,pos1,pos2,pos3,steps,note\n0,1,2,0,3,1,easy\n1,0.0,2.0,1.0,3.0,2,",
        r#"[{"init": [1,2,0,3], "h": {"a": 1}}, {"Board": "0 2\/1 3", "start": 5}]"#,
        "{\"tiles\": [[1,2],[0,3]]}\n{\"tiles\": [\"x\",\"2\",\"1\",\"3\"], \"goal\": null}",
    ] {
        assert_eq!(boards(text, ""), BOARDS, "{text:?}");
    }
}

#[test]
fn a_column_can_be_chosen() {
    let text = "board,My layout\n1 2/3 0,1 2/0 3\n1 2/3 0,0 2/1 3";
    assert_eq!(boards(text, "column=my layout"), BOARDS);
    assert_eq!(boards(r#"[{"s": [1,2,0,3]}, {"s": [0,2,1,3]}]"#, "column=s"), BOARDS);
    assert_refused(text, "column=other", 1, "nothing is named \"other\"");
}

#[test]
fn ids_goals_and_lengths_are_read() {
    let table = "Optimal Length;Goal;ID;Board\n\
                 1,0;Blank Last;'=a;1 2 3/4 0 5\n\
                 NA;1 0 3 4 2 5;;1 2 3/4 0 5\n\
                 ;;007;1 2 3/4 0 5";
    let json = r#"[{"id": "=a", "board": "1 2 3/4 0 5", "goal": "blank-last", "optimal_length": 1},
                   {"board": [[1,2,3],[4,0,5]], "goal": [1,0,3,4,2,5]},
                   {"id": "007", "board": "1 2 3/4 0 5"}]"#;
    let expected =
        ["'=a,1 2 3/4 0 5,blank-last,1", "2,1 2 3/4 0 5,1 0 3/4 2 5,", "007,1 2 3/4 0 5,snail,"];
    for text in [table, json] {
        let corpus = corpus(text, "goal=snail");
        assert_eq!(rows(&corpus), expected);
        assert_eq!(corpus.instances()[0].id(), "=a");
        assert_eq!(corpus.warnings(), [Warning::OwnGoal("--goal")]);
    }
}

#[test]
fn the_encoding_does_not_matter() {
    let text = "\u{feff}board;note\r\n1\u{a0}2/0 3;é\r\n0 2/1 3;\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let latin1 = b"caf\xe9,board\n\xe9,1 2/0 3\n\xff\xfe,0 2/1 3".to_vec();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1] {
        assert_eq!(boards(bytes, ""), BOARDS);
    }
    assert_eq!(corpus(b"id,board\n\xe9,1 2/0 3", "").warnings(), [Warning::DamagedId]);
    assert_refused(b"board\n1\xa02/0 3", "", 2, "not UTF-8");
}

#[test]
fn no_row_is_lost_in_silence() {
    assert_eq!(corpus("board,n\n1 2/0 3,1\n,sum", "").warnings(), [Warning::RowWithoutBoard]);
    let total = corpus("board,optimal_cost\n1 2/0 3,3\n,3", "");
    assert_eq!(total.warnings(), [Warning::RowWithoutBoard]);
    assert_refused("id,board\n1,1 2/0 3\n2,", "", 3, "the board is missing");
    assert_refused("board,note\n1 2/0 3,\"a\n0 2/1 3,b", "", 2, "quote");
    assert_refused("board,note\n1 2/0 3,\"a\n0 2/1 3,\"b", "", 2, "quote");
    assert_refused("1 2/0 3\nboard\n0 2/1 3", "", 2, "\"board\" is not a tile");
}

#[test]
fn a_bad_record_is_refused_with_its_line_and_cause() {
    for (text, line, cause) in [
        ("id,board\r\n1,1 2/0 3\r\n\r\n\r\n2,1 1/0 3", 5, "1 appears twice"),
        ("Puzzle\nid,board\n1,one", 3, "\"one\" is not a tile"),
        ("board\n1 2 3 4 # 5 6 7 8", 2, "\"#\" is not a tile"),
        ("id,board\n1,1,2,0,3", 2, "needs quotes"),
        ("a,b,c,d\n1,2,0,3\n1,2,0,3,4,5", 3, "6 cells"),
        ("a,b,c,d\n1,2,0,3\n1,2,,0", 3, "3 is missing"),
        ("a,b,c,d,goal1,goal2,goal3,goal4\n1,2,0,3,1,2,3,0", 2, "the goal is spread over columns"),
        ("name,layout\na,1 2/0 3", 1, "--column"),
        ("start,state\n1 2/0 3,0 2/1 3", 1, "both \"start\" and \"state\""),
        ("board,goal,goal state\n1 2/0 3,snail,blank-last", 1, "name the goal"),
        ("board,goal\n1 2/0 3,spiral", 2, "\"spiral\" is not a goal"),
        ("board,goal\n1 2/0 3,1 1/0 3", 2, "in the goal, 1 appears twice"),
        ("board,optimal_length\n1 2/0 3,-1", 2, "whole number"),
        ("board,optimal_length\n1 2/0 3,1.5", 2, "whole number"),
        ("[{\"board\": [1,2,0,3]},\n{\"board\": [1,2,2,0]}]", 2, "in record 2, 2 appears twice"),
        ("[{\"board\": [[1,2,0,3],[1,2,0,3]]}]", 1, "several boards"),
        ("[{\"board\": [1,2,0,3]},\n7]", 2, "not a record"),
        ("[{\"board\": [1,2,0,3]}\n{", 2, "not valid JSON"),
        ("[{\"board\": [1,2,0,3]},\n{\"board\": [1,2,0,3]}", 2, "not valid JSON"),
        ("{\"board\": [1,2,0,3]}\n{\"board\": [1,2,0,3]", 2, "not valid JSON"),
        ("{\"board\": [1,2,0,3]}\n\"boa", 2, "not valid JSON"),
        ("{\"board\": [1,2,0,3]}\n{}", 2, "in record 2, no key"),
        ("{\"board\": [1,2,0,3]}\n{\"board\":\n[1,2,2,0]\n}", 2, "appears twice"),
        ("{\n\"board\": [1,2,2,0]\n}", 2, "appears twice"),
        ("[{\"layout\": [1,2,0,3]}]", 1, "--column"),
    ] {
        assert_refused(text, "", line, cause);
    }
}
