"""Sliding-tile puzzle solvers, and a harness that races them.

>>> import slidebench as sb
>>> sb.solve([[1, 2, 3], [0, 5, 6], [4, 7, 8]]).moves
'drr'

A board is a string, nested lists or an array, with 0 as the blank. A move is one of the letters
u, d, l and r, and says where the blank goes. Bad input is a `ValueError`.
"""

from ._datasets import distances, generate
from ._native import VERSION as __version__
from ._plugins import Heuristic, Solver
from ._racing import run
from ._results import Comparison, Results, compare, load
from ._solving import Solution, Verdict, solve, verify

__all__ = [
    "Comparison",
    "Heuristic",
    "Results",
    "Solution",
    "Solver",
    "Verdict",
    "__version__",
    "compare",
    "distances",
    "generate",
    "load",
    "run",
    "solve",
    "verify",
]
