"""Reading the position of either game from an exercise's `record` or `marks`."""

from typing import TypeVar

from ttt import classic, ultimate
from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.marks import game_from_marks
from ttt.locale import say

GameT = TypeVar("GameT", classic.Game, ultimate.Game)


def game_of(fields: Fields, rules: type[GameT], *, may_be_over: bool = False) -> GameT:
    """The position, turned as asked."""
    game: classic.Game | ultimate.Game
    if rules is ultimate.Game and fields.has("marks"):
        game = game_from_marks(fields)
    else:
        game = rules.from_record(fields.string("record", "")).turned(fields.symmetry)
    if isinstance(game, ultimate.Game) and game.rules.names:
        raise InputError(say("exercise_error.link_has_rules", names=game.rules.text))
    assert isinstance(game, rules)
    return game if may_be_over else _unfinished(game)


def rules_of(fields: Fields) -> ultimate.Rules:
    """The house rules that the optional field `rules` names."""
    return ultimate.Rules.named(fields.string("rules", ""))


def house_game_of(fields: Fields, *, may_be_over: bool = False) -> ultimate.Game:
    """The position for a kind that can explain house rules, and so takes the field `rules`."""
    rules = rules_of(fields)
    if not rules.names:
        return game_of(fields, ultimate.Game, may_be_over=may_be_over)
    game = ultimate.Game(fields.string("record"), rules=rules).turned(fields.symmetry)
    return game if may_be_over else _unfinished(game)


def _unfinished(game: GameT) -> GameT:
    if game.result:
        raise InputError(say("exercise_error.game_over"))
    return game
