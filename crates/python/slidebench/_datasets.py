"""Many boards at a time, and their labels."""

from collections.abc import Iterable
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from . import _arguments, _native
from ._arguments import Board, Boards, Size, Tiles, Time, whole
from ._messages import Progress, delivered, ticker

# A longer range is cut here. That is past the greatest depth, so it is still refused.
_MOST_DEPTHS = 1 << 17


def generate(
    size: Size,
    count: int = 100,
    *,
    seed: int = 0,
    depth: int | Iterable[int] | None = None,
    at_most: bool = False,
    goal: Board = "blank-last",
    time_limit: Time | None = None,
    progress: Progress | None = None,
) -> Tiles:
    """Random boards that can reach the goal, as an int64 array of shape (boards, rows, columns).

    >>> generate("4x4", count=1000, seed=1).shape
    (1000, 4, 4)

    Args:
        size: Such as `3x4`, `(3, 4)`, or `4` for a square.
        count: How many boards; with `depth`, how many different ones at each depth.
        seed: The same seed gives the same boards on every machine, and as the command does.
        depth: The length of the shortest path, or several, such as `range(10, 21)`. The boards
            then come in order of depth. By default they are uniform over all solvable boards.
        at_most: Take fewer boards at a depth that has too few.
        goal: `blank-last`, `blank-first`, `snail` or a board.
        time_limit: With `depth`, the time for one board's shortest length. By default 30 seconds.
        progress: Called now and then with the boards that are done, and those planned.
    """
    depths = None
    if depth is not None:
        several = depth if isinstance(depth, Iterable) and not isinstance(depth, str) else [depth]
        depths = [whole("depth", each) for each in islice(several, _MOST_DEPTHS)]
    request = (
        _arguments.size_text(size),
        whole("count", count),
        whole("seed", seed),
        depths,
        bool(at_most),
        _arguments.goal_text(goal, size),
    )
    limits = _arguments.limits(time_limit, None, None, None)
    tiles, rows, columns = delivered(_native.generate(request, limits, ticker(progress)))
    return _arguments.as_tiles(tiles, -1, rows, columns)


def distances(
    boards: Boards,
    *,
    goal: Board | None = None,
    size: Size | None = None,
    metric: str = "unit",
    time_limit: Time | None = None,
    memory_limit: int | str | None = None,
    node_limit: int | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> NDArray[np.float64]:
    """The length of a shortest path for each board, or under a metric the least cost.

    An unsolvable board gets infinity. One that reaches a limit gets NaN, with a warning.

    >>> distances(["1 2/3 0", "1 2/0 3", "2 1/3 0"]).tolist()
    [0.0, 1.0, inf]

    Args:
        boards: An array or a list of boards, the name of a built-in corpus, a file or a folder.
        time_limit: For each board. By default 30 seconds.
        jobs: How many searches go on at once. By default, one a core.
        progress: Called now and then with the searches that are done, and those planned.

    The other arguments are those of `solve`.
    """
    source, terms = _arguments.many_boards(boards, size), _arguments.terms(goal, size, metric)
    limits = _arguments.limits(time_limit, memory_limit, node_limit, jobs)
    costs = delivered(_native.distances(source, terms, limits, ticker(progress)))
    return np.frombuffer(costs, np.float64).copy()
