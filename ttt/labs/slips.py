"""Slips that beginners make in any task, found in a function's error or in its source."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable
from typing import NamedTuple

from ttt.locale import Message, message

_USUAL_ERRORS = {
    r"'str' object does not support item assignment": "lab.fixed_string",
    r"'tuple' object (has no attribute '(remove|append|pop|sort)|does not support)": "lab.tuple",
    r"'(method|function)' object (is not (iterable|subscriptable)|has no len)": "lab.no_brackets",
    r"for [-+]: '(str' and 'int|int' and 'str)|concatenate str \(not .int|indices .* not '?str": (
        "lab.text_or_number"
    ),
    r"between instances of '(str' and 'int|int' and 'str)|as left operand, not int": (
        "lab.text_or_number"
    ),
    r"'NoneType' object is not subscriptable": "lab.none_has_no_parts",
    r"NameError: name '\w+' is not defined": "lab.unknown_name",
    r"(string|list|tuple) index out of range": "lab.past_the_end",
    r"SyntaxError: expected ':'": "lab.no_colon",
    r"invalid character '[«»“”„‘’]'": "lab.curly_quotes",
    r"IndentationError|TabError|'return' outside function": "lab.indents",
}


class Definition(NamedTuple):
    """A function's source."""

    text: str
    tree: ast.FunctionDef

    def place(self, node: ast.AST) -> dict[str, str]:
        """How a message points to a piece of it."""
        code = " ".join((ast.get_source_segment(self.text, node) or "").split())
        return {"code": code[:200], "function": self.tree.name}


def definition_of(function: Callable[..., object]) -> Definition | None:
    """The function's `def`, if its source can be found."""
    try:
        text = textwrap.dedent(inspect.getsource(function))
        found = ast.parse(text).body[0]
    except Exception:  # `inspect` has many ways to fail on code that is in no file
        return None
    return Definition(text, found) if isinstance(found, ast.FunctionDef) else None


def about_error(text: str) -> list[Message]:
    """What one of Python's usual errors means, in plain words."""
    return [message(key) for pattern, key in _USUAL_ERRORS.items() if re.search(pattern, text)]


def about_source(function: Callable[..., object]) -> list[Message]:
    """A mark that was typed with a look-alike of X or O."""
    nodes = (node for statement in _body(function) for node in ast.walk(statement))
    constants = (node.value for node in nodes if isinstance(node, ast.Constant))
    texts = [value for value in constants if isinstance(value, str)]
    if any(re.fullmatch("[XO.]*[ХО][ХОXO.]*", text) for text in texts):
        return [message("lab.cyrillic_mark")]
    has_mark = any(re.fullmatch("X+|O+", text) for text in texts)
    return [message("lab.zero_mark")] if has_mark and {"0", "000"}.intersection(texts) else []


def about_none(function: Callable[..., object]) -> Message:
    """Why a function has given `None`."""
    body = _body(function)
    nodes = [node for statement in body for node in ast.walk(statement)]
    returned = [ast.unparse(node) for node in nodes if isinstance(node, ast.Return)]
    if "return None" in returned and not any(isinstance(one, ast.FunctionDef) for one in nodes):
        return message("lab.never_none")
    ends_in_return = body and isinstance(body[-1], ast.Return) and body[-1].value
    return message("lab.returns_none" if ends_in_return else "lab.no_return")


def is_stub(function: Callable[..., object]) -> bool:
    """Whether a function that raises `NotImplementedError` has no other code."""
    return all(isinstance(statement, ast.Raise | ast.Pass) for statement in _body(function))


def _body(function: Callable[..., object]) -> list[ast.stmt]:
    """The function's statements after any docstring, or none if its source cannot be found."""
    found = definition_of(function)
    return found.tree.body[ast.get_docstring(found.tree) is not None :] if found else []
