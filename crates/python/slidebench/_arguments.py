"""Users' values as the text that the command reads, so that one reader judges them all."""

import functools
import math
import numbers
import os
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

FilePath: TypeAlias = str | os.PathLike[str]
Board: TypeAlias = FilePath | ArrayLike | Sequence[Any]
Boards: TypeAlias = Board | Iterable[Board]
Size: TypeAlias = str | int | tuple[int, int]
Time: TypeAlias = float | str | timedelta
Tiles: TypeAlias = NDArray[np.int64]

# Some text, and whether it is the items of a list or an array, a board a line.
Source: TypeAlias = tuple[str, bool]
Terms: TypeAlias = tuple[str | None, str | None, str]
Limits: TypeAlias = tuple[str | None, str | None, int | None, int | None]

_MOST_CELLS = 256
_FOR_EVER = 1e9
_NUMBER = (int, float, np.integer, np.floating)


def one_board(board: Board, size: Size | None) -> Source:
    if isinstance(board, str):
        return text("the board", board, os.fsencode), False
    # This is several times as quick as `isinstance(board, os.PathLike)`.
    if hasattr(board, "__fspath__"):
        return file_path("the board", board), False
    return text("the board", _line(board, size)), True


def many_boards(boards: Boards, size: Size | None) -> Source:
    if isinstance(boards, str | os.PathLike):
        return file_path("boards", boards), False
    items = _items(boards)
    array = _array(items)
    if array is not None and array.dtype.kind in "iuf" and array.ndim in (2, 3):
        # A table is one board, and not a flat board a row, if a tile is too large for one row.
        is_one = array.ndim == 2 and 0 < array.size <= _MOST_CELLS and array.max() > len(array[0])
        return _lines(array[np.newaxis] if is_one else array, size), True
    if len(items) and isinstance(next(iter(items)), numbers.Number):
        return one_board(items, size)
    return "\n".join(_item(item, index, size) for index, item in enumerate(items)), True


def corpora(boards: Boards, size: Size | None) -> list[Source]:
    """As `many_boards`, but a list may also name several corpora."""
    if isinstance(boards, list | tuple) and any(map(_is_name, boards)):
        return [many_boards(corpus, size) for corpus in boards]
    return [many_boards(boards, size)]


def terms(goal: Board | None, size: Size | None, metric: str) -> Terms:
    return (
        None if goal is None else goal_text(goal, size),
        None if size is None else size_text(size),
        text("metric", str(metric)),
    )


def goal_text(goal: Board, size: Size | None) -> str:
    try:
        return text("the board", one_board(goal, size)[0])
    except ValueError as error:
        raise ValueError(f"goal: {error}") from None


def size_text(size: Size) -> str:
    if isinstance(size, tuple | list):
        size = "x".join(map(str, size))
    return f"{size}x{size}" if isinstance(size, numbers.Integral) else text("size", str(size))


def limits(
    time: Time | None, memory: int | str | None, nodes: int | None, jobs: int | None
) -> Limits:
    return (
        None if time is None else _time_text(time),
        None if memory is None else _memory_text(memory),
        None if nodes is None else whole("node_limit", nodes),
        None if jobs is None else whole("jobs", jobs),
    )


def whole(name: str, value: Any) -> int:
    """`value` as an int, which it may be in all but type, as 1e6 is."""
    if isinstance(value, _NUMBER) and -1e30 < value < 1e30:
        number = int(value)
        if number == value:
            return number
    raise ValueError(f"{name} must be a whole number, not {value!r}")


def text(name: str, string: str, encode: Callable[[str], bytes] = str.encode) -> str:
    """`string`, unless it has a lone surrogate, which the Rust module could not take."""
    try:
        encode(string)
    except UnicodeEncodeError as error:
        raise ValueError(f"{name} holds {string[error.start]!r}, which cannot be encoded") from None
    return string


