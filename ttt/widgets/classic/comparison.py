"""The two games side by side, in figures."""

from html import escape

from ttt import classic, ultimate
from ttt.caching import cached
from ttt.comparison import RANDOM_GAMES, AnyGame, random_play, ways_to_play
from ttt.geometry import Result
from ttt.locale import say
from ttt.widgets.base import Widget, caption_html
from ttt.widgets.numbers import number_text, percent_text


class Comparison(Widget):
    """A table of the classic game beside Ultimate. Every figure in it is computed."""

    _front_end = "comparison"

    def __init__(self, *, caption: str = "") -> None:
        self._caption = caption
        super().__init__()

    def _skeleton(self) -> str:
        small = _figures("classic", classic.Game())
        large = _figures("ultimate", ultimate.Game())
        rows = [(key, small[key], large[key]) for key in small]
        games = cached("classic-games", lambda: classic.prove(classic.any_cell, "O").games)
        rows.append(("compare.all_games", number_text(games), say("compare.too_many")))
        head = "".join(
            f'<th scope="col">{escape(say(key))}</th>'
            for key in ("compare.what", "compare.classic", "compare.ultimate")
        )
        body = "".join(
            f'<tr><th scope="row">{escape(say(key))}</th>'
            f"<td>{one}</td><td>{escape(other)}</td></tr>"
            for key, one, other in rows
        )
        method = escape(say("compare.method", games=number_text(RANDOM_GAMES)))
        return (
            f'{caption_html(self._caption)}<table class="ttt-comparison"><thead><tr>{head}</tr>'
            f'</thead><tbody>{body}</tbody></table><p class="ttt-quiet">{method}</p>'
        )


def _figures(name: str, start: AnyGame) -> dict[str, str]:
    """A game's column of the table, by each row's message key."""

    def ways(moves: int) -> str:
        return number_text(cached(f"{name}-ways-{moves}", lambda: ways_to_play(start, moves)))

    length, shares = cached(f"{name}-random-play", lambda: random_play(start))
    return {
        "compare.one_move": ways(1),
        # The count for two moves is left out, because it is the answer to one of the problems.
        "compare.three_moves": ways(3),
        "compare.four_moves": ways(4),
        "compare.length": number_text(length),
        "compare.share_x": percent_text(shares[Result.X]),
        "compare.share_o": percent_text(shares[Result.O]),
        "compare.share_draw": percent_text(shares[Result.DRAW]),
    }
