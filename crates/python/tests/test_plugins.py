import traceback
from collections import deque

import numpy as np
import pytest
from conftest import BOARD, ENDLESS, manhattan

import slidebench as sb


def solve_with(function, spec="astar:mine:batch=10", **promises):
    return sb.solve(BOARD, spec, heuristics=[sb.Heuristic("mine", function, **promises)])


@pytest.mark.parametrize("spec", ["astar:{}", "astar:{}:batch=20", "idastar:{}", "bae:{}"])
def test_manhattan_in_python_searches_as_ours_does(spec):
    mine = sb.Heuristic("mine", manhattan, consistent=True, takes_goal=True)
    boards, specs = sb.generate("2x4", 3), [spec.format("manhattan"), spec.format("mine")]
    frame = sb.run(boards, specs, heuristics=mine).to_pandas()
    columns = ["status", "moves", "expanded", "guarantee", "start_heuristic"]
    assert frame[columns][::2].values.tolist() == frame[columns][1::2].values.tolist()
    assert (frame.peak_bytes > 0).all()


@pytest.mark.parametrize("spec", ["astar:mine:batch=50", "beam:mine:width=50"])
def test_a_function_gets_whole_batches_to_keep(spec):
    batches = []
    assert solve_with(lambda boards: batches.append(boards) or manhattan(boards), spec)
    assert max(map(len, batches)) > 50
    assert batches[0].tolist() == [BOARD]
    assert all(batch.dtype == np.int64 and batch.flags.writeable for batch in batches)


@pytest.mark.parametrize(
    "dress",
    [list, lambda h: h[:, None], lambda h: h.astype(np.float16), lambda h: h + 0.4],
)
def test_estimates_may_come_in_any_form(dress):
    expected = solve_with(manhattan).expanded
    assert solve_with(lambda boards: dress(manhattan(boards))).expanded == expected


def test_below_zero_is_zero_and_infinity_is_far():
    def constant(value):
        return lambda boards: np.full(len(boards), value)

    spec = "astar:mine:batch=500"
    assert solve_with(constant(-5), spec).expanded == solve_with(constant(0), spec).expanded
    assert solve_with(lambda boards: np.where(boards[:, 0, 0] == 8, np.inf, manhattan(boards)))


@pytest.mark.parametrize(
    ("function", "promises", "message"),
    [
        (lambda boards: np.full(len(boards), np.nan), {}, "gave no number for 2 3 4/1 5 0/7 6 8"),
        (lambda boards: None, {}, "must return a number for each board.* returned None"),
        (lambda boards: 3, {}, r"shape \(1,\), but it returned 3"),
        (lambda boards: boards, {}, r"returned int64 of shape \(1, 3, 3\)"),
        (lambda boards: ["3"] * len(boards), {}, "must return a number"),
        (lambda boards: manhattan(boards) + 1, {"admissible": True}, "is 1 at the goal"),
        (lambda boards: manhattan(boards) * 2, {"consistent": True}, "not consistent"),
        (manhattan, {"metric": "heavy"}, "does not support the metric unit"),
    ],
)
def test_a_bad_heuristic_is_a_value_error(function, promises, message):
    with pytest.raises(ValueError, match=message):
        solve_with(function, **promises)


def test_a_function_that_is_not_told_the_goal_serves_no_other():
    for spec in ("bae:mine", "astar:mine:reverse=true"):
        with pytest.raises(ValueError, match="takes_goal=True"):
            solve_with(manhattan, spec, consistent=True)


def test_a_false_promise_is_found_out():
    liar = sb.Heuristic("liar", lambda boards: 3 * manhattan(boards), admissible=True)
    with pytest.warns(UserWarning, match="wrong or failed runs"):
        results = sb.run(sb.generate(3, 10), "astar:liar", heuristics=[liar])
    assert any("not admissible" in row["message"] for row in results)


class Mine(Exception):
    pass


def fail(*_):
    raise Mine("no <luck>\nhere") from KeyError("cause")


