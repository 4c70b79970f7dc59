# mypy: ignore-errors
# ruff: noqa: ANN001, ANN201

from functools import cache

from ttt.geometry import outcome as winner


def turn(grid):
    return "X" if grid.count("X") == grid.count("O") else "O"


def free_cells(grid):
    return [cell for cell in range(1, 10) if grid[cell - 1] == "."]


def with_mark(grid, cell, player):
    return grid[: cell - 1] + player + grid[cell:]


def threats(grid, player):
    cells = []
    for cell in free_cells(grid):
        if winner(with_mark(grid, cell, player)) == player:
            cells.append(cell)
    return cells


def forks(grid, player):
    cells = []
    for cell in free_cells(grid):
        after = with_mark(grid, cell, player)
        if len(threats(after, player)) >= 2:
            cells.append(cell)
    return cells


@cache
def minimax(grid):
    if winner(grid) is not None:
        return {"X": 1, "draw": 0, "O": -1}[winner(grid)]
    player = turn(grid)
    values = [minimax(with_mark(grid, cell, player)) for cell in free_cells(grid)]
    if player == "X":
        return max(values)
    return min(values)


@cache
def count_games(grid):
    if winner(grid) is not None:
        return 1
    total = 0
    for cell in free_cells(grid):
        total += count_games(with_mark(grid, cell, turn(grid)))
    return total


def my_strategy(game):
    grid = game.grid
    value = minimax(grid)
    best = []
    for cell in free_cells(grid):
        if minimax(with_mark(grid, cell, turn(grid))) == value:
            best.append(cell)
    return best
