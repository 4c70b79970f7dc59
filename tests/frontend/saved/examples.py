"""One of each widget that can be saved, and comparing pictures."""

import base64

from tests.frontend.play.game_page import WIN_IN_ONE
from ttt import classic, crossword, widgets

WIDGETS = {
    "BeatStrategy": lambda: widgets.BeatStrategy(classic.strategy_o, "O"),
    "BlockLines": widgets.BlockLines,
    "Board": lambda: widgets.Board("E3", caption="Your move.", switches="dead"),
    "CellNames": widgets.CellNames,
    "ClassicBoard": lambda: widgets.ClassicBoard("5"),
    "Comparison": widgets.Comparison,
    "Crossword": lambda: widgets.Crossword(crossword.sample("pictures")),
    "Diagram": lambda: widgets.Diagram("E3", arrows="E3-C", caption="Where next?"),
    "FollowStrategy": lambda: widgets.FollowStrategy(classic.strategy_x, "X"),
    "GridDemo": widgets.GridDemo.symmetries,
    "GuidedGame": widgets.GuidedGame,
    "Learners": widgets.Learners,
    "Play": lambda: widgets.Play(ladder=True),
    "Practice": widgets.Practice,
    "Progress": lambda: widgets.Progress("rules"),
    "Projector": widgets.Projector,
    "ProofBoard": lambda: widgets.ProofBoard(classic.prove(classic.strategy_x, "X")),
    "Puzzles": widgets.Puzzles,
    "Quiz": lambda: widgets.Quiz("rules", "rule-2"),
    "Story": lambda: widgets.Story(WIN_IN_ONE, 1, 5),
    "SymmetryBoard": widgets.SymmetryBoard,
    "TipChart": lambda: widgets.TipChart(2, 10),
    "TrialRound": widgets.TrialRound,
    "Trick": widgets.Trick,
    "TrickProof": widgets.TrickProof,
    "Walkthrough": lambda: widgets.Walkthrough("E3 C5"),
}

_DIFFERENCE = """async (sources) => {
    const [one, other] = await Promise.all(sources.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
        pen.drawImage(image, 0, 0);
        return pen.getImageData(0, 0, image.width, image.height).data;
    }));
    if (one.length !== other.length) throw new Error("The sizes differ.");
    let count = 0;
    for (let at = 0; at < one.length; at += 4)
        count += [0, 1, 2, 3].some((part) => Math.abs(one[at + part] - other[at + part]) > 24);
    return count / (one.length / 4);
}"""


def difference(page, one, other):
    """The share of pixels in which two PNG files plainly differ."""
    sources = [f"data:image/png;base64,{base64.b64encode(png).decode()}" for png in (one, other)]
    return page.evaluate(_DIFFERENCE, sources)
