"""Multiple choice, with feedback of its own for each option."""

from ttt.drawing import Layout, Scene, scoreboard_scene
from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.games import game_of
from ttt.exercises.kinds.positions import unframed, unlit
from ttt.exercises.kinds.scoring import scoreboard_of
from ttt.exercises.question import CONFUSIONS, Option, PickVerdict, Question, numbered, pointing
from ttt.geometry import BLOCKS
from ttt.locale import say
from ttt.ultimate import Game


def choice(fields: Fields) -> Question:
    layout, scene, solved_scene = picture_of(fields)
    options, verdicts = _options(fields, layout, scene, solved_scene)
    return Question(
        control="option",
        verdicts=verdicts,
        layout=layout,
        scene=scene,
        options=options,
        ordered=fields.has("turn") and not fields.flag("turn"),
        turnable=bool(layout),
    )


def picture_of(fields: Fields) -> tuple[Layout | None, Scene, Scene]:
    """The optional picture of a question in an author's words: as asked, and once solved."""
    layout: Layout | None = None
    scene: Scene = {}
    if fields.has("scoreboard"):
        layout, scene = "scoreboard", scoreboard_scene(scoreboard_of(fields))
    elif fields.has("record") or fields.has("marks"):
        layout, scene = "ultimate", unlit(game_of(fields, Game, may_be_over=True))
    solved_scene = scene
    if layout == "ultimate" and fields.has("unframed"):
        scene = unframed(scene, fields.place("unframed", BLOCKS))
    if layout:
        scene["tones"] = dict.fromkeys(fields.places("point", layout, ""), "focus")
    fields.has_board = bool(layout)
    return layout, scene, solved_scene


def _options(
    fields: Fields, layout: Layout | None, scene: Scene, solved_scene: Scene
) -> tuple[list[Option], dict[str, PickVerdict]]:
    """The tables in `options`: `text`, `why`, and perhaps `right`, `confusion` and `point`."""
    options, verdicts = [], []
    for option in fields.tables("options"):
        right = option.flag("right")
        confusion = option.keyword("confusion", CONFUSIONS) if option.has("confusion") else ""
        places = option.places("point", layout, "") if layout else []
        shown = solved_scene if right else scene
        shown = pointing(shown, dict.fromkeys(places, "focus")) if places else shown
        frames = [] if shown == scene else [shown]
        options.append(Option(option.filled_text("text")))
        verdicts.append(PickVerdict(right, option.text("why"), frames, confusion))
    rights = {option.text for option, one in zip(options, verdicts, strict=True) if one.right}
    for written, verdict in zip(options, verdicts, strict=True):
        if written.text in rights and not verdict.right:
            raise InputError(say("exercise_error.same_option", text=str(written.text)[:40]))
    return options, numbered(verdicts)