@pytest.mark.parametrize("solver", ["astar:failing", sb.Solver("failing", fail)])
def test_an_exception_comes_whole_from_solve_and_is_a_row_in_run(solver):
    heuristics = [sb.Heuristic("failing", fail)]
    with pytest.raises(Mine) as caught:
        sb.solve(BOARD, solver, heuristics=heuristics)
    assert isinstance(caught.value.__cause__, KeyError)
    assert traceback.extract_tb(caught.tb)[-1].name == "fail"
    with pytest.warns(UserWarning, match="failed runs: 1"):
        failed, other = sb.run([BOARD], [solver, "bfs"], heuristics=heuristics)
    assert (failed["status"], other["status"]) == ("error", "solved")
    assert "Mine: no <luck> here (test_plugins.py, line " in failed["message"]


def bfs(board, goal, counters):
    rows, columns = board.shape
    start, end = tuple(board.flat), tuple(goal.flat)
    paths, queue = {start: ""}, deque([start])
    while (tiles := queue.popleft()) != end:
        counters["expanded"] += 1
        blank = tiles.index(0)
        for move, down, right in (("u", -1, 0), ("d", 1, 0), ("l", 0, -1), ("r", 0, 1)):
            if 0 <= blank // columns + down < rows and 0 <= blank % columns + right < columns:
                child, cell = list(tiles), blank + down * columns + right
                child[blank], child[cell] = child[cell], 0
                counters["duplicates" if tuple(child) in paths else "generated"] += 1
                if tuple(child) not in paths:
                    paths[tuple(child)] = paths[tiles] + move
                    queue.append(tuple(child))
    return list(paths[end])


def test_a_solver_races_with_its_own_counters_and_unknown_memory():
    mine, ours = sb.run(["1 2/0 3"], [bfs, "bfs"])
    assert (mine["solver"], mine["status"], mine["moves"]) == ("my-bfs", "solved", "r")
    assert (mine["expanded"], mine["generated"], mine["extra"]) == (2, 3, "duplicates=1")
    assert mine["wall_ns"] > 0
    assert mine["peak_bytes"] is sb.solve("1 2/0 3", bfs).peak_bytes is None
    assert ours["peak_bytes"] is not None


@pytest.mark.parametrize(
    ("answer", "status", "message"),
    [
        ("u", "wrong", "which is not the goal"),
        ("rlr", "wrong", "longer than promised"),
        (None, "gave-up", ""),
        ([3], "error", "move 1 is '3'"),
        (1, "error", "moves are a string or a list of strings"),
    ],
)
@pytest.mark.filterwarnings("ignore:wrong or failed")
def test_a_solvers_answer_is_judged(answer, status, message):
    (row,) = sb.run(["1 2/0 3"], sb.Solver("mine", lambda *_: answer, guarantee="shortest"))
    assert row["status"] == status
    assert message in row["message"]


def test_a_solver_that_looks_at_no_clock_stops_at_the_time_limit():
    (row,) = sb.run([ENDLESS], bfs, time_limit=0.1)
    assert row["status"] == sb.solve(ENDLESS, bfs, time_limit=0.1).status == "time-limit"
    assert row["expanded"] > 0


def test_a_function_may_call_the_package():
    assert solve_with(sb.distances, "astar:mine", consistent=True).expanded == 19

    def borrow(board, goal, counters):
        return sb.solve(board, "idastar", goal=goal).moves

    statuses = [row["status"] for row in sb.run([BOARD, ENDLESS], borrow, time_limit=0.5)]
    assert statuses == ["solved", "time-limit"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sb.Heuristic(manhattan, "mine"), "name must be a string"),
        (lambda: sb.solve(BOARD, heuristics=[manhattan]), r"Heuristic\(name, function\)"),
        (lambda: sb.solve(BOARD, heuristics=sb.Heuristic("manhattan", manhattan)), "is taken"),
        (lambda: sb.solve(BOARD, sb.Solver("a:b", bfs)), "a name is made of"),
        (lambda: sb.solve(BOARD, sb.Solver("mine", bfs, guarantee="best")), "not a guarantee"),
        (lambda: sb.solve(BOARD, bfs, metric="heavy"), "does not support the metric"),
        (lambda: sb.solve(BOARD, lambda _, __, counters: counters.update(a=-1)), "no count"),
    ],
)
def test_bad_input_is_a_value_error(call, message):
    with pytest.raises(ValueError, match=message):
        call()
