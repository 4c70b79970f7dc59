"""Filling the templates. Every value is escaped unless it is marked as markup."""

from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from ttt.course.page import text_styles
from ttt.drawing import Layout, Scene, svg
from ttt.exercises.exercise import topic_title
from ttt.locale import Message, language, say
from ttt.widgets import assets

_TEMPLATES = Path(__file__).with_name("templates")


def render(template: str, **values: object) -> str:
    """A template in the current language."""
    return _environment().get_template(template).render(language=language(), **values)


def worded(message: Message) -> str:
    """A stored message, or nothing if the release that stored it had words that this one lacks."""
    try:
        return str(message)
    except KeyError:
        return ""


def topic_name(topic: str) -> str:
    """An instructor's own exercise may have no topic."""
    return topic_title(topic) or say("lesson.more")


def _picture(layout: Layout | None, scene: Scene) -> Markup:
    return Markup(svg(layout, scene) if layout else "")


def _built(name: str) -> Markup:
    return Markup(assets.built(name))


def _styles() -> Markup:
    return Markup(text_styles() + assets.styles())


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= {"say": say, "picture": _picture, "styles": _styles, "built": _built}
    return environment
