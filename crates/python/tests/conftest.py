import os
import subprocess
import tempfile

import numpy as np
import pytest

from slidebench.__main__ import find_executable

# Tables go to a folder of the tests' own, unless the caller has chosen one.
CACHE = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
os.environ.setdefault("SLIDEBENCH_CACHE", CACHE.name)

# It takes 19 moves.
BOARD = [[2, 3, 4], [1, 5, 0], [7, 6, 8]]
# No search on Manhattan distance finishes it.
ENDLESS = "0 24 23 22 21/20 19 18 17 16/15 14 13 12 11/10 9 8 7 6/5 4 3 2 1"

on_unix = pytest.mark.skipif(os.name != "posix", reason="it needs signals, fork or a shell")


def pytest_unconfigure():
    CACHE.cleanup()


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(*words, given="", code=0):
    """Runs the installed command, which must exit with `code`."""
    done = subprocess.run(
        [find_executable(), *words], input=given, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == code, done.stderr
    return done


def manhattan(boards, goal=None):
    """Towards `goal`, or else blank-last."""
    _, rows, columns = boards.shape
    goal = np.roll(np.arange(rows * columns), -1) if goal is None else goal.ravel()
    homes = np.argsort(goal)[boards]
    row, column = np.indices((rows, columns))
    steps = abs(homes // columns - row) + abs(homes % columns - column)
    return (steps * (boards > 0)).sum(axis=(1, 2))
