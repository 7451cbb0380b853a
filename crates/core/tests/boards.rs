//! Boards, goals and paths as text.

use slidebench_core::{Board, NamedGoal, Path, Puzzle, Shape};

#[test]
fn a_board_reads_back_as_it_is_written() {
    for text in ["1 2 3/4 5 6/7 8 0", "2 3 1 0/", "1/0/2", "4 6/2 5/0 1/7 3"] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), text);
    }
    let largest = NamedGoal::Snail.board(Shape::new(16, 16).unwrap());
    assert_eq!(largest.to_string().parse(), Ok(largest));
}

#[test]
fn a_bad_board_names_its_fault() {
    for (text, cause) in [
        ("1 2/2 0", "2 appears twice, and 3 is missing"),
        ("1 2/3 3", "3 appears twice, and the blank is missing"),
        ("1 2/4 0", "tile 4 is too large: a 2x2 board has tiles up to 3"),
        ("1 2/0", "the rows differ in length"),
        ("1 a/3 0", "\"a\" is not a tile"),
        ("", "a board has 2 to 256 cells, so it cannot be 0x0"),
    ] {
        assert_eq!(text.parse::<Board>().unwrap_err().to_string(), cause);
    }
    assert!(Shape::new(usize::MAX, 2).is_err() && Shape::new(1, 257).is_err());
}

#[test]
fn the_snail_winds_inward_on_any_rectangle() {
    for text in ["1 2 3/8 0 4/7 6 5", "1 2 3 4/10 11 0 5/9 8 7 6", "1 2/0 3/5 4", "1/2/0", "1 0/"] {
        let board: Board = text.parse().unwrap();
        assert_eq!(NamedGoal::Snail.board(board.shape()), board);
    }
}

#[test]
fn a_replay_says_where_a_path_fails() {
    let puzzle = Puzzle::new("1 2/0 3".parse().unwrap(), "1 2/3 0".parse().unwrap()).unwrap();
    let replay = |path: &str| {
        puzzle.replay(&path.parse::<Path>().unwrap()).map_err(|error| error.to_string())
    };
    assert_eq!(replay("R"), Ok(()));
    assert_eq!(replay("rr").unwrap_err(), "move 2 (r) takes the blank off the board");
    assert_eq!(replay("u").unwrap_err(), "the path ends at 0 2/1 3, which is not the goal");
}
