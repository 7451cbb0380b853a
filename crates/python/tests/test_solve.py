import json
import pickle
from datetime import timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import BOARD, ENDLESS, command, on_unix

import slidebench as sb

ARRAY = np.array(BOARD)


@pytest.mark.parametrize(
    "board",
    [
        BOARD,
        "2 3 4/1 5 0/7 6 8",
        "234150768",
        "2 3 4\n1 5 x\n7 6 8",
        (2, 3, 4, 1, 5, 0, 7, 6, 8),
        [[2, 3, 4], [1, 5, None], [7, 6, 8]],
        [["2", "3", "4"], ["1", "5", "_"], ["7", "6", "8"]],
        [[2, 3, 4], [1, 5, ""], [7, 6, 8]],
        ["234", "150", "768"],
        ["2 3 4", "1 5 x", "7 6 8"],
        ["2 3 4\n", "1 5 x\n", "7 6 8\n"],
        list("23415x768"),
        ARRAY.astype(np.uint8),
        ARRAY.astype(">i2"),
        ARRAY.astype(np.float32),
        np.asfortranarray(ARRAY),
        pd.DataFrame(BOARD),
    ],
)
def test_every_form_of_a_board_is_the_same_board(board):
    assert sb.solve(board, "bfs").moves == "ullddrurdllurdruldr"


def test_a_board_may_be_oblong_a_line_or_a_file():
    assert sb.solve([[1, 2, 3], [4, 0, 5]]).moves == "r"
    assert sb.solve([1, 2, 3, 4, 0, 5], size=(2, 3)).moves == "r"
    assert sb.solve([[0, 1, 2, 3]]).moves == "rrr"
    assert sb.solve([[0], [1]]).moves == "d"
    Path("board.txt").write_text("1 2\n0 3")
    assert sb.solve(Path("board.txt")).moves == sb.solve("board.txt").moves == "r"


@pytest.mark.parametrize("spec", ["bfs", "astar:weight=2", "ida*:linear-conflict", "beam:width=50"])
def test_a_solution_is_the_commands(spec):
    theirs = json.loads(command("solve", str(BOARD), "-s", spec, "--format=json").stdout)
    ours = sb.solve(BOARD, spec)
    for name in ("status", "moves", "length", "cost", "solver", "expanded", "generated"):
        assert getattr(ours, name) == theirs[name]
    assert ours.peak_bytes == theirs["peak_bytes"] > 0
    assert pickle.loads(pickle.dumps(ours)) == ours


def test_goals_and_metrics():
    assert sb.solve(BOARD, goal=ARRAY).moves == ""
    assert sb.solve(BOARD, goal=ARRAY)
    assert sb.solve("1 0/2 3", goal="blank-first").moves == "l"
    assert sb.solve("1 2 3/0 5 6/4 7 8", metric="heavy").cost == 4 + 7 + 8
    assert sb.solve("1 2/0 3", metric="inverse").cost == pytest.approx(1 / 3)


def test_an_infinite_time_limit_is_none():
    assert sb.solve(BOARD, time_limit=np.inf)


def test_an_unsolvable_board_is_explained():
    solution = sb.solve([[2, 1], [3, 0]])
    assert (bool(solution), solution.status, solution.moves) == (False, "unsolvable", None)
    assert solution.message.startswith("the board cannot reach the goal: the number of inversions")


@pytest.mark.parametrize(
    ("limit", "status"),
    [
        ({"time_limit": 0.01}, "time-limit"),
        ({"time_limit": "10ms"}, "time-limit"),
        ({"time_limit": timedelta(milliseconds=10)}, "time-limit"),
        ({"node_limit": 1e3}, "node-limit"),
        ({"memory_limit": "1MiB"}, "memory-limit"),
        ({"memory_limit": np.int32(1 << 20)}, "memory-limit"),
    ],
)
def test_a_limit_is_a_status(limit, status):
    solution = sb.solve(ENDLESS, "astar", **limit)
    assert (solution.status, solution.length) == (status, None)


