"""Filling the templates. Every value is escaped unless it is marked as markup."""

from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from ttt import assets
from ttt.assign.slots import slot
from ttt.course.page import text_styles
from ttt.drawing import Layout, Scene, svg
from ttt.exercises.exercise import topic_title
from ttt.formulas import with_formulas
from ttt.locale import Catalogue, Message, catalogue, language, say

TEMPLATES = Path(__file__).with_name("templates")
# Some reasons say "you" to the learner. A key or a report prints these sentences in their place.
_FOR_TEACHER = {
    "verdict.you_chose": "sheet.chose_block",
    "verdict.block_left_out": "sheet.block_left_out",
    "verdict.cell_left_out": "sheet.cell_left_out",
    "verdict.too_slow": "sheet.too_slow",
    "typed.wrong_number": "sheet.wrong_number",
    "tip_question.left_out": "sheet.move_left_out",
    "classic_question.no_line": "sheet.no_line",
    "classic_question.only_blocks": "sheet.only_blocks",
    "classic_question.blocked": "sheet.blocked",
    "classic_question.escaped": "sheet.escaped",
}


def render(template: str, **values: object) -> str:
    """A template in the current language."""
    return environment().get_template(template).render(language=language(), **values)


def fragments(template: str, **values: object) -> dict[str, str]:
    """The HTML of each `{% set name %}` block in a template, by name."""
    module = environment().get_template(template).make_module(values)
    return {name: str(html) for name, html in vars(module).items() if isinstance(html, Markup)}


def worded(message: Message) -> str:
    """A verdict's reason as a teacher reads it, in a key or a report."""
    return str(_for_teacher(message))


def teachers_messages() -> Catalogue:
    """Every message, with the reasons as a teacher reads them."""
    messages = catalogue(language())
    return messages | {key: messages[other] for key, other in _FOR_TEACHER.items()}


def _for_teacher(message: Message) -> Message:
    arguments = {
        name: _for_teacher(value) if isinstance(value, Message) else value
        for name, value in message.arguments.items()
    }
    return Message(_FOR_TEACHER.get(message.key, message.key), arguments)


def topic_name(topic: str) -> str:
    """A topic's title, or a general heading for a teacher's own exercise that has no topic."""
    return topic_title(topic) or say("lesson.more")


def _picture(layout: Layout | None, scene: Scene) -> Markup:
    return Markup(svg(layout, scene) if layout else "")


def _built(name: str) -> Markup:
    return Markup(assets.built(name))


def _styles() -> Markup:
    return Markup(text_styles() + assets.every_widget().styles())


@cache
def environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= {"say": say, "slot": slot}
    environment.globals |= {"picture": _picture, "styles": _styles, "built": _built}
    environment.filters["with_formulas"] = lambda text: Markup(with_formulas(text))
    return environment
