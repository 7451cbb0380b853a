"""What Python adds to the cost of a search, and how it compares with the package slidingpuzzle.

    python benches/python_package.py [--peer PYTHON]

PYTHON is the interpreter of an environment that has slidingpuzzle. Each figure is the median of
several turns, in each of which both sides run. With --test, all is small and no figure counts.
"""

import argparse
import csv
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

import numpy as np

import slidebench as sb
from slidebench.__main__ import find_executable

Value = TypeVar("Value")
# One turn, which gives a figure for each part of its name.
Measure = Callable[[], float | tuple[float, ...]]

PEER = """
import json, sys, time, slidingpuzzle
boards = [slidingpuzzle.from_rows(*rows) for rows in json.load(sys.stdin)]
began = time.perf_counter()
lengths = [len(slidingpuzzle.search(board).solution) for board in boards]
json.dump([time.perf_counter() - began, lengths], sys.stdout)
"""

LABEL = """
import json, sys, time, slidebench
boards = slidebench.generate("4x4", {count}, seed=1)
began = time.perf_counter()
lengths = slidebench.distances(boards)
json.dump([time.perf_counter() - began, lengths.tolist()], sys.stdout)
"""


def timed(work: Callable[[], Value]) -> tuple[float, Value]:
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def output_of(*command: str, given: str = "") -> str:
    return subprocess.run(command, input=given, text=True, capture_output=True, check=True).stdout


def added_to_solve(boards: list[Any], solver: str | None) -> float:
    """The microseconds of a call, less those of the search that it reports."""
    seconds, solutions = timed(lambda: [sb.solve(board, solver) for board in boards])
    assert all(solutions)
    return (seconds * 1e6 - sum(each.wall_ns or 0 for each in solutions) / 1e3) / len(boards)


def batch_trip(nodes: int, is_race: bool) -> float:
    """The microseconds a board that a function of zeros adds to a search with our own `zero`."""
    zeros, sizes = np.zeros(2000), []

    def estimate(boards: Any) -> Any:
        sizes.append(len(boards))
        return zeros[: len(boards)]

    def search(heuristic: str) -> dict[str, Any]:
        # An expansion has 2.13 successors on average.
        board, spec = sb.generate("4x4", 1, seed=1)[0], f"astar:{heuristic}:batch=470"
        mine = sb.Heuristic("mine", estimate, consistent=True)
        if is_race:
            return next(iter(sb.run([board], spec, heuristics=mine, node_limit=nodes)))
        solution = sb.solve(board, spec, heuristics=mine, node_limit=nodes)
        return {"wall_ns": solution.wall_ns, "generated": solution.generated}

    ours, theirs = search("zero"), search("mine")
    assert 900 < statistics.median(sizes) < 1100
    assert abs(theirs["generated"] - ours["generated"]) < 1100
    return (
        float(theirs["wall_ns"] / theirs["generated"] - ours["wall_ns"] / ours["generated"]) / 1e3
    )


def labelling_ratios(count: int) -> tuple[float, float]:
    """The times of `distances` and of its whole script, over that of `slidebench label`.

    Each side must first load its tables.
    """
    command = str(find_executable())
    corpus = output_of(command, "generate", "--size=4x4", f"--count={count}", "--seed=1")
    theirs, labelled = timed(lambda: output_of(command, "label", "-", given=corpus))
    script, answer = timed(lambda: output_of(sys.executable, "-c", LABEL.format(count=count)))
    call, lengths = json.loads(answer)
    assert lengths == [int(row["optimal_length"]) for row in csv.DictReader(labelled.splitlines())]
    return call / theirs, script / theirs


def peer_ratio(python: str, count: int, solver: str | None) -> float:
    """The time of the peer's default search, which is A* with linear conflicts, over ours."""
    boards = sb.generate("3x3", count, seed=1).tolist()
    theirs, lengths = json.loads(output_of(python, "-c", PEER, given=json.dumps(boards)))
    ours, solutions = timed(lambda: [sb.solve(board, solver) for board in boards])
    assert [each.length for each in solutions] == lengths
    return float(theirs / ours)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PYTHON")
    parser.add_argument("--test", action="store_true")
    parser.add_argument("--only", default="", help="measure only what has this in its name")
    arguments = parser.parse_args()

    def show(name: str, turns: int, measure: Measure, parts: Sequence[str] = ("",)) -> None:
        if arguments.only not in name:
            return
        measured = [measure() for _ in range(1 if arguments.test else turns)]
        for part, figures in zip(parts, np.reshape(measured, (-1, len(parts))).T, strict=True):
            spread = f"{min(figures):.3g} to {max(figures):.3g}"
            print(f"{name + part:<58}{statistics.median(figures):>8.3g}  ({spread})", flush=True)

    arrays = sb.generate("3x3", 20 if arguments.test else 2000, seed=1)
    texts = ["/".join(" ".join(map(str, row)) for row in board) for board in arrays]
    for form, boards in {"string": texts, "list": arrays.tolist(), "array": list(arrays)}.items():
        for solver in (None, "astar"):
            name = f"solve adds, in us: {form}, {solver or 'no solver named'}"
            show(name, 9, partial(added_to_solve, boards, solver))
    for place in ("solve", "run"):
        trip = partial(batch_trip, 200_000, is_race=place == "run")
        show(f"a batch's trip, in us a board, in {place}", 31, trip)
    labelling = partial(labelling_ratios, 2 if arguments.test else 1000)
    parts = (": the call", ": with Python's start")
    show("time of distances over that of label", 15, labelling, parts)
    for solver in (None, "astar:linear-conflict") if arguments.peer else ():
        name = f"times as fast as slidingpuzzle: {solver or 'no solver named'}"
        show(name, 3, partial(peer_ratio, arguments.peer, 50, solver))


if __name__ == "__main__":
    main()