@pytest.mark.parametrize(
    ("board", "options", "message"),
    [
        ([[1, 2], [2, 0]], {}, "^2 appears twice, and 3 is missing$"),
        ("1 2/2 0", {}, "^board: 2 appears twice"),
        ([[1, 2], [0]], {}, "the rows differ in length"),
        ([[1, 2], [259, 0]], {}, "tile 259 is too large"),
        ([[1, 2], [-3, 0]], {}, '"-3" is not a tile'),
        ([[1, 2], [3, np.nan]], {}, "nan is not a tile"),
        ([[1, 2], [3.5, 0]], {}, "3.5 is not a tile"),
        ([7, 1, 2, 3, 0], {}, "5 tiles make no square board"),
        (np.zeros((2, 2, 2)), {}, r"not an array of shape \(2, 2, 2\)"),
        (np.arange(289).reshape(17, 17), {}, "256"),
        ([], {}, "^the board has no tiles$"),
        ([[], []], {}, "^the board has no tiles$"),
        (BOARD, {"goal": []}, "^goal: the board has no tiles$"),
        (None, {}, "not None"),
        ("eight", {}, "holds 1008 boards, but solve takes one"),
        (BOARD, {"solver": "best"}, 'there is no solver "best"'),
        (BOARD, {"solver": 3}, "a solver is a spec"),
        (BOARD, {"goal": [[1, 2], [3, 0]]}, "the goal is 2x2"),
        (BOARD, {"goal": "spiral"}, "^goal: "),
        (BOARD, {"metric": "light"}, "^metric: "),
        (BOARD, {"metric": "heavy", "solver": "bfs"}, "does not support the metric heavy"),
        (BOARD, {"time_limit": -1}, "^time_limit"),
        (BOARD, {"time_limit": float("nan")}, "^time_limit"),
        (BOARD, {"time_limit": "soon"}, "^time_limit"),
        (BOARD, {"memory_limit": 0}, "^memory_limit"),
        (BOARD, {"node_limit": 0}, "^node_limit is from 1"),
        (BOARD, {"node_limit": 1.5}, "^node_limit must be a whole number"),
        (BOARD, {"jobs": 10**40}, "^jobs"),
    ],
)
def test_bad_input_is_a_value_error(board, options, message):
    with pytest.raises(ValueError, match=message):
        sb.solve(board, **options)


@pytest.mark.parametrize(
    ("call", "place"),
    [
        (lambda text: sb.solve([[1, 2], [text, 3]]), "the board"),
        (lambda text: sb.solve(BOARD, text), "a spec"),
        (lambda text: sb.solve(BOARD, goal=text), "goal: the board"),
        (lambda text: sb.solve(BOARD, size=text), "size"),
        (lambda text: sb.solve(BOARD, metric=text), "metric"),
        (lambda text: sb.solve(BOARD, time_limit=text), "time_limit"),
        (lambda text: sb.solve(BOARD, memory_limit=text), "memory_limit"),
        (lambda text: sb.verify(BOARD, text), "moves"),
        (lambda text: sb.verify(BOARD, "u", notation=text), "notation"),
        (lambda text: sb.distances([BOARD, text]), r"boards\[1\]: the board"),
        (lambda text: sb.run([BOARD], text), "a spec"),
        (lambda text: sb.run([BOARD], label=text), "label"),
        (lambda text: sb.run([BOARD]).report("a.md", title=text), "title"),
        (lambda text: sb.Heuristic(text, len), "name"),
        (lambda text: sb.Solver("mine", len, guarantee=text), "guarantee"),
    ],
)
def test_a_lone_surrogate_is_a_value_error_that_names_its_place(call, place):
    for surrogate in ("\ud800", "\udc80"):
        with pytest.raises(ValueError, match=f"^{place} holds .*, which cannot be encoded$"):
            call(surrogate)


@on_unix
@pytest.mark.parametrize("call", [sb.solve, sb.distances, sb.load])
def test_so_is_one_that_cannot_be_in_the_name_of_a_file(call):
    with pytest.raises(ValueError, match="holds .*, which cannot be encoded$"):
        call("\ud800")


def test_the_public_names_are_those_listed():
    assert [name for name in dir(sb) if name[0] != "_"] == sorted({*sb.__all__} - {"__version__"})


def test_verify():
    assert sb.verify(BOARD, sb.solve(BOARD).moves)
    assert sb.verify("2 1/3 0", "unsolvable")
    assert sb.verify("1 2/0 3", ["left"], notation="tile")
    assert "at a cost of 3" in sb.verify("1 2/0 3", "r", metric="heavy").message
    assert sb.verify("1 2/0 3", "l") == sb.Verdict(
        False,
        "wrong: move 1 (l) takes the blank off the board; "
        "the path does reach the goal with notation='tile'",
    )
    assert not sb.verify(BOARD, "")
    with pytest.raises(ValueError, match="^moves: move 2 is 'q'"):
        sb.verify(BOARD, "uq")
    with pytest.raises(ValueError, match="not None"):
        sb.verify(BOARD, None)
