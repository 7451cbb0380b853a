import csv
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import BOARD, ENDLESS, command

import slidebench as sb


def column(text, name):
    return [row[name] for row in csv.DictReader(text.splitlines())]


def test_a_seed_gives_the_commands_boards_and_lengths():
    boards = sb.generate((3, 4), 20, seed=7, goal="snail")
    corpus = command("generate", "--size=3x4", "--count=20", "--seed=7", "--goal=snail").stdout
    theirs = [board.replace("/", " ").split() for board in column(corpus, "board")]
    assert (boards.shape, boards.dtype) == ((20, 3, 4), np.int64)
    assert boards.reshape(20, 12).astype(str).tolist() == theirs
    lengths = column(command("label", "-", given=corpus).stdout, "optimal_length")
    assert sb.distances(boards, goal="snail").tolist() == list(map(int, lengths))


def test_boards_come_in_order_of_depth():
    boards = sb.generate(4, 3, depth=range(1, 31, 14), at_most=True)
    assert sb.distances(boards).tolist() == [1, 1, 15, 15, 15, 29, 29, 29]


@pytest.mark.parametrize(
    "boards",
    [
        [BOARD, BOARD],
        np.array([BOARD, BOARD]).reshape(2, 9),
        ["2 3 4/1 5 0/7 6 8", "2 3 4\n1 5 0\n7 6 8\n"],
        ["234150768", BOARD],
        pd.Series(["2 3 4 1 5 x 7 6 8"] * 2, index=[5, 6]),
        {"a": BOARD, "b": BOARD}.values(),
        "2 3 4/1 5 0/7 6 8\n2 3 4/1 5 0/7 6 8",
    ],
)
def test_every_form_of_several_boards(boards):
    assert sb.distances(boards).tolist() == [19, 19]


def test_one_board_none_mixed_shapes_and_files():
    assert sb.distances(BOARD).tolist() == sb.distances(np.ravel(BOARD)).tolist() == [19]
    assert sb.distances([]).shape == sb.distances(np.zeros((0, 4, 4))).shape == (0,)
    assert sb.distances([BOARD, [[1, 2], [0, 3]]]).tolist() == [19, 1]
    Path("boards.txt").write_text("1 2 3 4 0 5\n1 2 3 0 4 5\n")
    assert sb.distances(Path("boards.txt"), size="2x3", metric="heavy").tolist() == [5, 9]


def test_an_unsolvable_board_is_infinitely_far_and_a_limit_is_unknown():
    with pytest.warns(UserWarning, match="1 of 2 searches reached a limit") as caught:
        lengths = sb.distances(["2 1/3 0", ENDLESS, "1 2/0 3"], node_limit=1000)
    np.testing.assert_equal(lengths, [np.inf, np.nan, 1])
    assert caught[0].filename == __file__


def test_the_wrong_goal_gets_a_hint():
    with pytest.warns(UserWarning, match="all can reach goal='blank-first'"):
        sb.distances(sb.generate(4, 3, goal="blank-first"))


def test_progress_ends_with_all_done():
    reports = []
    sb.distances(sb.generate(3, 50), progress=lambda *report: reports.append(report))
    assert reports[-1] == (50, 50)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sb.distances([BOARD, np.ones((3, 3), int)]), r"^boards\[1\]: 1 appears twice"),
        (lambda: sb.distances([BOARD, [[1, 2], [0]]]), r"^boards\[1\]: the rows differ"),
        (lambda: sb.distances([BOARD, []]), r"^boards\[1\]: the board has no tiles"),
        (lambda: sb.distances(["1 2/3 0", "", "1 2/3 0"]), "3 items make 2"),
        (lambda: sb.distances(["1 2", "3 0", "1 2/3 0"]), "3 items"),
        (lambda: sb.distances(np.zeros((2, 1, 3, 3))), r"shape \(1, 3, 3\)"),
        (lambda: sb.distances([[1, 1, 2], [3, 4, 0]]), "^1 appears twice"),
        (lambda: sb.distances(5), "not 5"),
        (lambda: sb.distances("nowhere.csv"), "no such file"),
        (lambda: sb.generate("big"), "is not a size"),
        (lambda: sb.generate(17), "cannot be 17x17"),
        (lambda: sb.generate(3, 0), "^count is from 1"),
        (lambda: sb.generate(3, 10**9), "at most"),
        (lambda: sb.generate(3, seed=-1), "^seed is from 0"),
        (lambda: sb.generate(3, depth=1), "too few boards"),
        (lambda: sb.generate(3, depth=[]), "depth"),
        (lambda: sb.generate(3, depth=range(10**12)), "^depth is from 0"),
        (lambda: sb.generate(3, goal="1 2/3 0"), "goal is 2x2, but size is 3x3"),
    ],
)
def test_bad_input_is_a_value_error(call, message):
    with pytest.raises(ValueError, match=message):
        call()
