"""One board at a time."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field

from . import _arguments, _interrupts, _native
from ._arguments import Board, Size, Time
from ._messages import delivered, ignore
from ._plugins import Entrant, Heuristic, enter


@dataclass(slots=True)
class Solution:
    """How one search ended. The names are those of the results' columns, and None is unknown.

    Attributes:
        status: `solved`, `unsolvable`, `time-limit`, `memory-limit`, `node-limit`, `gave-up`, or
            `wrong` if the path is false or breaks the solver's guarantee.
        moves: Where the blank goes, such as `drr`.
        length: The number of moves.
        cost: What they cost under the metric.
        solver: The full spec of the solver.
        expanded: Boards whose successors were produced.
        generated: 1 for the start, plus every successor produced.
        peak_states: The most boards held at once.
        peak_bytes: The most memory held at once, shared tables aside.
        wall_ns: The time of the search alone.
        extra: The solver's own counters, as `name=value` split by spaces.
        message: Why the board is unsolvable, or the path is wrong.
    """

    status: str
    moves: str | None
    length: int | None
    cost: float | None
    solver: str
    expanded: int | None
    generated: int | None
    peak_states: int | None = field(repr=False)
    peak_bytes: int | None = field(repr=False)
    wall_ns: int | None = field(repr=False, compare=False)
    extra: str = field(repr=False)
    message: str

    def __bool__(self) -> bool:
        """Whether it is solved."""
        return self.status == "solved"


@dataclass(frozen=True)
class Verdict:
    """Whether an answer is right, which is also its truth value, and why."""

    ok: bool
    message: str

    def __bool__(self) -> bool:
        return self.ok


def solve(
    board: Board,
    solver: Entrant | None = None,
    *,
    goal: Board | None = None,
    size: Size | None = None,
    metric: str = "unit",
    time_limit: Time | None = None,
    memory_limit: int | str | None = None,
    node_limit: int | None = None,
    jobs: int | None = None,
    heuristics: Heuristic | Iterable[Heuristic] = (),
) -> Solution:
    """Solves one board. An unsolvable board and a limit are statuses, not exceptions.

    >>> solve("2 3 4/1 5 0/7 6 8", "astar:linear-conflict").length
    19

    Args:
        board: A string in any form that the command reads, a list of rows, or an array.
        solver: A spec such as `astar:weight=2`, or a `Solver`. By default, the quickest way to a
            shortest path. Beyond 4x4 that may never end: try `quick` with a time limit.
        goal: `blank-last` (the default), `blank-first`, `snail` or a board.
        size: Such as `3x4`, for a board that is not square and is given without its rows.
        metric: `unit`, `heavy` or `inverse`: moving tile t costs 1, t or 1/t.
        time_limit: Seconds, or such as `500ms`. By default there is none.
        memory_limit: Bytes, or such as `256MiB`. By default 4 GiB, or less on a small machine.
        node_limit: The boards that the search may generate.
        jobs: The threads for a hard board, if no solver is named. By default, one a core.
        heuristics: Your own, for the spec to name.

    Raises:
        ValueError: For bad input, a solver that cannot serve the board, or a heuristic that breaks
            its promise. An exception in your own function is raised as it is.
    """
    if (solver is None or isinstance(solver, str)) and heuristics == ():
        spec, plugins = solver and _arguments.text("a spec", solver), None
    else:
        specs, plugins = enter(() if solver is None else (solver,), heuristics)
        spec = specs[0] if specs else None
    request = (
        _arguments.one_board(board, size),
        _arguments.terms(goal, size, metric),
        spec,
        plugins,
        _arguments.limits(time_limit, memory_limit, node_limit, jobs),
    )
    if threading.get_ident() == threading.main_thread().ident:
        noted = _interrupts.listening(lambda: _native.solve(request, ignore, True, True))
    else:
        noted = _native.solve(request, ignore, True, False)
    # If a signal stopped the search and its handler raised nothing, the user wants it to go on.
    while noted is None:
        noted = _native.solve(request, ignore, False, False)
    solution = Solution(*delivered(noted))
    if solution.status in ("unsupported", "error"):
        raise ValueError(solution.message)
    if solution.status == "unsolvable":
        solution.message = "".join(note.split(": ", 2)[-1] for note in noted[1][-1:])
    return solution


def verify(
    board: Board,
    moves: str | Iterable[str],
    *,
    goal: Board | None = None,
    size: Size | None = None,
    metric: str = "unit",
    notation: str | None = None,
) -> Verdict:
    """Replays a path, and says whether it reaches the goal or where it fails.

    >>> verify("1 2 3/0 5 6/4 7 8", ["down", "right", "right"])
    Verdict(ok=True, message='ok: the path reaches the goal in 3 moves')

    Args:
        moves: Letters or words, in a string or a list; or the word `unsolvable`.
        notation: `blank` if the moves are the blank's, or `tile` if they are the tiles'. By default
            the first, but for capitals with counts, such as `UL2`.

    The other arguments are those of `solve`.
    """
    source, terms = _arguments.one_board(board, size), _arguments.terms(goal, size, metric)
    notation = None if notation is None else _arguments.text("notation", str(notation))
    noted = _native.verify(source, terms, _arguments.moves_text(moves), notation)
    ok, message = delivered(noted)
    return Verdict(ok, "; ".join([message, *(note.partition(": ")[2] for note in noted[1])]))
