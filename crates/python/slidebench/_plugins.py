"""Users' own heuristics and solvers."""

import re
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from ._arguments import Tiles, as_tiles, moves_text, text, whole

SolverFunction: TypeAlias = Callable[
    [Tiles, Tiles, defaultdict[str, int]], str | Iterable[str] | None
]


@dataclass(frozen=True)
class Heuristic:
    """A function that estimates the cost from many boards to the goal.

    Pass it in `heuristics`, and name it in a spec: `astar:NAME:batch=100` or `beam:NAME`.

    Args:
        name: Letters, digits, `-`, `_` and `.`.
        function: Takes an int64 array of shape (boards, rows, columns), and returns a number for
            each board, as a list, an array or a tensor. Estimates are rounded to whole costs, but
            for the metric `inverse`. Below 0 counts as 0, and NaN is an error.
        admissible: Promises that it never overestimates, so that A* promises a shortest path.
        consistent: Promises also that no move changes it by more than the move costs.
        takes_goal: The function gets the goal too, as a second argument. Without it, searches from
            the goal are unsupported, as are corpora with several goals.
        metric: The metric that it estimates. Under any other it is unsupported.
    """

    name: str
    function: Callable[..., Any]
    _: KW_ONLY
    admissible: bool = False
    consistent: bool = False
    takes_goal: bool = False
    metric: str = "unit"

    def __post_init__(self) -> None:
        _check(self.function, name=self.name, metric=self.metric)

    def _estimate(self, tiles: bytes, rows: int, columns: int, goal: bytes) -> bytes:
        boards = as_tiles(tiles, -1, rows, columns)
        count = len(boards)
        if self.takes_goal:
            answer = self.function(boards, as_tiles(goal, rows, columns))
        else:
            answer = self.function(boards)
        if hasattr(answer, "detach"):
            # NumPy takes no PyTorch tensor that has a gradient, is on a GPU or is of bfloat16.
            answer = answer.detach().cpu().double().numpy()
        estimates = np.asarray(answer)
        if estimates.dtype.kind in "cmMSU" or estimates.shape not in ((count,), (count, 1)):
            found = f"{estimates.dtype} of shape {estimates.shape}" if estimates.ndim else answer
            raise ValueError(
                f"{self.name} must return a number for each board, in an array of shape "
                f"({count},), but it returned {found}"
            )
        return estimates.astype(np.float64, copy=False).tobytes()


@dataclass(frozen=True)
class Solver:
    """A function that solves a board, for `solve` and `run`, where a spec may stand.

    Its path is replayed and held to its guarantee. At the time limit, an exception is raised
    inside it. Its memory is not measured.

    Args:
        name: Letters, digits, `-`, `_` and `.`.
        function: Takes `(board, goal, counters)`, and returns the moves, or None to give up. The
            first two are int64 arrays of shape (rows, columns), and a path exists. `counters` is a
            dict whose values start at 0. Its `expanded`, `generated`, `reexpanded` and
            `peak_states` fill those columns, and any other goes to `extra`.
        guarantee: `shortest`, `within-FACTOR` or `none`.
        metric: The metric that it is written for. Under any other it is unsupported.
    """

    name: str
    function: SolverFunction
    _: KW_ONLY
    guarantee: str = "none"
    metric: str = "unit"

    def __post_init__(self) -> None:
        _check(self.function, name=self.name, metric=self.metric, guarantee=self.guarantee)

    def _prepare(self, start: bytes, rows: int, columns: int, goal: bytes) -> "Attempt":
        return Attempt(self.function, as_tiles(start, rows, columns), as_tiles(goal, rows, columns))


class Attempt:
    """One call of a solver's function. The counters outlive an exception."""

    def __init__(self, function: SolverFunction, board: Tiles, goal: Tiles) -> None:
        self.function, self.board, self.goal = function, board, goal
        self.counters: defaultdict[str, int] = defaultdict(int)

    def run(self) -> str | None:
        moves = self.function(self.board, self.goal, self.counters)
        return None if moves is None else moves_text(moves)

    def counts(self) -> list[tuple[str, int]]:
        counts = [(str(name), whole(f"counters[{name!r}]", n)) for name, n in self.counters.items()]
        for name, count in counts:
            if not 0 <= count < 2**64:
                raise ValueError(f"counters[{name!r}] is {count}, which is no count")
        return counts


Entrant: TypeAlias = str | Solver | SolverFunction
Plugins: TypeAlias = tuple[list[Heuristic], list[Solver]]


def enter(
    entrants: Iterable[Entrant], heuristics: Heuristic | Iterable[Heuristic]
) -> tuple[list[str], Plugins]:
    """The spec of each entrant, and the Python code that the specs may name."""
    heuristics = list(heuristics) if isinstance(heuristics, Iterable) else [heuristics]
    for heuristic in heuristics:
        if not isinstance(heuristic, Heuristic):
            raise ValueError(f"heuristics holds Heuristic(name, function), not {heuristic!r}")
    specs, solvers = [], []
    for entrant in entrants:
        if isinstance(entrant, str):
            specs.append(text("a spec", entrant))
        else:
            solvers.append(entrant if isinstance(entrant, Solver) else _named(entrant))
            specs.append(solvers[-1].name)
    return specs, (heuristics, solvers)


def describe(error: BaseException) -> str:
    """An exception on one line, with the last place in the user's code, for the column `message`."""
    line = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    ours = Path(__file__).parent
    frames = traceback.extract_tb(error.__traceback__)
    places = [frame for frame in frames if Path(frame.filename).parent != ours]
    return line + "".join(f" ({Path(it.filename).name}, line {it.lineno})" for it in places[-1:])


def _named(function: SolverFunction) -> Solver:
    """The prefix keeps a function called `bfs` apart from ours."""
    if not callable(function):
        raise ValueError(f"a solver is a spec, a Solver or a function, not {function!r}")
    name = getattr(function, "__name__", type(function).__name__)
    return Solver("my-" + re.sub(r"\W", "", name), function)


def _check(function: object, **texts: object) -> None:
    for keyword, value in texts.items():
        if not isinstance(value, str):
            raise ValueError(f"{keyword} must be a string, not {value!r}")
        text(keyword, value)
    if not callable(function):
        raise ValueError(f"function must be callable, not {function!r}")
