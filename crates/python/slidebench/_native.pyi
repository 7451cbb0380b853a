# The Rust module. Each function that does a command's work returns its value with the notes that
# the command would have printed. Those that take `tick` call it twenty times a second.

from typing import Any, TypeAlias, TypeVar

from ._arguments import FilePath, Limits, Source, Terms
from ._messages import Progress
from ._plugins import Plugins

__all__ = [
    "VERSION",
    "columns",
    "compare",
    "distances",
    "generate",
    "interrupt",
    "replace_file",
    "report",
    "run",
    "solve",
    "verify",
]

_Value = TypeVar("_Value")
_Noted: TypeAlias = tuple[_Value, list[str]]

VERSION: str

def solve(
    request: tuple[Source, Terms, str | None, Plugins | None, Limits],
    tick: Progress,
    may_work_in_place: bool,
    is_main_thread: bool,
) -> _Noted[tuple[Any, ...]] | None: ...
def interrupt() -> None: ...
def verify(
    board: Source, terms: Terms, moves: str, notation: str | None
) -> _Noted[tuple[bool, str]]: ...
def generate(
    request: tuple[str, int, int, list[int] | None, bool, str], limits: Limits, tick: Progress
) -> _Noted[tuple[bytes, int, int]]: ...
def distances(boards: Source, terms: Terms, limits: Limits, tick: Progress) -> _Noted[bytes]: ...
def run(
    corpora: list[Source],
    terms: Terms,
    race: tuple[list[str], int, str | None, FilePath],
    plugins: Plugins,
    limits: Limits,
    tick: Progress,
) -> _Noted[tuple[()]]: ...
def columns(csv: bytes) -> dict[str, list[Any]]: ...
def replace_file(path: FilePath, contents: bytes) -> None: ...
def report(words: list[str], tick: Progress) -> _Noted[tuple[()]]: ...
def compare(words: list[str], tick: Progress) -> _Noted[tuple[bool, str]]: ...
