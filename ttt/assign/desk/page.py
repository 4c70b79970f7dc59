"""The desk's place in its chapter."""

from html import escape

from ttt.locale import say

FOLDER = "desk"
SCRIPT = f"{FOLDER}/desk.js"


class Desk:
    """Shows the desk. It is not a widget, so that notebooks and lessons do not carry its code."""

    def __init__(self) -> None:
        self._notice = say("desk.needs_site")

    def _repr_html_(self) -> str:
        return (
            f'<div class="ttt" id="desk"><p>{escape(self._notice)}</p></div>'
            f'<script defer src="{SCRIPT}"></script>'
        )

    def __repr__(self) -> str:
        return self._notice
