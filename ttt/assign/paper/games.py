"""Pages to print for games on paper: the rules, boards, a score sheet and a tournament's table."""

from pathlib import Path

from ttt.assign.pages import render
from ttt.drawing import Scene
from ttt.files import write_atomically
from ttt.locale import say
from ttt.ultimate.card import CARD
from ttt.ultimate.notation import MOVES

PLAYERS = 8


def write(edition: Path) -> None:
    """Add the pages to `lessons/` in one edition of the site, in the current language."""
    for name, page in paper_pages().items():
        write_atomically(edition / "lessons" / name, page)


def paper_pages() -> dict[str, str]:
    names: Scene = {"notes": {move: str(move.cell) for move in MOVES.values() if move.block == "E"}}
    rules = [
        {"text": say(rule.text), "scene": rule.scene(), "example": say(rule.example)}
        for rule in CARD
    ]
    return {
        "boards.html": render("boards.html"),
        "rules-card.html": render("rules-card.html", names=names, rules=rules),
        "score-sheet.html": render("score-sheet.html", turns=(len(MOVES) + 1) // 2),
        "round-robin.html": render(
            "round-robin.html", players=PLAYERS, schedules={n: rounds(n) for n in (4, 6, PLAYERS)}
        ),
    }


def rounds(players: int) -> list[list[tuple[int, int]]]:
    """Berger's table for an even number of players: in each round, who is X against whom."""
    ring = players - 1
    schedule = []
    for number in range(ring):
        pivot = number * players // 2 % ring
        games = [(players, pivot + 1) if number % 2 else (pivot + 1, players)]
        for step in range(1, players // 2):
            games.append(((pivot + step) % ring + 1, (pivot - step) % ring + 1))
        schedule.append(games)
    return schedule
