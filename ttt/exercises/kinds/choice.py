"""Multiple choice, with feedback of its own for each option."""

from ttt.drawing import Layout, Scene, scoreboard_scene
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.positions import game_of, unlit
from ttt.exercises.kinds.scoring import scoreboard_of
from ttt.exercises.question import Option, Question, Verdict, numbered, pointing
from ttt.locale import DEFAULT_LANGUAGE, catalogue


def choice(fields: Fields) -> Question:
    layout: Layout | None = None
    scene: Scene = {}
    if fields.has("scoreboard"):
        layout, scene = "scoreboard", scoreboard_scene(scoreboard_of(fields))
    elif fields.has("record"):
        layout, scene = "ultimate", unlit(game_of(fields))
    if layout:
        scene["tones"] = dict.fromkeys(fields.places("point", layout, ""), "focus")
    options, verdicts = written_options(fields, layout, scene)
    return Question("option", verdicts, layout, scene, options, turnable=bool(layout))


def written_options(
    fields: Fields, layout: Layout | None, scene: Scene
) -> tuple[list[Option], dict[str, Verdict]]:
    """The tables in `options`: `text`, `why`, and perhaps `right`, `confusion` and `point`."""
    keys = catalogue(DEFAULT_LANGUAGE)
    confusions = [key.removeprefix("confusion.") for key in keys if key.startswith("confusion.")]
    options, verdicts = [], []
    for option in fields.tables("options"):
        right = option.flag("right")
        confusion = option.keyword("confusion", confusions) if option.has("confusion") else ""
        places = option.places("point", layout, "") if layout and layout != "picture" else []
        frames = [pointing(scene, dict.fromkeys(places, "focus"))] if places else []
        options.append(Option(option.text("text")))
        verdicts.append(Verdict(right, option.text("why"), frames, confusion))
    return options, numbered(verdicts)