def file_path(name: str, value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise ValueError(f"{name} must be a string or a path, not {value!r}")
    return text(name, os.fsdecode(value), os.fsencode)


def moves_text(moves: str | Iterable[str]) -> str:
    if not isinstance(moves, Iterable):
        raise ValueError(f"moves are a string or a list of strings, not {moves!r}")
    return text("moves", moves if isinstance(moves, str) else " ".join(map(str, moves)))


def as_tiles(tiles: bytes, *shape: int) -> Tiles:
    """The type is signed and wide, so that arithmetic does not wrap and tiles can be indices."""
    return np.frombuffer(tiles, np.uint8).astype(np.int64).reshape(shape)


def _time_text(time: Time) -> str:
    seconds = time.total_seconds() if isinstance(time, timedelta) else time
    if isinstance(seconds, str):
        return text("time_limit", seconds)
    if isinstance(seconds, _NUMBER) and seconds > 0:
        return f"{math.ceil(float(min(seconds, _FOR_EVER)) * 1e9)}ns"
    raise ValueError(f"time_limit must be a number of seconds above 0, not {time!r}")


def _memory_text(memory: int | str) -> str:
    if isinstance(memory, str):
        return text("memory_limit", memory)
    return str(whole("memory_limit", memory))


def _is_name(item: object) -> bool:
    """Whether `item` names a corpus. A board written as a string has no two letters in a row."""
    return isinstance(item, os.PathLike) or (
        isinstance(item, str) and re.search(r"[^\W\d_]{2}", item) is not None
    )


def _items(boards: Any) -> Any:
    """An array or a list of what `boards` holds."""
    if hasattr(boards, "__array__") and np.ndim(boards) > 0:
        return np.asarray(boards)
    if not isinstance(boards, Iterable) or hasattr(boards, "__array__"):
        raise ValueError(f"boards are a name, a file, a list or an array, not {boards!r}")
    return list(boards)


def _array(value: Any) -> NDArray[Any] | None:
    """None where the rows differ in length."""
    try:
        return np.asarray(value)
    except ValueError:
        return None


def _item(board: Board, index: int, size: Size | None) -> str:
    try:
        return text(
            "the board", _unwrapped(board) if isinstance(board, str) else _line(board, size)
        )
    except ValueError as error:
        raise ValueError(f"boards[{index}]: {error}") from None


def _unwrapped(board: str) -> str:
    """`board` as one line, which is never empty, so that the lines can be counted."""
    return "/".join(filter(str.strip, board.splitlines())) or "/"


def _line(board: Board, size: Size | None) -> str:
    array = _array(board)
    if array is None:
        raise ValueError("the rows differ in length")
    if array.dtype.kind == "U" and array.ndim == 1 and _are_rows(array.tolist()):
        return _unwrapped("\n".join(array))
    if array.ndim not in (1, 2):
        found = f"an array of shape {array.shape}" if array.ndim else repr(board)
        raise ValueError(f"a board is a string, a list of rows or a list of tiles, not {found}")
    return _template(array.shape, size is not None) % _cells(array)


def _are_rows(texts: list[str]) -> bool:
    """Whether these are such as "123" or "1 2 3", where a tile is a short word."""
    return all(len(text.strip()) > 2 for text in texts)


def _lines(boards: NDArray[Any], size: Size | None) -> str:
    """A line for each board along the first axis."""
    template = _template(boards.shape[1:], size is not None)
    return "\n".join([template] * len(boards)) % _cells(boards)


def _cells(array: NDArray[Any]) -> tuple[object, ...]:
    cells = array.ravel().tolist()
    if array.dtype.kind == "U":
        return tuple(cell.strip() or 0 for cell in cells)
    if array.dtype.kind != "f":
        return tuple(cells)
    # The reader would take NaN for a mark of the blank.
    strays = array[~np.isfinite(array) | (array != np.round(array))]
    if strays.size:
        raise ValueError(f"{strays[0]} is not a tile")
    return tuple(map(int, cells))


@functools.lru_cache
def _template(shape: tuple[int, ...], has_size: bool) -> str:
    """The line of a board of this shape, with `%s` for each cell."""
    if 0 in shape:
        raise ValueError("the board has no tiles")
    if math.prod(shape) > _MOST_CELLS:
        raise ValueError(f"a board has at most {_MOST_CELLS} cells, so it cannot be {shape}")
    if len(shape) == 2:
        rows, columns = shape
    elif has_size:
        return " ".join(["%s"] * shape[0])
    else:
        rows = columns = math.isqrt(shape[0])
        if rows * columns != shape[0]:
            raise ValueError(f"{shape[0]} tiles make no square board: give its rows, or size")
    return (" ".join(["%s"] * columns) + "/") * rows
