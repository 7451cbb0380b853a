//! Paths as people and programs write them.

use slidebench_instances::{Notation, NotationError};

#[test]
fn a_path_has_many_spellings() {
    for text in [
        "drr",
        "D R R",
        "d,r2",
        "UL2",
        "DownRightRight",
        "down -> right -> right",
        "['Down', 'Right', 'RIGHT']\n",
        "(\"d\"; \"r\"; \"r\")",
    ] {
        assert_eq!(Notation::of(text).read(text).unwrap().to_string(), "drr", "{text:?}");
    }
    assert_eq!(Notation::Tile.read("up, left2").unwrap().to_string(), "drr");
    assert!(Notation::Blank.read("[]").unwrap().is_empty());
}

#[test]
fn what_is_no_path_is_refused() {
    for (text, error) in [
        ("up dé", NotationError::NotAMove { position: 3, letter: 'é' }),
        ("-1", NotationError::NotAMove { position: 1, letter: '1' }),
        ("ul0", NotationError::CountOfZero { position: 2 }),
        ("u99999999999999999999999", NotationError::TooLong),
    ] {
        assert_eq!(Notation::Blank.read(text), Err(error));
    }
}
