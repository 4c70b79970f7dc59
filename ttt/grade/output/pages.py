"""Filling the templates of the report and of the labs' pages."""

from functools import cache
from pathlib import Path

import jinja2

from ttt.assign import pages
from ttt.locale import language


def render(template: str, **values: object) -> str:
    """A template in the current language. Every value is escaped unless it is marked as markup."""
    return _environment().get_template(template).render(language=language(), **values)


@cache
def _environment() -> jinja2.Environment:
    """The report extends the worksheets' page, so their templates are searched too."""
    folders = [Path(__file__).with_name("templates"), pages.TEMPLATES]
    return pages.environment().overlay(loader=jinja2.FileSystemLoader(folders))
