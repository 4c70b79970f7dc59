# mypy: ignore-errors
# ruff: noqa: ANN001, ANN201

LETTERS = "ABCDEFGHI"
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def sends_to(move):
    cell = int(move[1])
    return LETTERS[cell - 1]


def block_owner(grid):
    for a, b, c in LINES:
        if grid[a] == grid[b] == grid[c] and grid[a] != ".":
            return grid[a]
    if "." not in grid:
        return "draw"
    return None


def allowed_blocks(scoreboard, last):
    if last is not None:
        index = int(last[1]) - 1
        if scoreboard[index] == ".":
            return [LETTERS[index]]
    return [LETTERS[index] for index in range(9) if scoreboard[index] == "."]


def game_result(scoreboard):
    for a, b, c in LINES:
        if scoreboard[a] == scoreboard[b] == scoreboard[c] and scoreboard[a] in "XO":
            return scoreboard[a]
    if "." not in scoreboard:
        return "draw"
    return None


def whose_turn(moves):
    if len(moves) % 2 == 0:
        return "X"
    return "O"


def scoreboard_of(grids):
    signs = {"X": "X", "O": "O", "draw": "=", None: "."}
    scoreboard = ""
    for grid in grids:
        scoreboard += signs[block_owner(grid)]
    return scoreboard


def legal_moves(grids, last):
    scoreboard = scoreboard_of(grids)
    if game_result(scoreboard) is not None:
        return []
    moves = []
    for letter in allowed_blocks(scoreboard, last):
        grid = grids[LETTERS.index(letter)]
        for index in range(9):
            if grid[index] == ".":
                moves.append(letter + str(index + 1))
    return moves
