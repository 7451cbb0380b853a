//! Bare tiles.

use crate::reading::{assert_refused, boards, corpus, rows};
use slidebench_core::NamedGoal;
use slidebench_instances::Warning;

const BOARD: &str = "2 3 4/1 5 0/7 6 8";

#[test]
fn one_board_has_many_spellings() {
    for text in [
        "2  3  4  1  5  x  7  6  8",
        "2 3 4\n1 5 X\n7 6 8\n",
        "2 3 4\n\n1 5 _\n\n7 6 8",
        "2\n3\n4\n1\n5\n*\n7\n6\n8",
        "2\t3\t4\t1\t5\t.\t7\t6\t8",
        "2 3 4 1 5 9 7 6 8",
        "23415x768",
        "'234150768",
        "234150768.0",
        "2;3;4;1;5;0;7;6;8;;",
        "2 3 4 / 1 5 0 / 7 6 8/",
        "(2, 3, 4, 1, 5, 0, 7, 6, 8)",
        "{{2,3,4},{1,5,0},{7,6,8}};",
        "[[2. 3. 4.]\n [1. 5. 0.]\n [7. 6. 8.]]",
        "[['2','3','4'],['1','5','x'],['7','6','8']]",
        "\"2,3,4,1,5,0,7,6,8\"",
        "# a puzzle, state\n03\n 2  3  4 # note\n01 05 00\n7 6 8",
        "3\n2 3 4 1 5 0 7 6 8",
        "1\n2 3 4\n1 5 0\n7 6 8",
        "3 3\n2 3 4 1 5 0 7 6 8",
        "3\r2\u{a0}3\u{202f}4\r\n1 5 0\r7 6 8\u{1a}",
    ] {
        assert_eq!(boards(text, ""), BOARD, "{text:?}");
    }
}

#[test]
fn the_shape_comes_from_the_text_or_else_from_the_size() {
    for (text, options, board) in [
        ("[[4,1,2],[5,0,3]]", "", "4 1 2/5 0 3"),
        ("[\n [\n  4,\n  1,\n  2\n ],\n [\n  5,\n  0,\n  3\n ]\n]", "", "4 1 2/5 0 3"),
        ("4 1 2 5 0 3", "size=3x2", "4 1/2 5/0 3"),
        ("4 1 2 5 6 3", "size=2x3", "4 1 2/5 0 3"),
        ("4 1 2/5 6 3", "", "4 1 2/5 0 3"),
        ("2 3\n4 1 2\n5 0 3", "", "4 1 2/5 0 3"),
        ("3 2\n4 1 2\n5 0 3", "", "4 1 2/5 0 3"),
        ("2 3\n4 1\n2 5\n0 3", "", "4 1/2 5/0 3"),
        ("2 3\n4 1 2 5 0 3", "size=3x2", "4 1/2 5/0 3"),
        ("2 3\n1 0", "", "2 3/1 0"),
        ("2 3\n1 0\n4 5\n6 7", "", "2 3/1 0/4 5/6 7"),
        ("7 1 2 3 0\n4 5 6 8 9", "", "7 1 2 3 0/4 5 6 8 9"),
        ("2 3 1 0/", "", "2 3 1 0/"),
        ("1/0/2", "", "1/0/2"),
        ("87654321.", "", "8 7 6/5 4 3/2 1 0"),
        ("087654321", "", "0 8 7/6 5 4/3 2 1"),
        ("87654321", "", "0 8 7/6 5 4/3 2 1"),
    ] {
        assert_eq!(boards(text, options), board, "{text:?}");
    }
}

#[test]
fn boards_follow_one_another() {
    for text in [
        "2 3 4 1 5 x 7 6 8\n1 2 3 4 5 6 7 8 0",
        "2\n\n2 3 4\n1 5 0\n7 6 8\n1 2 3\n4 5 6\n7 8 0",
        "2\n234150768\n123456780",
        "[[2,3,4,1,5,0,7,6,8],[1,2,3,4,5,6,7,8,0]]",
        "[[[2,3,4],[1,5,0],[7,6,8]],[[1,2,3],[4,5,6],[7,8,0]]]",
        r#"["2 3 4/1 5 0/7 6 8", "123456780"]"#,
        r#"["234150768", "1 2 3 4 5 6 7 8 0"]"#,
    ] {
        assert_eq!(boards(text, ""), format!("{BOARD} | 1 2 3/4 5 6/7 8 0"), "{text:?}");
    }
}

