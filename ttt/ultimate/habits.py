"""The four habits of the middle game, and `planner`, the player who follows them."""

from functools import cache

from ttt.geometry import BLOCKS, FREE, LINES, OPPONENT, Line, Mark, place_of, winning_places
from ttt.ultimate.house import refuse_house_rules
from ttt.ultimate.notation import Move
from ttt.ultimate.rules import Game

POINTS = (1, 3, 9)  # for an open line on which the player has won no block, one block or two
WIN = 1000  # more than any count


@cache
def open_lines(scoreboard: str, player: Mark) -> tuple[tuple[Line, int], ...]:
    """Habit 1: the lines of blocks that a player can still make, each with its points."""
    signs = {line: [scoreboard[place - 1] for place in line] for line in LINES}
    mine = [line for line in LINES if set(signs[line]) <= {player, FREE} and FREE in signs[line]]
    return tuple((line, POINTS[signs[line].count(player)]) for line in mine)


@cache
def worth(scoreboard: str, block: str, player: Mark) -> int:
    """Habit 2: a block is worth the points of the player's open lines that go through it."""
    return sum(points for line, points in open_lines(scoreboard, player) if place_of(block) in line)


def stake(game: Game, block: str) -> int:
    """What a block is worth to both players together. An open block with no stake is dead."""
    refuse_house_rules(game.rules)
    return worth(game.scoreboard, block, Mark.X) + worth(game.scoreboard, block, Mark.O)


def threats(game: Game, player: Mark, blocks: tuple[str, ...] = BLOCKS) -> list[str]:
    """The open blocks that a player could win with one more mark."""
    refuse_house_rules(game.rules)
    return [b for b in blocks if winning_places(game.grid(b), player) and not game.owner(b)]


def danger(sent: Game) -> int:
    """Habit 3: the biggest stake that the player to move can win. A safe cell leaves them none."""
    return max((stake(sent, b) for b in threats(sent, sent.turn, sent.allowed_blocks)), default=0)


def count(game: Game, player: Mark) -> int:
    """A player's points: those of their open lines, and the worth of each block they threaten."""
    lines = sum(points for _, points in open_lines(game.scoreboard, player))
    return lines + sum(worth(game.scoreboard, block, player) for block in threats(game, player))


def lead(game: Game, player: Mark) -> int:
    """How many points a player is ahead."""
    if game.result:
        refuse_house_rules(game.rules)
        return {str(player): WIN, str(OPPONENT[player]): -WIN}.get(game.result, 0)
    return count(game, player) - count(game, OPPONENT[player])


def outlook(game: Game, player: Mark) -> int:
    """The lead after the player's best move, less its danger, and 1 more for each safe cell."""
    if game.result:
        return lead(game, player)
    choices = [(lead(sent, player), danger(sent)) for sent in map(game.play, game.legal_moves())]
    best = max(points - risk for points, risk in choices)
    return best + sum(risk == 0 for _, risk in choices)


def look_ahead(game: Game, move: Move) -> int:
    """Habit 4: I go here, they give the answer that hurts most, and where am I sent?"""
    sent = game.play(move)
    if sent.result:
        return 2 * lead(sent, game.turn)  # a win now beats a win on the next move
    return min(outlook(sent.play(answer), game.turn) for answer in sent.legal_moves())


def planner(game: Game) -> list[Move]:
    """The moves that the four habits like best."""
    points = {move: look_ahead(game, move) for move in game.legal_moves()}
    return [move for move in points if points[move] == max(points.values())]
