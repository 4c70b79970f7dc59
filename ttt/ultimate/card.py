"""The five rules in words and pictures, for the printed card and for the one beside every game."""

from typing import NamedTuple

from ttt.drawing import Scene
from ttt.ultimate.rules import Game


class CardRule(NamedTuple):
    text: str
    """The key of the message that states the rule."""
    example: str
    """The key of the message that says what the picture shows."""
    record: str
    """A game whose last move shows the rule."""
    shows_send: bool = False

    def scene(self) -> Scene:
        game = Game(self.record)
        scene, move = game.scene(), game.moves[-1]
        if self.shows_send:
            return scene | {"strokes": [*scene["strokes"], ("arrow", move, move.points_at)]}
        return scene | {"open": []}


CARD = (
    CardRule("card.rule_1", "card.example_1", "B4"),
    CardRule("card.rule_2", "card.example_2", "E7", shows_send=True),
    CardRule("card.rule_3", "card.example_3", "E7 G5 E8 H5 E9"),
    CardRule("card.rule_4", "card.example_4", "E7 G5 E8 H5 E9 I5", shows_send=True),
    CardRule("card.rule_5", "card.example_5", "E3 C6 F3 C5 E7 G4 D9 I4 D1 A4 D5 E4 E5 B5 F1 A6 F2"),
)
