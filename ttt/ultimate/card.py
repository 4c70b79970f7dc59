"""The five rules in words and pictures, for the printed card and for the one beside every game."""

from typing import NamedTuple

from ttt.drawing import Scene
from ttt.ultimate.house import BOOK_RULES, Rules
from ttt.ultimate.rules import Game


class CardRule(NamedTuple):
    text: str
    """The key of the message that states the rule."""
    example: str
    """The key of the message that says what the picture shows."""
    record: str
    """A game whose last move shows the rule."""
    shows_send: bool = False
    rules: Rules = BOOK_RULES

    def scene(self) -> Scene:
        game = Game(self.record, rules=self.rules)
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

HOUSE_CARD = {
    3: CardRule(
        "house.rule_3",
        "house.example_3",
        "H8 H7 G4 D7 G6 F9 I8 H9 I7 G9 I9 H4 D9 H6 F8 H2 B3 C9 G5 E7 H1 A7 H3 C8 H5",
        rules=Rules(drawn_blocks_count=True),
    ),
    4: CardRule(
        "house.rule_4",
        "house.example_4",
        CARD[3].record,
        shows_send=True,
        rules=Rules(play_in_won_blocks=True),
    ),
    5: CardRule(
        "house.rule_5",
        "house.example_5",
        "E1 A2 B3 C9 I3 C6 F3 C3 E4 D3 G4 D9 I5 E3 G1 A3 G7 H7 B7 H9 I7 D6 F7 H8 E7 A1 F5 B9 B5",
        rules=Rules(most_blocks_wins=True),
    ),
}
"""What the card says in place of the rule with each number, if that house rule is in force."""
