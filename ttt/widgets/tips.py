"""Evidence for the tips: what each gains in a match, and the lines through a block."""

from html import escape
from typing import Any

from ttt.caching import cached
from ttt.drawing import svg
from ttt.errors import InputError
from ttt.geometry import block_at, lines_through, place_of
from ttt.locale import say
from ttt.ultimate import Game, Match, match, players
from ttt.ultimate.matches import game_count, percent
from ttt.ultimate.tips import TIPS
from ttt.widgets.base import Widget, caption_html

_EVEN = 0.5
_BARS = {"alone": "chart.alone", "tip_first": "chart.tip_first", "block_first": "chart.block_first"}
_EFFECTS = {"helps": "chart.helps", "hurts": "chart.hurts", "unclear": "chart.unclear"}


class TipChart(Widget):
    """How a player who follows a tip scores against the same player without it.

    `matches` has the `Match` behind each bar: "alone", "tip_first" and "block_first".
    `caption` is a remark to go under the bars.
    """

    _front_end = "tipChart"

    def __init__(self, tip: int, games: int = 300, *, caption: str = "") -> None:
        self._tip, self._games = tip_number(tip), game_count(games)
        self._caption = caption
        self.matches = {name: _match(tip, name, games) for name in _BARS}
        super().__init__()

    def _skeleton(self) -> str:
        rows = "".join(_row(name, result) for name, result in self.matches.items())
        ticks = "".join(f"<span>{say('chart.percent', n=n)}</span>" for n in (0, 50, 100))
        remark = f"<p>{escape(self._caption)}</p>" if self._caption else ""
        method = f"{say('chart.method', n=self._games)} {say('chart.key')}"
        return (
            f"{caption_html(say('chart.title', tip=self._tip))}{rows}"
            f'<p class="ttt-chart-axis ttt-quiet" aria-hidden="true">{ticks}</p>'
            f'{remark}<p class="ttt-quiet">{escape(method)}</p>'
        )


class BlockLines(Widget):
    """The scoreboard lines through the centre block, a corner and a side, drawn and counted."""

    _front_end = "blockLines"

    def _skeleton(self) -> str:
        return f'<div class="ttt-block-lines">{"".join(map(_lines_through, "EAB"))}</div>'


def tip_number(tip: object) -> int:
    """Give back an argument if it is the number of a tip, and refuse it otherwise."""
    if type(tip) is not int or tip not in TIPS:
        raise InputError(f"tip={tip!r}: {say('chart.bad_tip')}")
    return tip


def _match(number: int, name: str, games: int) -> Match:
    """The match behind one bar. It is seeded, so it is played once and then read from the cache."""
    tip, take = TIPS[number], players.take_a_block
    wishes, opponent = {
        "alone": ([tip], players.random),
        "tip_first": ([tip, take], players.greedy),
        "block_first": ([take, tip], players.greedy),
    }[name]

    def play() -> dict[str, Any]:
        result = match(players.following(*wishes), opponent, games, progress=False)
        return vars(result) | {"first_loss": result.first_loss and result.first_loss.record}

    order = "-".join(wish.__name__ for wish in wishes)
    found = cached(f"{order}-against-{opponent.__name__}-{games}", play)
    lost = found["first_loss"] and Game.from_record(found["first_loss"])
    return Match(
        names=tuple(found["names"]),
        wins=found["wins"],
        draws=found["draws"],
        losses=found["losses"],
        different_games=found["different_games"],
        first_loss=lost,
    )


def _row(name: str, result: Match) -> str:
    low, high = result.interval
    effect = "helps" if low > _EVEN else "hurts" if high < _EVEN else "unclear"
    figures = {"score": percent(result.score), "low": percent(low), "high": percent(high)}
    lengths = f"--score:{result.score:.1%};--low:{low:.1%};--high:{high:.1%}"
    return (
        f'<div class="ttt-chart-row" data-effect="{effect}">'
        f"<p>{escape(say(_BARS[name]))}</p>"
        f"<p><b>{escape(say(_EFFECTS[effect]))}</b> {escape(say('chart.score', **figures))}</p>"
        f'<div class="ttt-chart-bar" style="{lengths}"><span></span></div></div>'
    )


def _lines_through(block: str) -> str:
    lines = lines_through(place_of(block))
    strokes = [("guide", block_at(line[0]), block_at(line[-1])) for line in lines]
    picture = svg("scoreboard", {"tones": {block: "focus"}, "strokes": strokes})
    words = say("chart.lines", block=block, n=len(lines))
    return f"<div>{picture}<p>{escape(words)}</p></div>"
