"""Stored results: their rows, their reports and their comparison."""

import html
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from . import _native
from ._arguments import FilePath, file_path, text
from ._messages import delivered, ignore

if TYPE_CHECKING:
    import pandas as pd


class Results:
    """A row for each run, from `run` or `load`.

    Printing it, or showing it in a notebook, gives the summary. Iterating gives each row as a dict
    with the CSV's columns, where None is unknown.
    """

    def __init__(self, path: FilePath) -> None:
        self._path = file_path("path", path)
        self._csv, self._metadata = _read(self._path)
        try:
            self._columns = _native.columns(self._csv)
        except ValueError as error:
            raise ValueError(f"{self._path}: {error}") from None

    def __len__(self) -> int:
        return len(self._columns["status"])

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for row in zip(*self._columns.values(), strict=True):
            yield dict(zip(self._columns, row, strict=True))

    def __repr__(self) -> str:
        return self._summary

    def _repr_html_(self) -> str:
        return _preformatted(self._summary)

    def to_pandas(self) -> "pd.DataFrame":
        """The rows with the CSV's columns. An unknown number is NaN. This needs pandas."""
        import pandas as pd

        unknown = [name for name, cells in self._columns.items() if set(cells) <= {None}]
        return pd.DataFrame(self._columns).astype(dict.fromkeys(unknown, float))

    def save(self, path: FilePath, *, force: bool = False) -> None:
        """Writes the CSV that the command would, with `PATH.meta.json` beside it.

        Raises:
            FileExistsError: If either is there already, unless `force` is set.
        """
        path = file_path("path", path)
        taken = [file for file in (Path(path), _metadata_of(path)) if file.is_file()]
        if taken and not force:
            raise FileExistsError(f"{taken[0]} already exists: give force=True to overwrite it")
        self._write(path)
        self._path = path

    def report(
        self,
        path: FilePath,
        *,
        format: str | None = None,
        baseline: str | None = None,
        charts: FilePath | None = None,
        fragments: FilePath | None = None,
        title: str | None = None,
        names: Mapping[str, str] | None = None,
        mean: str | None = None,
        time: str | None = None,
    ) -> None:
        """Writes tables and charts, as `slidebench report` does with the flags of these names.

        Args:
            path: Its ending gives the format: `.html`, `.md`, `.tex`, `.txt` or `.json`.
            format: `html`, `markdown`, `latex`, `text` or `github-benchmark`, whatever the ending.
            baseline: The solver that the others are measured against. By default the first.
            charts: A folder to write each chart to as well.
            fragments: A folder to write each table and figure to as well, for LaTeX's `input`.
            title: The title of the document.
            names: Other names for solvers, by spec.
            mean: `geometric` (the default) or `arithmetic`.
            time: `wall` (the default) or `cpu`.
        """
        if not isinstance(names, Mapping | None):
            raise ValueError(f"names must be a dict from specs to names, not {names!r}")
        words = ["--output=" + file_path("path", path)]
        for keyword, folder in (("charts", charts), ("fragments", fragments)):
            if folder is not None:
                words.append(f"--{keyword}={file_path(keyword, folder)}")
        words += _flags(format=format, baseline=baseline, title=title, mean=mean, time=time)
        words += [text("names", f"--name={spec}={name}") for spec, name in (names or {}).items()]
        with _stored(self, "results") as stored:
            delivered(_native.report([*words, "--", stored], ignore))

    def _write(self, path: FilePath) -> None:
        _native.replace_file(path, self._csv)
        _metadata_of(path).unlink(missing_ok=True)
        if self._metadata is not None:
            _native.replace_file(_metadata_of(path), self._metadata)

    def _is_still_stored(self) -> bool:
        return os.path.isfile(self._path) and _read(self._path) == (self._csv, self._metadata)

    @cached_property
    def _summary(self) -> str:
        if not self:
            return "no runs"
        with _stored(self, "results") as stored, TemporaryDirectory() as folder:
            summary = Path(folder, "summary.txt")
            _native.report([f"--output={summary}", "--", stored], ignore)
            return summary.read_text(encoding="utf-8").strip("\n")


@dataclass(frozen=True, repr=False)
class Comparison:
    """Whether new results pass, which is also its truth value, and the verdict in words."""

    passes: bool
    text: str

    def __bool__(self) -> bool:
        return self.passes

    def __repr__(self) -> str:
        return self.text.strip("\n")

    def _repr_html_(self) -> str:
        return _preformatted(repr(self))


def load(path: FilePath) -> Results:
    """Reads a results CSV of any release, and the metadata beside it if there is any."""
    return Results(path)


def compare(
    base: Results | FilePath,
    new: Results | FilePath,
    *,
    time_threshold: float | None = None,
    instruction_threshold: float | None = None,
    length_tolerance: float | None = None,
    node_tolerance: float | None = None,
    memory_tolerance: float | None = None,
    allow_added: bool = False,
    base_solver: str | None = None,
    new_solver: str | None = None,
    format: str = "text",
) -> Comparison:
    """Holds new results against a base, as `slidebench compare` does with the flags of these names.

    Args:
        base: Results, a CSV of them, or a folder of such files.
        new: The same.
        time_threshold: Fail if a solver is surely so many percent slower. It needs 5 repeats.
        instruction_threshold: Fail at so many percent more instructions, where they were counted.
        length_tolerance: Let a path be so many percent longer.
        node_tolerance: Let a board take so many percent more nodes.
        memory_tolerance: Let a board take so many percent more memory.
        allow_added: Pass boards and solvers that `base` does not have.
        base_solver: Compare only this solver of `base`. By default the same as `new_solver`.
        new_solver: Compare only this solver of `new`. By default the same as `base_solver`.
        format: `text` or `markdown`.
    """
    words = _flags(
        time_threshold=time_threshold,
        instruction_threshold=instruction_threshold,
        length_tolerance=length_tolerance,
        node_tolerance=node_tolerance,
        memory_tolerance=memory_tolerance,
        base_solver=base_solver,
        new_solver=new_solver,
        format=format,
    )
    words += ["--allow-added"] * bool(allow_added)
    with _stored(base, "base") as base_file, _stored(new, "new") as new_file:
        return Comparison(*delivered(_native.compare([*words, "--", base_file, new_file], ignore)))


@contextmanager
def _stored(results: Results | FilePath, name: str) -> Iterator[str]:
    """The path of a file that holds `results`: the user's own if possible, as a report names it."""
    if not isinstance(results, Results):
        yield file_path(name, results)
    elif results._is_still_stored():
        yield results._path
    else:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            path = os.path.join(folder, f"{name}.csv")
            results._write(path)
            yield path


def _read(path: FilePath) -> tuple[bytes, bytes | None]:
    metadata = _metadata_of(path)
    return Path(path).read_bytes(), metadata.read_bytes() if metadata.is_file() else None


def _flags(**options: object) -> list[str]:
    given = ((name, value) for name, value in options.items() if value is not None)
    return [text(name, f"--{name.replace('_', '-')}={value}") for name, value in given]


def _metadata_of(path: FilePath) -> Path:
    return Path(os.fspath(path) + ".meta.json")


def _preformatted(lines: str) -> str:
    return f'<pre style="white-space: pre; overflow-x: auto">{html.escape(lines)}</pre>'
