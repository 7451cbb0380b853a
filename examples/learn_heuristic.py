"""Labels 8-puzzles, trains a small network on them, and races it against Manhattan distance."""

import numpy as np
from numpy.typing import NDArray

import slidebench as sb

# Uniform boards are nearly all deep, but a search must judge shallow ones too.
boards = sb.generate("3x3", count=1000, depth=range(32), at_most=True, seed=1)
lengths = sb.distances(boards)


def features(boards: NDArray[np.int64]) -> NDArray[np.float64]:
    """For each cell and tile, 1 if the tile is there."""
    return np.eye(9)[boards].reshape(len(boards), 81)


# One hidden layer, trained by stochastic gradient descent on the squared error.
random = np.random.default_rng(1)
first, second = random.normal(0, 0.1, (81, 64)), random.normal(0, 0.1, 64)
for rate in np.linspace(0.05, 0, 30_000):
    batch = random.integers(len(boards), size=32)
    inputs = features(boards[batch])
    hidden = np.maximum(inputs @ first, 0)
    errors = (hidden @ second - lengths[batch]) / len(batch)
    first -= rate * inputs.T @ (np.outer(errors, second) * (hidden > 0))
    second -= rate / 20 * errors @ hidden

network = sb.Heuristic("network", lambda boards: np.maximum(features(boards) @ first, 0) @ second)
solvers = ["astar:manhattan:batch=8", "astar:network:batch=8"]
results = sb.run(sb.generate("3x3", count=200, seed=2), solvers, heuristics=[network])
print(results)
results.report("learned.html", title="A network against Manhattan distance")
