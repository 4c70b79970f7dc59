"""MyST's own parser, set up as the book asks, and the directives among its tokens."""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, NoReturn

import jinja2
from docutils.parsers import rst
from docutils.parsers.rst.directives import unchanged
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from myst_parser.config.main import MdParserConfig, merge_file_level
from myst_parser.parsers.directives import parse_directive_text
from myst_parser.parsers.mdit import create_md_parser

from ttt.course.settings import configuration
from ttt.errors import InputError
from ttt.locale import say

_FIRST_LINE = re.compile(r"\s*\{(\S+)\}(?:\s+(.*))?")


class Directive(NamedTuple):
    """```` ```{figure} board.png ```` has the name "figure" and the argument "board.png"."""

    name: str
    argument: str
    options: Mapping[str, Any]
    body: str
    body_offset: int
    """How many lines of options stand before the body."""
    has_bad_options: bool


class _AnyDirective(rst.Directive):
    """Has MyST take any option as text. Only Sphinx knows which ones each directive allows."""

    has_content = True
    option_spec = defaultdict(lambda: unchanged, name=unchanged)  # noqa: RUF012
    optional_arguments = 1
    final_argument_whitespace = True


def syntax_for(front_matter: Mapping[str, Any], place: str) -> MdParserConfig:
    """The `myst_` settings of `_config.yml`, changed by those under a chapter's `myst`."""

    def refuse(_: object, why: str) -> NoReturn:
        raise InputError(say("book.bad_myst_setting", place=place, why=why))

    book = configuration()
    settings = (book.get("parse") or {}) | ((book.get("sphinx") or {}).get("config") or {})
    myst = {n.removeprefix("myst_"): v for n, v in settings.items() if n.startswith("myst_")}
    try:
        syntax = MdParserConfig(**myst)
    except (TypeError, ValueError) as error:
        raise InputError(
            say("book.bad_myst_setting", place="_config.yml", why=str(error))
        ) from None
    return merge_file_level(syntax, {"myst": front_matter.get("myst", {})}, refuse)


def parser_for(syntax: MdParserConfig) -> MarkdownIt:
    parser = create_md_parser(syntax, RendererHTML)
    # By default markdown-it refuses an SVG that was pasted into a notebook. A chapter is trusted,
    # since its cells are run, and replacing this method is the library's way to say so.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    return parser


def substituted(expression: str, syntax: MdParserConfig) -> str:
    """The Markdown for `{{ expression }}`, or nothing if it fails or needs Sphinx's `env`."""
    with suppress(Exception):  # the expression is the author's own code
        template = jinja2.Environment().from_string("{{" + expression + "}}")
        return template.render(syntax.substitutions)
    return ""


def directive_name(token: Token) -> str:
    """The name of the directive that a token is, or nothing if it is none."""
    is_fence = token.type in ("fence", "colon_fence")
    return found[1] if is_fence and (found := _FIRST_LINE.fullmatch(token.info)) else ""


def read_directive(token: Token, *, yaml_options: bool = False) -> Directive:
    """The parts of a directive. Its options are text, unless they are asked for as YAML."""
    name = directive_name(token)
    argument = token.info.partition("}")[2].strip()
    # MyST would take the colons of a directive on the first line for the start of an option.
    if token.content.lstrip().startswith(":::"):
        return Directive(name, argument, {}, token.content, 0, False)
    read = parse_directive_text(_AnyDirective, "", token.content, validate_options=not yaml_options)
    body = "\n".join(read.body)
    return Directive(name, argument, read.options, body, read.body_offset, bool(read.warnings))