#[test]
fn ids_may_lead_the_lines() {
    let text = "12  2 3 4 1 5 0 7 6 8\neasy: 1 2/3 x\n007) 234150768\n12. 1 0 2 3";
    let expected = [("12", BOARD), ("easy", "1 2/3 0"), ("007", BOARD), ("12", "1 0/2 3")];
    assert_eq!(
        rows(&corpus(text, "")),
        expected.map(|(id, board)| format!("{id},{board},blank-last,"))
    );
    assert_eq!(boards("9 2 3 4 1 5 0 7 6 8", "size=3x3"), BOARD);
}

#[test]
fn a_bad_board_is_refused_with_its_line_and_cause() {
    for (text, line, cause) in [
        ("1 2 3 4/5 6 7 8/9 10 10 12/13 14 15 0", 1, "10 appears twice, and 11 is missing"),
        ("\n1 2 3\n4 5 6\n7 1 0", 2, "1 appears twice, and 8 is missing"),
        ("1 2 3\n4 5\n7 8 0", 2, "this one has 2, and the one above has 3"),
        ("1 2 3\n4 5 6\n7 o 0", 3, "\"o\" is not a tile"),
        ("1\n2\n3\no", 4, "\"o\" is not a tile"),
        ("1 2 3\n4 5 6", 1, "2x3 board has no blank"),
        ("1 2 3/4 0", 1, "the rows differ in length"),
        ("1 2//3 0", 1, "the rows differ in length"),
        ("1 2 3 0\n1 2 3\n1 2 3 4 5 6 7 8 0", 2, "3 tiles make no square"),
        ("1 2 3 4 5 6 7 8", 1, "8 tiles make no square"),
        ("1 2 3 4 5 6 7 9 0", 1, "tile 9 is too large"),
        ("1 2 3 256", 1, "tile 256 is too large"),
        ("1 2 -3 0", 1, "\"-3\" is not a tile"),
        ("1 2 3.5 0", 1, "\"3.5\" is not a tile"),
        ("123456780\n12345670", 2, "a number alone"),
        ("283104765 123804765", 1, "holds two boards"),
        ("[[1,2,3,0],\n[1,2,0,3]", 2, "never closed"),
        ("4\n1 2 3\n4 5 6\n7 8 0", 1, "as 4, but is followed by one 3x3 board"),
        ("3\n1 2 3 0\n1 2 0 3", 1, "as 3, but is followed by 2 boards"),
        ("3 4\n1 2 3\n4 5 0", 1, "as 3 4, but is followed by one 2x3 board"),
        ("1 1 2 3 0\n2 1 1 3 0", 2, "1 appears twice"),
        ("1 1 2 3 0\n123456780", 2, "no id"),
        ("1 1 2 3 0\n1 2 3 0", 2, "this one has 4, and the one above has 5"),
        ("5 1 2 3 4", 1, "5 tiles"),
        ("1\u{0} \u{0}2\u{0}", 1, "not UTF-8"),
    ] {
        assert_refused(text, "", line, cause);
    }
    assert_refused("1 2 3 0", "size=3x3", 1, "has 9 cells, but there are 4 tiles");
    assert_refused("1 2 3 0", "goal=123804765", 1, "the board is 2x2, but the goal is 3x3");
}

#[test]
fn two_readings_are_both_named() {
    assert_refused("9 2 3 4 1 5 0 7 6 8", "", 1, "an id and a 3x3 board, or a board of 10 tiles");
    assert_refused("2 3\n4 1 2 5 0 3", "", 1, "either 2x3 or 3x2");
    assert_refused("4 1 2\n5 0 3", "size=3x2", 1, "either 2x3, as its lines have it, or 3x2");
}

#[test]
fn surprises_are_warned_of() {
    let snail = Warning::SolvableForOtherGoals(vec![NamedGoal::Snail]);
    assert_eq!(corpus("1 3 4/8 0 2/7 6 5\n".repeat(3), "").warnings(), [snail]);
    assert_eq!(corpus("1 3 4/8 0 2/7 6 5\n123456780\n123456780", "").warnings(), []);
    assert_eq!(corpus("1 2/3 0", "size=3x3").warnings(), [Warning::OwnShape]);
}

#[test]
fn a_lone_unsolvable_board_is_told_its_parity_before_another_goal() {
    for (text, why) in [
        (
            "1 3 4/8 0 2/7 6 5",
            "order) is 9, which is odd, and no move changes that parity. It could",
        ),
        ("2 0/1 3", ""),
        ("1 0/2 3", "plus the blank's rows from its goal is 0 + 1, which is odd"),
        ("2 1 0/", "cannot pass each other"),
    ] {
        let notes: String = corpus(text, "").notes().collect();
        assert!(notes.contains(why) && notes.is_empty() == why.is_empty(), "{text}: {notes}");
    }
}
