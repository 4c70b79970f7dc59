"""What a picture of a board shows, as plain data that can travel to the browser.

A place is a cell ("E3", or "5" in the classic game) or a block ("E").
"""

from typing import Literal, TypedDict

from ttt.geometry import BLOCKS, DRAWN, FREE, block_at, line_of
from ttt.locale import listed, say

Layout = Literal["ultimate", "classic", "scoreboard", "picture"]
"""A board or, for "picture", any drawing that the scene brings with it."""

Stroke = tuple[str, str, str]
"""A style and the two places it joins. The styles are "X" and "O" (a line struck through),
"arrow", and "guide" (a dashed line to look along). A classic board also has "threat-X" for a
threatened line and "lane-X" for one that X could still complete, and the same for O.
"open-3-X" is a line of blocks that is still open for X and counts 3 points."""


class Scene(TypedDict, total=False):
    marks: dict[str, str]
    """"X" or "O" by place; "=" for a drawn block."""
    open: list[str]
    """The places lit up as allowed."""
    unclosed: list[str]
    """The won blocks in which a house rule lets play go on."""
    turn: str
    last: str
    strokes: list[Stroke]
    tones: dict[str, str]
    """Places pointed out: "good", "bad", "focus" or "picked"; a "dead" block or a "safe" cell."""
    notes: dict[str, str]
    """A character or two in the corner of a cell, such as the number of a move."""
    picture: str
    """The SVG of a "picture". Its places are the elements that have `data-pick`."""


def scoreboard_scene(scoreboard: str, drawn_count: bool = False) -> Scene:
    """The decided blocks and the winning line of a scoreboard such as "X.O.X.=.X".

    If drawn blocks count, each player may have a line.
    """
    lines = {player: line_of(scoreboard, player, drawn_count) for player in "XO"}
    return {
        "marks": {b: sign for b, sign in zip(BLOCKS, scoreboard, strict=True) if sign != FREE},
        "strokes": [
            (player, block_at(line[0]), block_at(line[2])) for player, line in lines.items() if line
        ],
    }


def faded_blocks(scene: Scene) -> set[str]:
    """The closed blocks whose cells no longer matter, so that one large mark may stand for them.

    The cells of a block matter while it has just been closed, or anything in it is pointed out.
    They also matter while a house rule lets play go on there.
    """
    pointed = [*scene.get("tones", ()), *scene.get("notes", ()), *scene.get("unclosed", ())]
    pointed += [
        start for style, start, _ in scene.get("strokes", ()) if style in ("arrow", "guide")
    ]
    if scene.get("turn"):
        pointed.append(scene.get("last", ""))
    return (scene.get("marks", {}).keys() & set(BLOCKS)) - {place[:1] for place in pointed}


def describe(scene: Scene) -> str:
    """The scene in words, for a reader who cannot see it. It tells no more than the picture."""
    marks = sorted(scene.get("marks", {}).items())
    sentences = []
    for player in "XO":
        if cells := [place for place, sign in marks if sign == player and place not in BLOCKS]:
            sentences.append(say("picture.cells", player=player, cells=listed(cells)))
        if blocks := [place for place, sign in marks if sign == player and place in BLOCKS]:
            sentences.append(say("picture.won", player=player, blocks=listed(blocks)))
    if drawn := [place for place, sign in marks if sign == DRAWN]:
        sentences.append(say("picture.drawn", blocks=listed(drawn)))
    if not sentences:
        sentences.append(say("picture.empty"))
    if scene.get("last"):
        sentences.append(say("picture.last", move=scene["last"]))
    if scene.get("open") and marks:
        sentences.append(say("picture.open", places=listed(scene["open"])))
    if scene.get("tones"):
        sentences.append(say("picture.marked", places=listed(scene["tones"])))
    return " ".join(sentences)
