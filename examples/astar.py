"""A* on the Manhattan distance, as an outside program for slidebench.

slidebench run --program 'python=python3 examples/astar.py' --guarantee python=shortest -s astar
"""

import heapq
import os
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

Board = tuple[str, ...]

ROWS, COLUMNS = map(int, os.environ.get("SLIDEBENCH_SIZE", "3x3").split("x"))
GOAL = tuple(os.environ.get("SLIDEBENCH_GOAL", "1 2 3 4 5 6 7 8 x").split())
HOME = {tile: divmod(cell, COLUMNS) for cell, tile in enumerate(GOAL)}
MOVES = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def distance_home(cell: int, tile: str) -> int:
    row, column = divmod(cell, COLUMNS)
    return abs(row - HOME[tile][0]) + abs(column - HOME[tile][1])


def manhattan(board: Board) -> int:
    tiles = ((cell, tile) for cell, tile in enumerate(board) if tile != "x")
    return sum(distance_home(cell, tile) for cell, tile in tiles)


def successors(board: Board) -> Iterator[tuple[str, Board]]:
    blank = board.index("x")
    row, column = divmod(blank, COLUMNS)
    for move, (down, right) in MOVES.items():
        if 0 <= row + down < ROWS and 0 <= column + right < COLUMNS:
            tiles, cell = list(board), blank + down * COLUMNS + right
            tiles[blank], tiles[cell] = tiles[cell], "x"
            yield move, tuple(tiles)


def has_goal_parity(board: Board) -> bool:
    """Each move is one swap and takes the blank one step, so the two parities must agree."""
    homes = [GOAL.index(tile) for tile in board]
    inversions = sum(earlier > later for earlier, later in combinations(homes, 2))
    return inversions % 2 == distance_home(board.index("x"), "x") % 2


def solve(start: Board, work: Counter[str]) -> str:
    frontier = [(manhattan(start), "", start)] if has_goal_parity(start) else []
    expanded: set[Board] = set()
    while frontier:
        _, path, board = heapq.heappop(frontier)
        if board == GOAL:
            return path
        if board not in expanded:
            expanded.add(board)
            work["expanded"] += 1
            for move, child in successors(board):
                work["generated"] += 1
                estimate = len(path) + 1 + manhattan(child)
                heapq.heappush(frontier, (estimate, path + move, child))
    return "unsolvable"


if __name__ == "__main__":
    counts = Counter(expanded=0, generated=1)
    print(solve(tuple(input().split()), counts))
    print(*(f"{name}={count}" for name, count in counts.items()), file=sys.stderr)
