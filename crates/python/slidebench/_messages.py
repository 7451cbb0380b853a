"""What the command would show on stderr: warnings, notes and progress."""

import logging
import warnings
from collections.abc import Callable
from typing import TypeAlias, TypeVar

Value = TypeVar("Value")
Progress: TypeAlias = Callable[[int, int], object]


def delivered(noted: tuple[Value, list[str]]) -> Value:
    """The value. Of its notes, warnings go to the caller's caller and the rest to the log."""
    value, notes = noted
    for note in notes:
        kind, _, text = note.partition(": ")
        if kind == "warning":
            warnings.warn(text, stacklevel=3)
        else:
            logging.getLogger("slidebench").info(note)
    return value


def ignore(done: int, planned: int) -> None:
    """Shows no progress. It is Python code, so a solver that waits on us can be stopped in it."""


def ticker(progress: Progress | None) -> Progress:
    """Calls `progress`, but only once it is known how much work is planned."""
    if not (progress is None or callable(progress)):
        raise ValueError(f"progress is a function of two numbers, not {progress!r}")
    return ignore if progress is None else lambda done, planned: planned and progress(done, planned)
