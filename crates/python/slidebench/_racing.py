"""Every solver on every board."""

import warnings
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from . import _arguments, _native
from ._arguments import Board, Boards, Size, Time
from ._messages import Progress, delivered, ticker
from ._plugins import Entrant, Heuristic, enter
from ._results import Results, load


def run(
    boards: Boards = "eight",
    solvers: Entrant | Iterable[Entrant] = (),
    *,
    heuristics: Heuristic | Iterable[Heuristic] = (),
    goal: Board | None = None,
    size: Size | None = None,
    metric: str = "unit",
    time_limit: Time | None = None,
    memory_limit: int | str | None = None,
    node_limit: int | None = None,
    jobs: int | None = None,
    repeat: int = 1,
    label: str | None = None,
    progress: Progress | None = None,
) -> Results:
    """Races solvers over boards. Each run is measured, and its answer is checked.

    An exception in your own function makes an `error` row. Such rows, and those that are `wrong`
    or `unsupported`, also give one warning.

    >>> len(run("fifteen-easy", ["astar:weight=2", "greedy"]))
    216

    Args:
        boards: An array or a list of boards, the name of a built-in corpus, a file or a folder;
            or a list of names, files and folders.
        solvers: Specs and `Solver`s. By default `bfs`, `bibfs`, `astar` and `idastar`.
        time_limit: For each run. By default 30 seconds.
        jobs: How many runs go on at once. By default one a core; but with Python code in the race,
            one in all, since runs that take turns at the interpreter would inflate their times.
        repeat: How many times to do each run.
        label: The build or variant that the rows belong to.
        progress: Called now and then with the runs that are done, and those planned.

    The other arguments are those of `solve`.
    """
    entrants = (
        [solvers] if isinstance(solvers, str) or not isinstance(solvers, Iterable) else solvers
    )
    specs, plugins = enter(entrants, heuristics)
    corpora, terms = _arguments.corpora(boards, size), _arguments.terms(goal, size, metric)
    jobs = 1 if jobs is None and any(plugins) else jobs
    limits = _arguments.limits(time_limit, memory_limit, node_limit, jobs)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        output = Path(folder, "results.csv")
        label = None if label is None else _arguments.text("label", str(label))
        race = (specs, _arguments.whole("repeat", repeat), label, output)
        delivered(_native.run(corpora, terms, race, plugins, limits, ticker(progress)))
        results = load(output)
    _warn_of_failures(results)
    return results


def _warn_of_failures(results: Results) -> None:
    failed = (row for row in results if row["status"] in ("wrong", "error", "unsupported"))
    if first := next(failed, None):
        count = 1 + sum(1 for _ in failed)
        example = "{solver} on board {id} of {corpus}: {message}".format_map(first)
        warnings.warn(f"wrong or failed runs: {count}. The first is {example}", stacklevel=3)
