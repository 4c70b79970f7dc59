"""The two games side by side, in figures."""

from functools import cache
from html import escape

from babel.numbers import format_decimal, format_percent

from ttt import classic, ultimate
from ttt.comparison import RANDOM_GAMES, AnyGame, random_play, ways_to_play
from ttt.geometry import Result
from ttt.locale import language, say
from ttt.widgets.base import Widget, caption_html


class Comparison(Widget):
    """A table of the classic game beside Ultimate. Every figure in it is computed."""

    _front_end = "comparison"

    def __init__(self, *, caption: str = "") -> None:
        self._caption = caption
        super().__init__()

    def _skeleton(self) -> str:
        small, large = _figures(classic.Game()), _figures(ultimate.Game())
        rows = [(name, _shown(name, small[name]), _shown(name, large[name])) for name in small]
        rows.append(("all_games", _number(_classic_games()), say("compare.too_many")))
        head = "".join(
            f'<th scope="col">{escape(say(f"compare.{name}"))}</th>'
            for name in ("what", "classic", "ultimate")
        )
        body = "".join(
            f'<tr><th scope="row">{escape(say(f"compare.{name}"))}</th>'
            f"<td>{one}</td><td>{escape(other)}</td></tr>"
            for name, one, other in rows
        )
        method = escape(say("compare.method", games=_number(RANDOM_GAMES)))
        return (
            f'{caption_html(self._caption)}<table class="ttt-comparison"><thead><tr>{head}</tr>'
            f'</thead><tbody>{body}</tbody></table><p class="ttt-quiet">{method}</p>'
        )


@cache
def _figures(start: AnyGame) -> dict[str, float]:
    played = random_play(start)
    return {
        "one_move": ways_to_play(start, 1),
        "two_moves": ways_to_play(start, 2),
        "four_moves": ways_to_play(start, 4),
        "length": played.length,
        **{f"share_{result.lower()}": played.shares[result] for result in Result},
    }


@cache
def _classic_games() -> int:
    return classic.prove(classic.any_cell, "O").games


def _shown(name: str, figure: float) -> str:
    if name.startswith("share_"):
        return format_percent(figure, locale=_locale())
    return _number(figure)


def _number(figure: float) -> str:
    return format_decimal(round(figure), locale=_locale())


def _locale() -> str:
    return language().replace("-", "_")
