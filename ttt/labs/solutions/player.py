# mypy: ignore-errors
# ruff: noqa: ANN001, ANN201

import random


def block_winners(game):
    moves = []
    for move in game.legal_moves():
        if game.play(move).owner(move.block) == game.turn:
            moves.append(move)
    return moves


def safe_moves(game):
    return [move for move in game.legal_moves() if not block_winners(game.play(move))]


def forcing_moves(game):
    return [move for move in game.legal_moves() if game.play(move).forced_block is not None]


def tips_player(game):
    moves = game.legal_moves()
    for liked in [safe_moves(game), block_winners(game), forcing_moves(game)]:
        both = [move for move in moves if move in liked]
        if both:
            moves = both
    return moves


def playout(game):
    while game.result is None:
        game = game.play(random.choice(game.legal_moves()))
    return game.result


def average_score(game, move, n):
    points = 0
    for _ in range(n):
        result = playout(game.play(move))
        if result == game.turn:
            points += 1
        elif result == "draw":
            points += 0.5
    return points / n


def playout_player(game):
    best_move, best_score = None, -1
    for move in game.legal_moves():
        score = average_score(game, move, 20)
        if score > best_score:
            best_move, best_score = move, score
    return best_move


def my_player(game):
    for move in game.legal_moves():
        if game.play(move).result == game.turn:
            return move
    moves = safe_moves(game) or game.legal_moves()
    return max(moves, key=lambda move: average_score(game, move, 20))
